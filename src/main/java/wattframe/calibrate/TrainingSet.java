package wattframe.calibrate;

import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wattframe.render.Backend;
import wattframe.scene.Scene;
import wattframe.scene.pruning.Effort;
import wattframe.scene.pruning.SplatRanking;
import wattframe.scene.splat.SplatCloud;
import wattframe.scene.synthetic.SceneVariations;
import wattframe.scene.synthetic.TrainingScenes;
import wattframe.task.Progress;

/**
 * What the shipped models learn from.
 *
 * @param generated how many scenes the backend generates, of which every fifth is held out
 * @param scenes real ones, which are seen from random places on their paths
 * @param models real ones, which are scattered over further generated scenes
 */
public record TrainingSet(int generated, List<Scene> scenes, List<Scene> models) {
    /** The held-out frames are timed so many times, which tells the meter's noise from a model's error. */
    private static final int HELD_OUT_ROUNDS = 4;

    private static final int SETTINGS_PER_VIEW = 10;
    private static final int GENERATED_PER_VARIATION = 20;
    private static final int GENERATED_PER_FURNISHED = 2;
    /** Each kind of scene has its own range of seeds, so that adding to one keeps the recordings of the others. */
    private static final int SEEDS_PER_KIND = 10_000;

    /**
     * One scene to record.
     *
     * @param madeFrom names the real scenes in it, so that a kept recording of others is not taken for it
     */
    record Entry(long seed, String madeFrom, LongFunction<Scene> scene, Recorder.Plan plan) {}

    public static TrainingSet ofGenerated(int scenes) {
        return new TrainingSet(scenes, List.of(), List.of());
    }

    List<Entry> generatedEntries(Backend backend, long series) {
        return IntStream.range(0, generated)
                .mapToObj(i -> new Entry(
                        TrainingScenes.seedOf(series, i),
                        "",
                        seed -> ranked(backend.trainingScene(seed)),
                        new Recorder.Plan(SETTINGS_PER_VIEW, true, Samples.isHeldOut(i) ? HELD_OUT_ROUNDS : 1, false)))
                .toList();
    }

    List<Entry> realEntries(Backend backend, long series) {
        Stream<Entry> furnished = entries(
                series,
                1,
                models.isEmpty() ? 0 : generated / GENERATED_PER_FURNISHED,
                models,
                seed -> SceneVariations.withModels(backend.trainingScene(seed), models, seed));
        Stream<Entry> revisited = IntStream.range(0, scenes.size())
                .boxed()
                .flatMap(i -> entries(
                        series,
                        2 + i,
                        Math.max(1, generated / GENERATED_PER_VARIATION),
                        List.of(scenes.get(i)),
                        seed -> SceneVariations.withRandomViews(scenes.get(i), seed)));
        return Stream.concat(furnished, revisited).toList();
    }

    /** What pruning loses depends on the ranking. What it costs does not, so a calibration needs none. */
    private static Scene ranked(Scene scene) {
        SplatCloud cloud = scene.splats();
        return cloud == null
                ? scene
                : scene.withSplats(cloud.withLevels(SplatRanking.rank(scene, Effort.QUICK, Progress.SILENT)));
    }

    private static Stream<Entry> entries(
            long series, int kind, int count, List<Scene> madeFrom, LongFunction<Scene> scene) {
        String names = madeFrom.stream().map(each -> " " + each.name()).collect(Collectors.joining());
        return IntStream.range(0, count)
                .mapToObj(i -> new Entry(
                        TrainingScenes.seedOf(series, kind * SEEDS_PER_KIND + i),
                        names,
                        scene,
                        new Recorder.Plan(SETTINGS_PER_VIEW, true, 1, true)));
    }
}
