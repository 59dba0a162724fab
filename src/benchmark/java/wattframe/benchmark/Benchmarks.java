package wattframe.benchmark;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wattframe.viewer.PanelCosts;

/** The entry point of {@code tools/benchmark}: a benchmark's name, then any scenes to use in place of its own. */
public final class Benchmarks {
    private Benchmarks() {}

    private interface Benchmark {
        void run(List<String> scenes) throws Exception;
    }

    public static void main(String[] arguments) throws Exception {
        Map<String, Benchmark> all = all();
        String name = arguments.length == 0 ? "" : arguments[0];
        if (name.equals("list")) {
            all.keySet().forEach(System.out::println);
        } else if (all.containsKey(name)) {
            all.get(name).run(Stream.of(arguments).skip(1).toList());
        } else {
            System.err.println("usage: tools/benchmark list|" + String.join("|", all.keySet()) + " [SCENE...]");
            System.exit(2);
        }
    }

    private static Map<String, Benchmark> all() {
        Map<String, Benchmark> all = new LinkedHashMap<>();
        all.put("machine", scenes -> Machine.run());
        all.put("policies", PolicyComparison::run);
        all.put("splat-policies", SplatPolicies::run);
        all.put("live", scenes -> LiveRuns.run());
        all.put("models", scenes -> ModelAccuracy.run());
        all.put("levels", scenes -> LevelUse.run());
        all.put("picture", scenes -> ComparisonPicture.run());
        all.put("release-1", ReleaseComparison::run);
        all.put("still", StillCosts::run);
        all.put("techniques", Techniques::run);
        all.put("passes", PassCosts::run);
        all.put("spikes", FrameSpikes::run);
        all.put("peer", PeerComparison::run);
        all.put("fidelity", scenes -> FidelitySheet.run());
        all.put("splat-pictures", scenes -> SplatPictures.run());
        all.put("splat-peer", scenes -> SplatPeer.run());
        all.put("pruning", scenes -> PruningQuality.run());
        all.put("foveation", scenes -> FoveationResults.run());
        all.put("clock-grids", scenes -> ClockResults.onGrids());
        all.put("managed-clocks", scenes -> ClockResults.managed());
        all.put("decision", scenes -> DecisionBenchmark.run());
        all.put("overheads", scenes -> Overheads.run());
        all.put("allocation", scenes -> LoopCosts.allocation());
        all.put("objects", scenes -> LoopCosts.objects());
        all.put("log", scenes -> LogCosts.hour());
        all.put("panel", scenes -> PanelCosts.run());
        all.put("startup", scenes -> StartupTimes.run());
        all.put("loading", scenes -> LoadScale.run());
        all.put("soak", scenes -> Soaks.run());
        return all;
    }
}
