package wattframe.viewer;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import wattframe.asset.LoadedScene;
import wattframe.engine.FrameRecord;
import wattframe.engine.Presenter;
import wattframe.gl.Screen;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.render.FrameInput;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.session.Scenario;
import wattframe.task.Sleeper;
import wattframe.viewer.ui.Overlay;
import wattframe.window.Key;
import wattframe.window.Window;

/** The window: draws frames while the picture changes, repaints the panel while the user acts, and otherwise sleeps. */
final class Viewer implements AutoCloseable {
    private static final double TITLE_SECONDS = 1;
    /** A resting viewer checks this often whether a message has expired, or it has been told to stop. */
    private static final double NAP_SECONDS = 0.1;
    /** On Windows and macOS, polling blocks while the window is dragged or a menu is open, and the GPU rests. */
    private static final double BLOCKED_SECONDS = 0.1;

    private final Window window;
    private final Overlay overlay;
    private @Nullable SceneLoadTask forOtherBackend;

    Viewer(Window window) {
        this.window = window;
        overlay = new Overlay(window);
    }

    /**
     * Shows the window with the job's progress in it.
     *
     * @throws CancellationException if the user closes it first
     */
    LoadedScene await(SceneLoadTask loading, Size size) {
        if (loading.isDone()) {
            // A mistyped name should not flash a window.
            loading.await();
        }
        window.show();
        do {
            showLoading(loading.stage(), loading.shareOfStage());
            window.input().await(NAP_SECONDS / 2);
            pollWhileStarting();
        } while (!loading.isDone());
        window.keepPixels(size);
        return loading.await();
    }

    /** Shows the frames that are metered before a run, with the panel and the swap that the run's own will have. */
    Presenter presenter() {
        return new Presenter() {
            @Override
            public void draw(Viewport viewport) {
                viewport.output().framebuffer().copyToWindow(viewport.size());
                overlay.draw(
                        new Screen(viewport.size()),
                        widgets -> Panel.drawWaiting(widgets, "Measuring what this machine draws."));
            }

            @Override
            public void swap() {
                window.swap();
                pollWhileStarting();
            }
        };
    }

    private void pollWhileStarting() {
        window.input().poll();
        if (window.input().wantsToClose() || window.input().nextPress() == Key.QUIT) {
            throw new CancellationException();
        }
    }

    /** Runs until the user quits or the time is up, and returns a summary. */
    String run(InteractiveRun.Start from, RunOptions options, BooleanSupplier interrupted) {
        Scenario scenario = from.session().scenario();
        Camera start = options.path() != null
                ? scenario.path().at(0)
                : scenario.loaded().scene().camera();
        try (InteractiveRun run = new InteractiveRun(from, FrameInput.of(start), TITLE_SECONDS);
                ViewerUi ui = new ViewerUi(window, run, options)) {
            Loop loop = new Loop(run, ui, options.alwaysDraws());
            while (!ui.isQuitting()
                    && !interrupted.getAsBoolean()
                    && loop.clock.seconds() < Objects.requireNonNullElse(options.seconds(), Double.POSITIVE_INFINITY)) {
                loop.turn();
            }
            forOtherBackend = ui.forOtherBackend();
            double rest = loop.clock.seconds() - run.telemetry.seconds();
            return run.telemetry.summary() + (rest < 1 ? "" : Decimal.format(" Rested for %.0f s.", rest));
        }
    }

    /** Returns the dropped scene that ended the last run, if one did. */
    @Nullable
    SceneLoadTask forOtherBackend() {
        return forOtherBackend;
    }

    private void showLoading(String stage, float share) {
        Size size = window.framebufferSize();
        if (size != null) {
            Screen screen = new Screen(size);
            screen.clear();
            overlay.invalidate();
            overlay.draw(screen, widgets -> Notices.drawLoading(widgets, "Wattframe", stage, share));
            window.swap();
        }
    }

    @Override
    public void close() {
        overlay.close();
    }

    private final class Loop {
        final Stopwatch clock = new Stopwatch();
        private final InteractiveRun run;
        private final ViewerUi ui;
        private final boolean alwaysDraws;
        private final double interval;
        private final IdleDetector idleDetector = new IdleDetector();
        private @Nullable Stopwatch rest;
        /** This is the first of the inputs since which the picture has not changed. */
        private @Nullable FrameInput shown;

        private double lastTurn;
        private int repaintsOwed;
        private String caption = "";

        Loop(InteractiveRun run, ViewerUi ui, boolean alwaysDraws) {
            this.run = run;
            this.ui = ui;
            this.alwaysDraws = alwaysDraws;
            interval = 1 / run.session.scenario().framesPerSecond();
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
            FrameInput input = ui.update(now, step, overlay.hasPointer());
            if (hadInput || ui.isLoading() || !caption.equals(ui.caption())) {
                caption = ui.caption();
                oweRepaints();
            }
            Size size = window.framebufferSize();
            if (size == null && !alwaysDraws) {
                beginRest();
                repaintsOwed = 0;
                return;
            }
            Viewport viewport = run.session.viewport();
            if (size != null && !size.equals(viewport.size())) {
                Stopwatch watch = new Stopwatch();
                viewport.resize(size);
                leaveOut(watch.seconds());
            }
            if (shown == null || !viewport.renderer().showsSame(shown, input)) {
                shown = input;
            }
            List<Object> task = List.of(run.controls.goal(), run.controls.policy(), viewport.live());
            if (idleDetector.needsFrame(List.of(shown, viewport.extension()), task) || alwaysDraws) {
                drawFrame(input, step);
            } else {
                beginRest();
                repaint(input);
            }
        }

        private void oweRepaints() {
            repaintsOwed = Overlay.REDRAWS_PER_EVENT;
            overlay.invalidate();
        }

        private void sleep() {
            if (rest == null) {
                run.sleepUntilDue();
            } else {
                // A pointer sends a thousand events a second, and is answered no faster than frames are drawn.
                Sleeper.SYSTEM.sleep(lastTurn + interval - clock.seconds());
                if (repaintsOwed == 0) {
                    window.input().await(NAP_SECONDS);
                }
            }
        }

        private void drawFrame(FrameInput input, double step) {
            if (rest != null) {
                run.rested(rest.seconds());
                rest = null;
                setTitle("");
            }
            double extraSeconds = ui.compare.update(input);
            if (extraSeconds > 0 || ui.isBusy()) {
                leaveOut(extraSeconds);
            }
            Screen screen = new Screen(run.session.viewport().size());
            FrameRecord frame = run.draw(input, () -> paint(screen));
            swap(screen);
            idleDetector.drew(step, run.isEasing(), frame.decision().reason());
            if (run.endedPeriod()) {
                setTitle("");
            }
        }

        private void beginRest() {
            if (rest == null) {
                rest = new Stopwatch();
                run.beginRest();
                oweRepaints();
                setTitle(" | at rest");
            }
        }

        private void repaint(FrameInput input) {
            if (repaintsOwed > 0) {
                repaintsOwed--;
                ui.compare.update(input);
                Screen screen = new Screen(run.session.viewport().size());
                paint(screen);
                swap(screen);
            }
        }

        private void paint(Screen screen) {
            ui.compare.show(screen);
            overlay.draw(screen, widgets -> ui.drawWidgets(widgets, rest != null));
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
                run.leaveOut(seconds);
            }
        }

        private void setTitle(String ending) {
            FrameRecord last = run.last();
            if (last != null) {
                window.setTitle(
                        "Wattframe: " + run.session.scenario().loaded().scene().name() + " | "
                                + run.telemetry.line(last, run.controls.goal()) + ending);
            }
        }
    }
}
