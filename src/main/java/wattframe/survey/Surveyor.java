package wattframe.survey;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import wattframe.calibrate.Probe;
import wattframe.engine.MeteredRenderer;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.image.Size;
import wattframe.meter.CpuTimeMeter;
import wattframe.meter.FrameCost;
import wattframe.render.Effects;
import wattframe.render.ErrorSweep;
import wattframe.render.Fingerprint;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.scene.synthetic.TrainingScenes;
import wattframe.task.BadInputException;
import wattframe.task.Progress;
import wattframe.task.UnavailableException;

/** Measures a survey, and stores it as it goes, so that a second run goes on from the first. */
public final class Surveyor {
    static final int CHECKS_PER_ROUND = 2;
    private static final int FRAMES_PER_SAVE = 100;
    private static final int FRAMES_PER_PROBE = 20;

    private final MeteredRenderer rig;
    private final Scene scene;
    private final Path file;
    private final Progress progress;
    private final List<Camera> cameras;
    private final Survey survey;

    private record Task(int view, Setting setting, boolean whole) {}

    /** The rig must be on a software rasteriser, whose passes can be timed one by one. */
    public Surveyor(MeteredRenderer rig, Scene scene, int views, Path file, Progress progress) {
        if (!rig.gl().isSoftware()) {
            throw new UnavailableException(
                    "survey measures CPU time, so it needs a software rasteriser (--gpu llvmpipe)");
        }
        this.rig = rig;
        this.scene = scene;
        this.file = file;
        this.progress = progress;
        cameras = IntStream.range(0, views)
                .mapToObj(view -> scene.path().at(scene.path().seconds() * view / (views - 1)))
                .toList();
        Survey fresh = new Survey(
                Survey.FORMAT,
                scene.name(),
                rig.renderer().size(),
                rig.gl().renderer(),
                rig.gl().version(),
                Fingerprint.ofPictures(),
                Fingerprint.current(),
                scene.path().seconds(),
                new ArrayList<>(cameras.stream()
                        .map(camera -> view(camera, new float[0], List.of()))
                        .toList()),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
        survey = Files.exists(file) ? resumed(Survey.read(file), fresh) : fresh;
    }

    /** Each round times every pass at every level on every view once more. */
    public Survey run(int rounds, long seed) {
        rig.load(scene);
        measureViews();
        List<Task> tasks = new ArrayList<>();
        Random random = new Random(seed);
        for (int round = 0; round < rounds; round++) {
            tasks.addAll(shuffledRound(random));
        }
        if (survey.timings().size() < tasks.size()) {
            time(tasks.subList(survey.timings().size(), tasks.size()));
        }
        return survey;
    }

    private Survey resumed(Survey stored, Survey fresh) {
        boolean sameViews = stored.views().size() == cameras.size()
                && IntStream.range(0, cameras.size())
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
        for (int i = 0; i < cameras.size(); i++) {
            fresh.views().set(i, view(cameras.get(i), stored.views().get(i).errors(), List.of()));
        }
        return fresh;
    }

    private void measureViews() {
        try (ErrorSweep sweep = new ErrorSweep(rig.gl(), rig.renderer());
                Progress.Bar bar = progress.start("Scoring every setting", cameras.size())) {
            for (int i = 0; i < cameras.size(); i++) {
                Survey.View known = survey.views().get(i);
                if (known.stats().isEmpty()) {
                    Camera camera = cameras.get(i);
                    float[] errors = known.errors().length > 0 ? known.errors() : sweep.errors(camera);
                    List<FrameStats> stats = SurveyTable.STATS_SETTINGS.stream()
                            .map(setting -> rig.renderer().renderAndWait(camera, setting.asBlend()))
                            .toList();
                    survey.views().set(i, view(camera, errors, stats));
                    survey.write(file);
                }
                bar.step();
            }
        }
    }

    private List<Task> shuffledRound(Random random) {
        List<Task> tasks = new ArrayList<>();
        for (int view = 0; view < cameras.size(); view++) {
            for (Setting setting : PassCosts.SETTINGS_TO_TIME) {
                tasks.add(new Task(view, setting, false));
            }
            for (int check = 0; check < CHECKS_PER_ROUND; check++) {
                tasks.add(new Task(view, Effects.SPACE.settings().get(random.nextInt(Effects.SPACE.size())), true));
            }
        }
        Collections.shuffle(tasks, random);
        return tasks;
    }

    private void time(List<Task> tasks) {
        try (MeteredRenderer probeRig =
                        new MeteredRenderer(rig.gl(), new Size(1, 1), new CpuTimeMeter(), Progress.SILENT);
                MeteredRenderer idleRig =
                        new MeteredRenderer(rig.gl(), survey.size(), new CpuTimeMeter(), Progress.SILENT);
                Progress.Bar bar = progress.start("Timing the passes", tasks.size())) {
            Probe probe = new Probe(probeRig, new TrainingScenes());
            // Its first frame compiles.
            idleCost(idleRig);
            for (int i = 0; i < tasks.size(); i++) {
                if (i % FRAMES_PER_PROBE == 0) {
                    survey.probes().add(probe.cost(1));
                    survey.idle().add(idleCost(idleRig));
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
        return empty.time(cameras.get(0), Effects.SPACE.cheapest()).cost();
    }

    private Survey.Timing time(Task task) {
        Camera camera = cameras.get(task.view());
        Map<String, FrameCost> parts = task.whole()
                ? Map.of("", rig.time(camera, task.setting()).cost())
                : rig.timePasses(camera, task.setting());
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

    private static float milliseconds(double seconds) {
        return (float) (Math.rint(1e5 * seconds) / 100);
    }

    private static Survey.View view(Camera camera, float[] errors, List<FrameStats> stats) {
        return new Survey.View(triple(camera.eye()), triple(camera.forward()), errors, stats);
    }

    private static double[] triple(Vector3dc vector) {
        return new double[] {vector.x(), vector.y(), vector.z()};
    }
}
