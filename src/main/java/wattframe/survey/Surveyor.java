package wattframe.survey;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import wattframe.calibrate.Probe;
import wattframe.engine.Approach;
import wattframe.engine.MeteredRenderer;
import wattframe.frame.FrameStats;
import wattframe.frame.HeldEffect;
import wattframe.frame.Setting;
import wattframe.image.Size;
import wattframe.meter.FrameCost;
import wattframe.render.FrameInput;
import wattframe.scene.Scene;
import wattframe.stored.SpaceMapping;
import wattframe.stored.SpaceSchema;
import wattframe.task.BadInputException;
import wattframe.task.Progress;
import wattframe.task.UnavailableException;

/** Measures a survey, and stores it as it goes, so that a second run goes on from the first. */
public final class Surveyor {
    static final int CHECKS_PER_ROUND = 2;
    private static final int FRAMES_PER_SAVE = 100;
    private static final int FRAMES_PER_PROBE = 20;

    private final MeteredRenderer renderer;
    private final Scene scene;
    private final Path file;
    private final Progress progress;
    private final List<FrameInput> inputs;
    private final Survey survey;
    private final @Nullable BlendSurvey blends;
    private final StaleSurvey stale;

    private record Task(int view, Setting setting, boolean whole) {}

    /** The renderer must be a software rasteriser, whose passes can be timed one by one. */
    public Surveyor(MeteredRenderer renderer, Scene scene, Size size, int views, Path file, Progress progress) {
        if (!renderer.gl().isSoftware()) {
            throw new UnavailableException(
                    "survey measures CPU time, so it needs a software rasteriser (--gpu llvmpipe)");
        }
        this.renderer = renderer;
        this.scene = scene;
        this.file = file;
        this.progress = progress;
        inputs = IntStream.range(0, views)
                .mapToObj(view -> FrameInput.along(scene.path(), scene.path().seconds() * view / (views - 1)))
                .toList();
        Survey fresh = new Survey(
                Survey.FORMAT,
                renderer.backend().name(),
                SpaceSchema.of(renderer.space()),
                renderer.backend().passes(),
                scene.name(),
                size,
                renderer.gl().renderer(),
                renderer.gl().version(),
                renderer.backend().fingerprint().pictures(),
                renderer.backend().fingerprint().costs(),
                scene.path().seconds(),
                new ArrayList<>(inputs.stream()
                        .map(input -> view(input, new float[0], List.of()))
                        .toList()),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                null,
                null);
        Survey known = Files.exists(file) ? resumed(Survey.read(file), fresh) : fresh;
        HeldEffect held = renderer.backend().heldEffect();
        blends = held == null ? null : BlendSurvey.resuming(known.blends(), held);
        stale = Objects.requireNonNullElseGet(known.stale(), StaleSurvey::empty);
        survey = known.with(blends, stale);
    }

    /** Each round times every pass at every level on every view once more. */
    public Survey run(int rounds, long seed) {
        renderer.viewport().resize(survey.size());
        renderer.load(scene);
        measureViews();
        List<Task> tasks = new ArrayList<>();
        Random random = new Random(seed);
        for (int round = 0; round < rounds; round++) {
            tasks.addAll(shuffledRound(random));
        }
        if (survey.timings().size() < tasks.size()) {
            time(tasks.subList(survey.timings().size(), tasks.size()));
        }
        if (rounds > 0) {
            measureBlendsAndStalePictures();
        }
        return survey;
    }

    private void measureBlendsAndStalePictures() {
        try (Progress.Bar bar = progress.start("Measuring blends and stale pictures", inputs.size())) {
            for (int i = 0; i < inputs.size(); i++) {
                double time = inputs.get(i).time();
                boolean lacksBlends = blends != null && blends.views().size() == i;
                boolean lacksStale = stale.views().size() == i;
                if (lacksBlends || lacksStale) {
                    renderer.viewport().reference().draw(inputs.get(i));
                }
                if (blends != null && lacksBlends) {
                    blends.measure(renderer, Approach.along(scene.path(), time));
                }
                if (lacksStale) {
                    stale.measure(renderer.viewport(), scene.path(), time);
                }
                survey.write(file);
                bar.step();
            }
        }
    }

