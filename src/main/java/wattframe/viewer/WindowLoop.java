package wattframe.viewer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.engine.FrameRecord;
import wattframe.gl.RenderTarget;
import wattframe.gl.Screen;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.view.Compositor;
import wattframe.render.view.Viewport;
import wattframe.task.Sleeper;
import wattframe.viewer.ui.Overlay;
import wattframe.window.Pointer;
import wattframe.window.Window;

/** Draws frames while the picture changes, refines it once it is still, and then repaints only as the user acts. */
final class WindowLoop {
    /** A resting viewer checks this often whether a message has expired, or it has been told to stop. */
    private static final double NAP_SECONDS = 0.1;
    /** On Windows and macOS, polling blocks while the window is dragged or a menu is open, and the GPU rests. */
    private static final double BLOCKED_SECONDS = 0.1;

    private static final String AT_REST = " | at rest";

    private final Stopwatch clock = new Stopwatch();
    private final Window window;
    private final Overlay overlay;
    private final InteractiveRun run;
    private final ViewerUi ui;
    private final RunOptions options;
    private final Viewport viewport;
    private final StillPicture still;
    private final IdleDetector idleDetector = new IdleDetector();
    /** This is the first of the inputs since which the picture has not changed. */
    private @Nullable FrameInput shown;

    /** Another scene or size replaces the live picture, and frees the refined one. */
    private @Nullable Compositor drawnInto;

    private List<Object> appearance = List.of();
    private Pointer pointerBefore = Pointer.AWAY;
    private String activity = "";
    private double lastTurn;
    private double startedAt;
    private boolean awaitsFirstPlan;
    private boolean wasOverPanel;
    private boolean owesSwap;
    private int repaintsOwed;

    WindowLoop(Window window, Overlay overlay, InteractiveRun run, ViewerUi ui, RunOptions options) {
        this.window = window;
        this.overlay = overlay;
        this.run = run;
        this.ui = ui;
        this.options = options;
        viewport = run.session.viewport();
        still = new StillPicture(run, ui.compare);
        awaitsFirstPlan = ui.tasks.isPlanning();
    }

    /** Returns the time since the window opened. */
    double seconds() {
        return clock.seconds();
    }

    /** The time that was asked for is the foveated run's, so it starts once there is a plan. */
    boolean isOutOfTime() {
        return !awaitsFirstPlan && options.seconds() != null && seconds() - startedAt >= options.seconds();
    }

    void turn() {
        sleep();
        Stopwatch polling = new Stopwatch();
        boolean hadInput = window.input().poll();
        if (polling.seconds() > BLOCKED_SECONDS) {
            run.leaveOut(polling.seconds());
        }
        double elapsed = clock.seconds() - lastTurn;
        lastTurn += elapsed;
        double step = run.isResting() ? interval() : elapsed;
        boolean awaitedScreenshot = ui.wantsScreenshot();
        Size size = window.framebufferSize();
        FrameInput input =
                ui.update(elapsed, step, overlay.hasPointer(pointer()), size == null ? viewport.size() : size);
        followFirstPlan();
        oweRepaintsFor(hadInput);
        if (size == null && !options.alwaysDraws()) {
            rest();
            repaintsOwed = 0;
            return;
        }
        boolean resized = size != null && !size.equals(viewport.size());
        boolean moved = shown == null || !viewport.renderer().showsSame(shown, input);
        shown = moved ? input : shown;
        // A user who moves on is not held back, and gets the picture as far as it has come.
        if (awaitedScreenshot && viewport.live().equals(drawnInto) && (moved || resized || ui.isImpatient())) {
            takeScreenshot();
        }
        if (size != null && resized) {
            Stopwatch watch = new Stopwatch();
            viewport.resize(size);
            run.leaveOut(watch.seconds());
        }
        if (needsFrame()) {
            drawFrame(input, step);
        } else {
            showStill(input);
        }
        if (ui.wantsScreenshot() && run.isResting() && !still.isRefining()) {
            takeScreenshot();
        }
    }

    /** Saves a screenshot that is still awaited. */
    void finish() {
        if (ui.wantsScreenshot() && viewport.live().equals(drawnInto)) {
            takeScreenshot();
        }
    }

    private boolean needsFrame() {
        List<Object> task =
                List.of(run.controls.goal(), run.controls.policy(), run.controls.framesPerSecond(), viewport.live());
        boolean unsettled = idleDetector.needsFrame(List.of(shown, viewport.extension()), task, still.wantsBest());
        return ui.wantsScreenshot() ? idleDetector.isUndrawn() : unsettled || options.alwaysDraws();
    }

