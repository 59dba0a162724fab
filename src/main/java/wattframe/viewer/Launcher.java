package wattframe.viewer;

import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wattframe.asset.LoadedScene;
import wattframe.calibrate.Models;
import wattframe.calibrate.Profile;
import wattframe.clocks.ClockController;
import wattframe.engine.Presenter;
import wattframe.gl.Gl;
import wattframe.governor.Goal;
import wattframe.image.Size;
import wattframe.report.Report;
import wattframe.results.OutputFolder;
import wattframe.scene.CameraPath;
import wattframe.scene.Scene;
import wattframe.session.Budget;
import wattframe.session.GoalOptions;
import wattframe.session.Installation;
import wattframe.session.LiveLog;
import wattframe.session.ModeOptions;
import wattframe.session.PolicyName;
import wattframe.session.RenderDevice;
import wattframe.session.Scenario;
import wattframe.session.Session;
import wattframe.task.Progress;
import wattframe.window.Context;
import wattframe.window.Window;

/** Starts an interactive run: in a window if there is a display, and otherwise along the path offscreen. */
public final class Launcher {
    private static final double USUAL_RATE = 60;
    private static final double USUAL_LEAST_FRAME_SHARE = 0.25;
    private static final double STILL_PATH_SECONDS = 10;

    /** Someone is watching, and an idle that is read too soon is corrected later. */
    private static final double CLOCK_PATIENCE_SECONDS = 8;

    private final Installation installation;

    private final Supplier<BooleanSupplier> stopWatcher;
    private final Consumer<String> results;
    private final Consumer<String> abort;
    private final Progress progress;

    private RunOptions options;
    private Progress scoringProgress;

    /** This writes what the run has logged so far, with no call to OpenGL. */
    private Runnable saveUnscored = () -> {};

    /**
     * Opens nothing yet.
     *
     * @param stopWatcher called when there starts to be something to save; it gives whether to stop
     * @param abort ends the process with a message, from where nothing can be thrown
     */
    public Launcher(
            Installation installation,
            RunOptions options,
            Supplier<BooleanSupplier> stopWatcher,
            Consumer<String> results,
            Consumer<String> abort,
            Progress progress) {
        this.installation = installation;
        this.options = options;
        this.stopWatcher = stopWatcher;
        this.results = results;
        this.abort = abort;
        this.progress = progress;
        scoringProgress = progress;
    }

    public void run() {
        Models.preload(installation.backend());
        SceneLoadTask loading = new SceneLoadTask(options.source(), progress);
        Window.open(options.device().gpu())
                .ifPresentOrElse(window -> runIn(window, loading), () -> runOffscreen(loading.await()));
    }

    private void runIn(Window opened, SceneLoadTask loading) {
        try (Window window = opened;
                Viewer viewer = new Viewer(window)) {
            window.whenDisplayIsLost(this::endWithoutDisplay);
            scoringProgress = viewer.showing(progress);
            ModeOptions.Mode mode = firstMode(window.gl(), window.largeSize());
            window.prepare(mode.size(), options.vsync());
            show(window, viewer, viewer.await(loading, mode.size()), mode);
            for (Viewer.Handover next = viewer.handover(); next != null; next = viewer.handover()) {
                options = options.forOtherBackend(next.scene().source(), next.controls(), next.tours());
                show(
                        window,
                        viewer,
                        next.scene().await(),
                        new ModeOptions.Mode(mode.size(), next.controls().framesPerSecond()));
            }
        } catch (CancellationException closedBeforeTheRun) {
            // There is nothing to keep.
        }
    }

    private void show(Window window, Viewer viewer, LoadedScene loaded, ModeOptions.Mode mode) {
        govern(
                window.gl(),
                Objects.requireNonNullElse(window.framebufferSize(), mode.size()),
                scenario(loaded, mode, null),
                viewer.presenter(),
                (start, interrupted) -> results.accept(viewer.run(start, options, interrupted)));
    }

    private void endWithoutDisplay() {
        try {
            saveUnscored.run();
        } finally {
            abort.accept("the connection to the display was lost");
        }
    }

