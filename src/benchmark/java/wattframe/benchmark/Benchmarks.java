package wattframe.benchmark;

import java.util.List;
import java.util.stream.Stream;
import wattframe.render.mesh.MeshBackend;
import wattframe.render.splat.SplatBackend;
import wattframe.viewer.PanelCosts;

/** The entry point of {@code tools/benchmark}: a benchmark's name, then any scenes to use in place of its own. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] arguments) throws Exception {
        List<String> given = Stream.of(arguments).skip(1).toList();
        List<String> scenes = given.isEmpty() ? List.of("hall") : given;
        switch (arguments.length == 0 ? "" : arguments[0]) {
            case "yardstick" -> Yardstick.run(given);
            case "still" -> StillCosts.run(given);
            case "techniques" -> Techniques.run(given);
            case "spikes" -> FrameSpikes.run(given);
            case "levels" -> LevelUse.run();
            case "peer" -> PeerComparison.run(given);
            case "passes" -> PassCosts.run(given);
            case "fingerprint" ->
                System.out.println((given.contains("splats") ? new SplatBackend() : new MeshBackend())
                        .fingerprint()
                        .costs());
            case "decision" -> org.openjdk.jmh.Main.main(new String[] {"DecisionBenchmark"});
            case "overheads" -> Overheads.run(scenes);
            case "allocation" -> LoopCosts.allocation();
            case "panel" -> PanelCosts.run();
            case "log" -> LogCosts.hour();
            case "objects" -> LoopCosts.objects();
            case "startup" -> LoopCosts.startup();
            case "policies" -> PolicyComparison.run(given);
            case "splat-pictures" -> SplatPictures.run();
            case "splat-peer" -> SplatPeer.run();
            case "splat-policies" -> SplatPolicies.run(given);
            default -> {
                System.err.println(
                        "usage: tools/benchmark yardstick|still|techniques|spikes|levels|peer|passes|policies"
                                + "|decision|overheads|allocation|log|panel|objects|startup|fingerprint"
                                + "|splat-pictures|splat-peer|splat-policies");
                System.exit(2);
            }
        }
    }
}