    private void followFirstPlan() {
        if (awaitsFirstPlan && !ui.tasks.isPlanning()) {
            awaitsFirstPlan = false;
            startedAt = seconds();
            run.telemetry.restartTotals();
            if (options.path() != null) {
                ui.view.play();
            }
        }
    }

    /** Flying is input too, and must not have the widgets drawn for every frame. */
    private void oweRepaintsFor(boolean hadInput) {
        boolean overPanel = overlay.hasPointer(pointer());
        List<Object> now = ui.appearance(still);
        boolean pointed = !pointer().equals(pointerBefore) || window.input().wheel() != 0;
        if (!now.equals(appearance) || (pointed && (overPanel || wasOverPanel))) {
            redrawWidgets();
        } else if (hadInput) {
            repaintsOwed = Math.max(1, repaintsOwed);
        }
        appearance = now;
        wasOverPanel = overPanel;
        pointerBefore = pointer();
    }

    private void redrawWidgets() {
        repaintsOwed = Overlay.REDRAWS_PER_EVENT;
        overlay.invalidate();
    }

    private void sleep() {
        ui.tasks.serve();
        if (!run.isResting()) {
            run.sleepUntilDue();
        } else if (!still.isRefining() || window.framebufferSize() == null) {
            // A pointer sends a thousand events a second, and is answered no faster than frames are drawn.
            Sleeper.SYSTEM.sleep(lastTurn + interval() - clock.seconds());
            if (repaintsOwed == 0 && !ui.tasks.isPlanning()) {
                window.input().await(NAP_SECONDS);
            }
        }
    }

    private void drawFrame(FrameInput input, double step) {
        if (run.isResting()) {
            still.end();
            overlay.invalidate();
        }
        double extraSeconds = ui.compare.update(input);
        if (extraSeconds > 0 || ui.tasks.isBusy()) {
            run.leaveOut(extraSeconds);
        }
        FrameRecord frame = run.draw(input, !ui.tasks.isPlanning(), () -> paint(false));
        drawnInto = viewport.live();
        window.swap();
        idleDetector.drew(step, run.isEasing(), frame.decision().reason());
        setTitle("", run.endedPeriod());
    }

    private void showStill(FrameInput input) {
        run.beginRest();
        if (still.isRefining()) {
            boolean hadPicture = still.refined() != null;
            boolean endedPeriod = still.refine(input, hasNewSample -> repaint(input, hasNewSample));
            if (!hadPicture && still.refined() != null) {
                redrawWidgets();
            } else if (endedPeriod) {
                repaintsOwed = Math.max(1, repaintsOwed);
            }
            setTitle(" | refining", endedPeriod);
        } else {
            rest();
            repaint(input, false);
        }
        if (owesSwap) {
            owesSwap = false;
            window.swap();
        }
    }

    private void rest() {
        run.beginRest();
        if (!activity.equals(AT_REST)) {
            run.showRestingWatts();
        }
        setTitle(AT_REST, false);
    }

    private void repaint(FrameInput input, boolean hasNewPicture) {
        if (repaintsOwed > 0 || hasNewPicture) {
            repaintsOwed = Math.max(0, repaintsOwed - 1);
            ui.compare.update(input);
            paint(false);
            owesSwap = true;
        }
    }

    private Screen paint(boolean forScreenshot) {
        Screen screen = new Screen(viewport.size());
        RenderTarget refined = still.refined();
        if (refined != null) {
            screen.fillWith(refined);
        } else {
            ui.compare.show(screen);
        }
        overlay.draw(screen, window, widgets -> ui.drawWidgets(widgets, still, forScreenshot));
        return screen;
    }

    /** It paints once more with no swap, so the window never shows the picture without its notices. */
    private void takeScreenshot() {
        Stopwatch watch = new Stopwatch();
        overlay.invalidate();
        ui.saveScreenshot(paint(true).readImage());
        redrawWidgets();
        run.leaveOut(watch.seconds());
    }

    private Pointer pointer() {
        return window.input().pointer();
    }

    private double interval() {
        return 1 / run.controls.framesPerSecond();
    }

    private void setTitle(String ending, boolean hasNewFigures) {
        FrameRecord last = run.last();
        boolean changed = !ending.equals(activity);
        if (changed) {
            activity = ending;
            redrawWidgets();
        }
        if (last != null && (changed || hasNewFigures)) {
            window.setTitle(
                    "Wattframe: " + run.session.scenario().loaded().scene().name() + " | "
                            + run.telemetry.line(last, run.controls.goal()) + ending);
        }
    }
}
