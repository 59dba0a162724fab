package wattframe.viewer;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import wattframe.asset.LoadedScene;
import wattframe.bench.Scenario;
import wattframe.engine.FrameRecord;
import wattframe.gl.Screen;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.render.Renderer;
import wattframe.scene.Camera;
import wattframe.window.Key;
import wattframe.window.Window;

/** The window: draws frames while the picture changes, repaints the panel while the user acts, and otherwise sleeps. */
public final class Viewer implements AutoCloseable {
    private static final double TITLE_SECONDS = 1;
    /** How often a resting viewer looks whether a message has expired, or it has been told to stop. */
    private static final double NAP_SECONDS = 0.1;
    /** Dear ImGui shows the result of an event a frame or two after it. */
    private static final int REPAINTS_PER_EVENT = 3;
    /** On Windows and macOS, polling blocks while the window is dragged or a menu is open, and the GPU rests. */
    private static final double BLOCKED_SECONDS = 0.1;

    private final Window window;
    private final Overlay overlay;

    /**
     * How the window behaves.
     *
     * @param captureFolder where screenshots and recorded paths go
     * @param playsPath whether to start by playing the course's path
     * @param seconds after which to stop
     */
    public record Options(
            SceneSource source,
            Path captureFolder,
            boolean playsPath,
            boolean alwaysDraws,
            boolean gazeFollowsPointer,
            double seconds) {}

    public Viewer(Window window) {
        this.window = window;
        overlay = new Overlay(window);
    }

    /** Shows the window with the job's progress in it. Empty if the user closes it first. */
    public Optional<LoadedScene> await(SceneLoadTask job) {
        if (job.isDone()) {
            // A mistyped name should not flash a window.
            job.await();
        }
        window.show();
        while (!job.isDone()) {
            showLoading(job.stage(), job.shareOfStage());
            window.input().await(NAP_SECONDS / 2);
            window.input().poll();
            if (window.input().wantsToClose() || window.input().nextPress() == Key.QUIT) {
                return Optional.empty();
            }
        }
        LoadedScene loaded = job.await();
        for (int i = 0; i < REPAINTS_PER_EVENT; i++) {
            showLoading("Measuring idle power", 1);
        }
        return Optional.of(loaded);
    }

    /** Until the user quits or the time is up. Returns a summary. */
    public String run(Viewing viewing, Options options, BooleanSupplier interrupted) {
        Scenario scenario = viewing.scenario();
        Camera start = options.playsPath()
                ? scenario.path().at(0)
                : scenario.loaded().scene().camera();
        try (InteractiveRun session = new InteractiveRun(viewing, start, TITLE_SECONDS);
                ViewerUi ui = new ViewerUi(window, session, options, viewing.progress())) {
            Loop loop = new Loop(session, ui, options.alwaysDraws());
            while (!ui.isQuitting() && !interrupted.getAsBoolean() && loop.clock.seconds() < options.seconds()) {
                loop.turn();
            }
            double rest = loop.clock.seconds() - session.telemetry.seconds();
            return session.telemetry.summary() + (rest < 1 ? "" : Decimal.format(" Rested for %.0f s.", rest));
        }
    }

    private void showLoading(String stage, float share) {
        Size size = window.framebufferSize();
        if (size != null) {
            Screen screen = new Screen(size);
            screen.clear();
            overlay.draw(screen, () -> Notices.drawLoading("Wattframe", stage, share));
            window.swap();
        }
    }

    @Override
    public void close() {
        overlay.close();
    }

    private final class Loop {
        final Stopwatch clock = new Stopwatch();
        private final InteractiveRun session;
        private final ViewerUi ui;
        private final boolean alwaysDraws;
        private final double interval;
        private final IdleDetector idleDetector = new IdleDetector();
        private @Nullable Stopwatch rest;
        private double lastTurn;
        private int repaintsOwed;
        private String caption = "";

        Loop(InteractiveRun session, ViewerUi ui, boolean alwaysDraws) {
            this.session = session;
            this.ui = ui;
            this.alwaysDraws = alwaysDraws;
            interval = 1 / session.scenario().framesPerSecond();
        }

        void turn() {
            sleep();
            Stopwatch polling = new Stopwatch();
            boolean hadInput = window.input().poll();
            if (polling.seconds() > BLOCKED_SECONDS) {
                leaveOut(polling.seconds());
            }
            double now = clock.seconds();
            double step = rest == null ? now - lastTurn : interval;
            lastTurn = now;
            Camera camera = ui.update(now, step, overlay.hasPointer());
            if (hadInput || ui.isLoading() || !caption.equals(ui.caption())) {
                caption = ui.caption();
                repaintsOwed = REPAINTS_PER_EVENT;
            }
            Size size = window.framebufferSize();
            if (size == null && !alwaysDraws) {
                beginRest();
                repaintsOwed = 0;
                return;
            }
            Renderer renderer = session.rig.renderer();
            if (size != null && !size.equals(renderer.size())) {
                Stopwatch watch = new Stopwatch();
                renderer.resize(size);
                leaveOut(watch.seconds());
            }
            // The reference is new with each size and scene.
            List<Object> task = List.of(session.controls.goal(), session.controls.policy(), renderer.reference());
            if (idleDetector.needsFrame(List.of(camera, renderer.gaze()), task) || alwaysDraws) {
                drawFrame(camera, step);
            } else {
                beginRest();
                repaint(camera);
            }
        }

        private void sleep() {
            if (rest == null) {
                session.sleepUntilDue();
            } else {
                // A pointer sends a thousand events a second, and is answered no faster than frames are drawn.
                LockSupport.parkNanos((long) (1e9 * (lastTurn + interval - clock.seconds())));
                if (repaintsOwed == 0) {
                    window.input().await(NAP_SECONDS);
                }
            }
        }

        private void drawFrame(Camera camera, double step) {
            if (rest != null) {
                session.rested(rest.seconds());
                rest = null;
                setTitle("");
            }
            double extraSeconds = ui.compare.update(camera);
            if (extraSeconds > 0 || ui.isLoading()) {
                leaveOut(extraSeconds);
            }
            Screen screen = new Screen(session.rig.renderer().size());
            FrameRecord frame = session.draw(camera, () -> paint(screen));
            swap(screen);
            idleDetector.drew(step, session.isEasing(), frame.decision().reason());
            if (session.endedPeriod()) {
                setTitle("");
            }
        }

        private void beginRest() {
            if (rest == null) {
                rest = new Stopwatch();
                session.clocks.pause();
                repaintsOwed = REPAINTS_PER_EVENT;
                setTitle(" | at rest");
            }
        }

        private void repaint(Camera camera) {
            if (repaintsOwed > 0) {
                repaintsOwed--;
                ui.compare.update(camera);
                Screen screen = new Screen(session.rig.renderer().size());
                paint(screen);
                swap(screen);
            }
        }

        private void paint(Screen screen) {
            ui.compare.show(screen);
            overlay.draw(screen, () -> ui.drawWidgets(rest != null));
        }

        private void swap(Screen screen) {
            Stopwatch watch = new Stopwatch();
            if (ui.takeScreenshot(screen)) {
                leaveOut(watch.seconds());
            }
            window.swap();
        }

        /** Time at rest is all left out when the rest ends. */
        private void leaveOut(double seconds) {
            if (rest == null) {
                session.leaveOut(seconds);
            }
        }

        private void setTitle(String ending) {
            FrameRecord last = session.last();
            if (last != null) {
                window.setTitle(
                        "Wattframe: " + session.scenario().loaded().scene().name() + " | "
                                + session.telemetry.line(last, session.controls.goal()) + ending);
            }
        }
    }
}
