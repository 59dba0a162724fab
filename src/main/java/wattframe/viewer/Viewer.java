package wattframe.viewer;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import wattframe.asset.LoadedScene;
import wattframe.engine.Presenter;
import wattframe.gl.Screen;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.render.FrameInput;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.session.Scenario;
import wattframe.task.Progress;
import wattframe.viewer.ui.Overlay;
import wattframe.window.Key;
import wattframe.window.Window;

/** The window, from the first progress bar, through its runs, to the last. */
final class Viewer implements AutoCloseable {
    private static final double TITLE_SECONDS = 1;
    private static final String MEASURING = "Measuring what this machine draws.";
    private static final double POLL_SECONDS = 0.05;

    /** A narrower window starts with the heads-up display alone. */
    private static final double MOST_PANEL_SHARE_AT_START = 1.0 / 3;

    private final PanelState panel = new PanelState();
    private final Window window;
    private final Overlay overlay;
    private @Nullable Handover handover;

    /** A scene that ended a run because another renderer must draw it, with what its own run goes on with. */
    record Handover(SceneLoadTask scene, Controls controls, boolean tours) {}

    Viewer(Window window) {
        this.window = window;
        overlay = new Overlay(window.gl());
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
            showProgress(loading.progress);
            window.input().await(POLL_SECONDS);
            pollWhileStarting();
        } while (!loading.isDone());
        window.keepPixels(size);
        panel.isShown = Panel.shareOfWidth(size, window.density()) <= MOST_PANEL_SHARE_AT_START;
        return loading.await();
    }

    /** Shows the frames that are metered before a run, with the panel and the swap that the run's own will have. */
    Presenter presenter() {
        return new Presenter() {
            @Override
            public void draw(Viewport viewport) {
                Screen screen = new Screen(viewport.size());
                screen.fillWith(viewport.output());
                overlay.draw(screen, window, widgets -> {
                    if (panel.isShown) {
                        Panel.drawWaiting(widgets, MEASURING);
                    } else {
                        Notices.drawStatus(widgets, MEASURING);
                    }
                });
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
                ViewerUi ui = new ViewerUi(window, run, options, panel)) {
            WindowLoop loop = new WindowLoop(window, overlay, run, ui, options);
            while (!ui.isQuitting() && !interrupted.getAsBoolean() && !loop.isOutOfTime()) {
                loop.turn();
            }
            loop.finish();
            SceneLoadTask next = ui.forOtherBackend();
            handover = next == null
                    ? null
                    : new Handover(next, run.controls, ui.view.camera().isTouring());
            double rest = loop.seconds() - run.telemetry.seconds();
            return run.telemetry.summary() + (rest < 1 ? "" : Decimal.format(" Rested for %.0f s.", rest));
        }
    }

    /** Returns null if the last run was ended by the user. */
    @Nullable
    Handover handover() {
        return handover;
    }

    /** Returns progress that is also shown in the window, which answers the desktop at each step. */
    Progress showing(Progress terminal) {
        return new StageProgress("", terminal, stages -> {
            showProgress(stages);
            window.input().poll();
        });
    }

    private void showProgress(StageProgress progress) {
        Size size = window.framebufferSize();
        if (size != null) {
            Screen screen = new Screen(size);
            screen.clear();
            overlay.invalidate();
            overlay.draw(screen, window, widgets -> Notices.drawLoading(widgets, "Wattframe", progress));
            window.swap();
        }
    }

    @Override
    public void close() {
        overlay.close();
    }
}