    private void runOffscreen(LoadedScene unbaked) {
        LoadedScene loaded = unbaked.with(installation.bakes().bake(unbaked.scene(), progress));
        progress.note("There is no display, so the scene's path is flown offscreen.");
        if (options.vsync() || options.gazeFollowsPointer()) {
            progress.note("warning: --vsync and --gaze pointer have no effect without a window.");
        }
        try (Context context = Context.offscreen(options.device().gpu())) {
            ModeOptions.Mode mode = firstMode(context.gl(), ModeOptions.PAPER.size());
            govern(
                    context.gl(),
                    mode.size(),
                    scenario(loaded, mode, options.seconds()),
                    Presenter.NONE,
                    (start, interrupted) -> OffscreenRun.run(start, interrupted, results));
        }
    }

    private ModeOptions.Mode firstMode(Gl gl, Size usualSize) {
        ModeOptions.Mode mode = options.mode().suiting(gl, new ModeOptions.Mode(usualSize, USUAL_RATE), progress);
        options.goals().requireSuiting(mode.framesPerSecond());
        return mode;
    }

    private Scenario scenario(LoadedScene loaded, ModeOptions.Mode mode, @Nullable Double seconds) {
        CameraPath path = loaded.path(options.path());
        double whole = path.seconds() > 0 ? path.seconds() : STILL_PATH_SECONDS;
        return new Scenario(
                loaded,
                path,
                Objects.requireNonNullElse(seconds, whole),
                mode.framesPerSecond(),
                options.device().seed());
    }

    private void govern(
            Gl gl,
            Size size,
            Scenario scenario,
            Presenter presenter,
            BiConsumer<InteractiveRun.Start, BooleanSupplier> loop) {
        GoalOptions goals = options.goals().orSlowingTo(USUAL_LEAST_FRAME_SHARE * scenario.framesPerSecond());
        Scene scene = scenario.loaded().scene();
        Installation suited = installation.suiting(scene);
        // This finds a pin or floor of the other renderer before anything is measured.
        goals.withoutBudget(suited.backend().space());
        try (RenderDevice device = RenderDevice.on(gl, suited, options.device(), progress)) {
            device.renderer().clockHold().waitAtMost(CLOCK_PATIENCE_SECONDS);
            ClockController clocks = device.openClocks(scenario.framesPerSecond(), options.managesClocks());
            Profile profile = device.findProfileOrAdvise(scene);
            boolean probes = options.policy() != PolicyName.ADAPTIVE;
            try (Session session = new Session(
                    device,
                    scenario,
                    new Session.Options(size, profile, probes, options.display(), clocks, presenter))) {
                runSession(session, goals, loop);
            }
        }
    }

    private void runSession(
            Session session, GoalOptions goals, BiConsumer<InteractiveRun.Start, BooleanSupplier> loop) {
        Goal goal = goal(session, goals);
        Budget.Form form =
                goals.typedBudgets().stream().map(Budget::form).findFirst().orElse(Budget.Form.TOTAL);
        if (form != Budget.Form.SHARE) {
            // The share saved is counted from this reading, which a budget that is a share has already taken.
            session.measureFullScaleWatts();
        }
        if (Double.isFinite(goal.budgetWatts())) {
            // Loading and measuring leave a card's clocks up, at which even the cheapest setting may be over.
            session.settle();
        }
        OutputFolder out = options.out();
        LiveLog log = out == null ? null : new LiveLog(out, session, installation.bakes());
        Consumer<Boolean> finish = skipScoring -> {
            saveUnscored = () -> {};
            if (log != null && out != null) {
                log.finish(skipScoring, scoringProgress);
                progress.note(
                        out.stillHoldsEarlierResults()
                                ? "The earlier results in " + out.path() + " are kept."
                                : log.isEmpty()
                                        ? "The run ended before any frame was logged."
                                        : Report.whereIs(out.path()));
            }
        };
        saveUnscored = () -> finish.accept(true);
        BooleanSupplier interrupted = stopWatcher.get();
        loop.accept(new InteractiveRun.Start(session, options.policy(), goal, form, log), interrupted);
        session.clocks().takeSummary().ifPresent(results);
        finish.accept(interrupted.getAsBoolean());
    }

    private static Goal goal(Session session, GoalOptions goals) {
        return goals.budgets().stream()
                .map(budget -> session.resolve(budget, goals, session::measureFullScaleWatts))
                .findFirst()
                .orElseGet(() -> goals.withoutBudget(session.space()));
    }
}
