package wattframe.soak;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wattframe.calibrate.Models;
import wattframe.engine.ControlLoop;
import wattframe.engine.FrameListener;
import wattframe.engine.FramePacer;
import wattframe.engine.FrameRecord;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.PathForecast;
import wattframe.engine.Presenter;
import wattframe.engine.SteadyStateReading;
import wattframe.frame.Setting;
import wattframe.governor.Goal;
import wattframe.governor.Governor;
import wattframe.governor.Policy;
import wattframe.governor.Reason;
import wattframe.governor.SceneMemory;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.scene.CameraPath;
import wattframe.scene.Scene;
import wattframe.session.ModeOptions;
import wattframe.session.RenderDevice;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/**
 * Runs the frame loop in laps. Each loads the scene again, starts a new governor, and changes the size and the budget
 * as it goes. It ends as every other lap does, so what is held then can be compared.
 */
public final class Soak {
    private static final int FRAMES_PER_LAP = 1000;
    /** The allocators take some thirty loads of a scene to settle, so a short soak has shorter laps, not fewer. */
    private static final int FEWEST_LAPS = 100;

    private static final int SIZES_PER_LAP = 4;
    private static final int BUDGETS_PER_LAP = 10;
    /** Budgets range from less than the cheapest setting draws to more than the best does. */
    private static final double LARGEST_SHARE = 1.2;

    private final MeteredRenderer renderer;
    private final Models models;
    private final FramePacer pacer;
    private final Size size;
    private final double idleWatts;
    private final Random random;
    private final Progress progress;
    private final Set<Setting> drawn = new HashSet<>();

    /** A soak's result, in which the settings are how many different ones were drawn. */
    public record Result(int laps, int resizes, int budgets, int settings, List<Trend> trends) {}

    Soak(
            MeteredRenderer renderer,
            Models models,
            double framesPerSecond,
            double idleWatts,
            long seed,
            Progress progress) {
        this.renderer = renderer;
        this.models = models;
        this.idleWatts = idleWatts;
        this.progress = progress;
        pacer = new FramePacer(framesPerSecond, renderer.meter().needsRealTime());
        size = renderer.viewport().size();
        random = new Random(seed);
    }

    /** Runs a whole soak on the shipped models. */
    public static Result on(
            RenderDevice device,
            ModeOptions.Mode mode,
            Supplier<Scene> loader,
            int frames,
            long seed,
            Progress progress) {
        MeteredRenderer renderer = device.renderer();
        renderer.viewport().resize(mode.size());
        double idleWatts = SteadyStateReading.idle(renderer, mode.framesPerSecond(), Presenter.NONE)
                .watts();
        try (Models models = device.openModels(null)) {
            models.scaleToDevice(renderer, mode.framesPerSecond(), idleWatts);
            return new Soak(renderer, models, mode.framesPerSecond(), idleWatts, seed, progress).run(loader, frames);
        }
    }

    Result run(Supplier<Scene> loader, int frames) {
        if (frames < Trend.QUARTERS * BUDGETS_PER_LAP) {
            throw new BadInputException("a soak needs at least " + Trend.QUARTERS * BUDGETS_PER_LAP + " frames");
        }
        int laps = Math.max(frames / FRAMES_PER_LAP, Math.min(FEWEST_LAPS, frames / BUDGETS_PER_LAP));
        double[][] held = new double[Resource.values().length][laps];
        try (Progress.Bar bar = progress.start("Soaking", frames)) {
            for (int lap = 0; lap < laps; lap++) {
                fly(loader.get(), frames / laps + (lap < frames % laps ? 1 : 0), bar);
                renderer.gl().checkErrors();

                for (Resource resource : Resource.values()) {
                    held[resource.ordinal()][lap] = resource.measure(renderer.gl());
                }
            }
        }
        return new Result(
                laps,
                laps * SIZES_PER_LAP,
                laps * BUDGETS_PER_LAP,
                drawn.size(),
                Stream.of(Resource.values())
                        .map(resource -> Trend.of(resource, held[resource.ordinal()]))
                        .toList());
    }

    private void fly(Scene scene, int frames, Progress.Bar bar) {
        renderer.load(scene);
        CameraPath path = scene.path();
        double framesPerSecond = 1 / pacer.intervalSeconds();
        double bestNetWatts = new PathForecast(
                        renderer,
                        renderer.space(),
                        models.work(),
                        PathForecast.views(path, path.seconds()),
                        framesPerSecond)
                .netWatts(renderer.space().best());
        Supplier<Goal> anyBudget =
                () -> Goal.budget(renderer.space(), idleWatts + random.nextDouble(LARGEST_SHARE) * bestNetWatts);
        Governor governor = new Governor(
                models.work(),
                models.hint(),
                Policy.adaptive(renderer.space(), renderer.backend().heldEffect(), SceneMemory.NONE),
                anyBudget.get(),
                framesPerSecond,
                idleWatts);
        try (ControlLoop engine =
                new ControlLoop(renderer, FrameListener.NONE, pacer, governor, FrameInput.along(path, 0), progress)) {
            for (int frame = 0; frame < frames; frame++) {
                if (frame * BUDGETS_PER_LAP % frames < BUDGETS_PER_LAP) {
                    governor.setGoal(anyBudget.get());
                }
                if (frame * SIZES_PER_LAP % frames < SIZES_PER_LAP) {
                    boolean last = frame * SIZES_PER_LAP / frames == SIZES_PER_LAP - 1;
                    renderer.viewport().resize(last ? size : size.scaled(random.nextDouble(0.5, 1.5)));
                }
                FrameRecord record = engine.frame(
                        pacer.awaitTick(), FrameInput.along(path, path.seconds() * frame / frames), () -> {});
                if (record.decision().reason() == Reason.GOVERNOR_FAILED) {
                    throw new IllegalStateException("the governor stopped during the soak");
                }
                drawn.add(record.blend().nearest());
                bar.step();
            }
        }
    }
}