    private Survey resumed(Survey stored, Survey fresh) {
        boolean sameViews = stored.views().size() == inputs.size()
                && IntStream.range(0, inputs.size())
                        .allMatch(i -> Arrays.equals(
                                stored.views().get(i).eye(),
                                fresh.views().get(i).eye()));
        if (!sameViews
                || !stored.scene().equals(fresh.scene())
                || !stored.size().equals(fresh.size())
                || !stored.pictures().equals(fresh.pictures())) {
            throw new BadInputException(
                    file + " is a survey of another scene, path, size or renderer; move it or choose another --out");
        }
        if (stored.shaders().equals(fresh.shaders()) && stored.renderer().equals(fresh.renderer())) {
            return stored;
        }
        if (!stored.timings().isEmpty()) {
            Path previous = file.resolveSibling(file.getFileName() + ".previous");
            stored.write(previous);
            progress.note("The timings are of another device or version, so they are taken again; " + previous
                    + " keeps them.");
        }
        for (int i = 0; i < inputs.size(); i++) {
            fresh.views().set(i, view(inputs.get(i), stored.views().get(i).errors(), List.of()));
        }
        return fresh;
    }

    private void measureViews() {
        // A survey that is resumed may list its counters in another order.
        SpaceMapping toStored =
                new SpaceMapping(renderer.space(), survey.space().toSpace());
        try (Progress.Bar bar = progress.start("Scoring every setting", inputs.size())) {
            for (int i = 0; i < inputs.size(); i++) {
                Survey.View known = survey.views().get(i);
                if (known.stats().isEmpty()) {
                    FrameInput input = inputs.get(i);
                    Approach approach = Approach.along(scene.path(), input.time());
                    float[] errors = known.errors().length > 0
                            ? known.errors()
                            : renderer.viewport().reference().errorOfEverySetting(input);
                    List<FrameStats> stats = SurveyTable.statsSettings(renderer.space()).stream()
                            .map(setting -> toStored.map(renderer.preview(approach, setting)))
                            .toList();
                    survey.views().set(i, view(input, errors, stats));
                    survey.write(file);
                }
                bar.step();
            }
        }
    }

    private List<Task> shuffledRound(Random random) {
        List<Task> tasks = new ArrayList<>();
        for (int view = 0; view < inputs.size(); view++) {
            for (Setting setting : PassCosts.settingsToTime(renderer.space(), survey.passes())) {
                tasks.add(new Task(view, setting, false));
            }
            for (int check = 0; check < CHECKS_PER_ROUND; check++) {
                tasks.add(new Task(
                        view,
                        renderer.space()
                                .settings()
                                .get(random.nextInt(renderer.space().size())),
                        true));
            }
        }
        Collections.shuffle(tasks, random);
        return tasks;
    }

    private void time(List<Task> tasks) {
        try (MeteredRenderer probeRenderer = renderer.sibling(new Size(1, 1));
                MeteredRenderer idleRenderer = renderer.sibling(survey.size());
                Progress.Bar bar = progress.start("Timing the passes", tasks.size())) {
            Probe probe = new Probe(probeRenderer);
            // Its first frame compiles.
            idleCost(idleRenderer);
            for (int i = 0; i < tasks.size(); i++) {
                if (i % FRAMES_PER_PROBE == 0) {
                    survey.probes().add(probe.cost(1));
                    survey.idle().add(idleCost(idleRenderer));
                }
                survey.timings().add(time(tasks.get(i)));
                if (i % FRAMES_PER_SAVE == FRAMES_PER_SAVE - 1 || i == tasks.size() - 1) {
                    survey.write(file);
                }
                bar.step();
            }
        }
    }

    private FrameCost idleCost(MeteredRenderer empty) {
        return empty.time(inputs.get(0), renderer.space().cheapest()).cost();
    }

    private Survey.Timing time(Task task) {
        Approach approach = Approach.along(scene.path(), inputs.get(task.view()).time());
        Map<String, FrameCost> parts = task.whole()
                ? Map.of("", renderer.time(approach, task.setting()).cost())
                : renderer.timePasses(approach, task.setting());
        Map<String, Float> passMs = new LinkedHashMap<>();
        parts.forEach((pass, cost) -> passMs.put(pass, milliseconds(cost.workSeconds())));
        return new Survey.Timing(
                task.view(),
                task.setting().index(),
                milliseconds(parts.values().stream()
                        .mapToDouble(FrameCost::workSeconds)
                        .sum()),
                milliseconds(parts.values().stream()
                        .mapToDouble(FrameCost::busySeconds)
                        .sum()),
                task.whole() ? Map.of() : passMs);
    }

    static float milliseconds(double seconds) {
        return (float) (Math.rint(1e5 * seconds) / 100);
    }

    private static Survey.View view(FrameInput input, float[] errors, List<FrameStats> stats) {
        return new Survey.View(
                triple(input.camera().eye()), triple(input.camera().forward()), errors, stats);
    }

    private static double[] triple(Vector3dc vector) {
        return new double[] {vector.x(), vector.y(), vector.z()};
    }
}
