package wattframe.viewer;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wattframe.asset.Bakes;
import wattframe.asset.LoadedScene;
import wattframe.asset.SceneOptions;
import wattframe.engine.FrameRecord;
import wattframe.gl.Screen;
import wattframe.io.Decimal;
import wattframe.render.FrameInput;
import wattframe.render.foveation.Foveator;
import wattframe.scene.CameraPath;
import wattframe.task.BadInputException;
import wattframe.task.Progress;
import wattframe.task.UnavailableException;
import wattframe.viewer.ui.Widgets;
import wattframe.window.Input;
import wattframe.window.Key;
import wattframe.window.Window;

/** The window's widgets and camera, and what each key does to them. It draws no frame itself. */
final class ViewerUi implements AutoCloseable {
    private static final double EXPOSURE_STEP = 0.5;

    final ComparisonView compare;
    private final Window window;
    private final InteractiveRun run;
    private final Panel panel;
    private final CaptureSaver captures;
    private final Progress progress;
    private final Notices notices = new Notices();
    private final SceneClock sceneClock = new SceneClock();
    private final DragHandler drag;
    private final boolean gazeFollowsPointer;
    private SceneSource source;
    private CameraController cameraController;
    private @Nullable SceneLoadTask loading;
    private @Nullable BakeTask baking;
    private @Nullable SceneLoadTask forOtherBackend;
    private boolean showsPanel = true;
    private boolean showsKeys;
    private boolean wantsScreenshot;
    private boolean quitting;
    private double now;
    private double exposureStops;

    ViewerUi(Window window, InteractiveRun run, RunOptions options) {
        this.window = window;
        this.run = run;
        progress = run.session.progress();
        source = options.source();
        gazeFollowsPointer = options.gazeFollowsPointer();
        compare = new ComparisonView(run.session.viewport());
        panel = new Panel(run, compare);
        captures = new CaptureSaver(
                options.out() == null ? Path.of("") : options.out().path());
        drag = new DragHandler(window.input());
        cameraController =
                new CameraController(loaded().scene(), run.session.scenario().path());
        if (options.path() != null) {
            cameraController.play(0);
        }
        notices.say("H shows the keys.");
        startBake();
    }

    boolean isQuitting() {
        return quitting || forOtherBackend != null || window.input().wantsToClose();
    }

    /** Returns the dropped scene that ended this run because another renderer must draw it, if one did. */
    @Nullable
    SceneLoadTask forOtherBackend() {
        return forOtherBackend;
    }

    boolean isLoading() {
        return loading != null;
    }

    /** While it is, the machine's watts are not the frames' alone. */
    boolean isBusy() {
        return loading != null || baking != null;
    }

    /** Changes whenever the words over the picture do with no event to tell of it. */
    String caption() {
        return notices.message() + status();
    }

    /**
     * Acts on the input that was last polled.
     *
     * @param step how long a key that is down has been so
     */
    FrameInput update(double time, double step, boolean overPanel) {
        now = time;
        Input input = window.input();
        for (Key key = input.nextPress(); key != null; key = input.nextPress()) {
            press(key);
        }
        openDropped();
        showBaked();
        drag.follow(
                cameraController,
                compare,
                overPanel,
                run.session.viewport().size().aspect());
        if (gazeFollowsPointer && input.pointer().hasBeenSeen()) {
            Foveator foveator = run.session.foveator();
            foveator.lookAt(
                    foveator.gaze().at(input.pointer().x(), input.pointer().y()));
        }
        if (input.wheel() != 0 && !overPanel) {
            cameraController.freeCamera.wheel(input.wheel());
            if (!cameraController.freeCamera.orbits()) {
                notices.say(Decimal.format("Speed x%.2f", cameraController.freeCamera.pace()));
            }
        }
        cameraController.steer(input::isDown, step);
        return new FrameInput(cameraController.cameraAt(now), sceneClock.at(now), exposureStops);
    }

    void drawWidgets(Widgets widgets, boolean resting) {
        FrameRecord last = run.last();
        if (compare.isSplit()) {
            Notices.drawDivider(widgets, compare);
        }
        if (showsPanel && last != null) {
            panel.draw(widgets, last, resting);
        }
        if (showsKeys) {
            Notices.drawKeys(widgets);
        }
        if (loading != null) {
            Notices.drawLoading(widgets, "Opening the dropped file", loading.stage(), loading.shareOfStage());
        }
        if (!wantsScreenshot) {
            if (!showsPanel) {
                panel.heading.drawAlone(widgets, resting);
            }
            Notices.drawStatus(widgets, status());
            notices.drawMessage(widgets, showsPanel ? Panel.WIDTH : 0);
        }
    }

    /** Says whether one was wanted. It must come before the swap. */
    boolean takeScreenshot(Screen screen) {
        if (!wantsScreenshot) {
            return false;
        }
        wantsScreenshot = false;
        report(() -> captures.save(screen.readImage(), loaded()));
        return true;
    }

    private void press(Key key) {
        switch (key) {
            case QUIT -> {
                quitting = !showsKeys;
                showsKeys = false;
            }
            case HELP -> showsKeys = !showsKeys;
            case PANEL -> showsPanel = !showsPanel;
            case FULLSCREEN -> window.toggleFullscreen();
            case SCREENSHOT -> wantsScreenshot = true;
            case COMPARE -> compare.setMode(compare.mode().next());
            case LESS, MORE ->
                notices.say(Decimal.format("Budget %.2f W", panel.heading.budget.step(key == Key.MORE ? 1 : -1)));
            case ORBIT -> {
                cameraController.freeCamera.toggleOrbit();
                notices.say(cameraController.freeCamera.orbits() ? "Orbiting" : "Flying");
            }
            case FRAME -> {
                cameraController.stopPlaying();
                cameraController.freeCamera.frame(run.session.viewport().size().aspect());
            }
            case HOME -> {
                cameraController.stopPlaying();
                cameraController.freeCamera.jumpTo(loaded().scene().camera());
            }
            case RECORD -> {
                if (!saveRecording()) {
                    cameraController.startRecording(now);
                }
            }
            case PLAY -> {
                saveRecording();
                if (cameraController.isPlaying()) {
                    cameraController.stopPlaying();
                } else {
                    // The flight then meets the same poses as in a benchmark.
                    sceneClock.restart(now);
                    cameraController.play(now);
                }
            }
            case PAUSE -> togglePause();
            case DARKER, BRIGHTER -> changeExposure(key == Key.BRIGHTER ? EXPOSURE_STEP : -EXPOSURE_STEP);
            default -> {}
        }
    }

    private void togglePause() {
        if (loaded().scene().moves()) {
            sceneClock.togglePause(now);
        } else {
            notices.say("Nothing in this scene moves.");
        }
    }

    private void changeExposure(double stops) {
        double given = loaded().scene().lighting().exposureStops();
        double total =
                Math.max(-SceneOptions.MOST_STOPS, Math.min(SceneOptions.MOST_STOPS, given + exposureStops + stops));
        exposureStops = total - given;
        notices.say(Decimal.format("Exposure %+.1f", total));
    }

    private String status() {
        if (cameraController.isRecording()) {
            return "Recording; R saves";
        }
        if (cameraController.isPlaying()) {
            return "Playing; P stops";
        }
        if (sceneClock.isPaused() && loaded().scene().moves()) {
            return "Paused; Space goes on";
        }
        if (baking != null) {
            return loaded().scene().splats() == null ? "Bouncing light" : "Ranking splats";
        }
        return compare.mode() == ComparisonView.Mode.HEAT ? "Error: red 1%, yellow 20%" : "";
    }

    private void openDropped() {
        SceneLoadTask running = loading;
        if (running == null) {
            String file = window.input().nextDroppedFile();
            loading = file == null ? null : new SceneLoadTask(source.afterDropping(file), progress);
        } else if (running.isDone()) {
            loading = null;
            report(() -> open(running));
        }
    }

    private String open(SceneLoadTask done) {
        LoadedScene loaded = done.await();
        SceneSource from = done.source();
        if ((loaded.scene().splats() == null) != (loaded().scene().splats() == null)) {
            forOtherBackend = done;
            return "Opening " + loaded.scene().name() + " with the other renderer";
        }
        boolean onlyRelit = from.scene().equals(source.scene());
        if (!onlyRelit) {
            saveRecording();
        }
        compare.close();
        run.open(
                loaded,
                new FrameInput(
                        onlyRelit
                                ? cameraController.freeCamera.camera()
                                : loaded.scene().camera(),
                        onlyRelit ? sceneClock.at(now) : 0));
        source = from;
        startBake();
        if (!onlyRelit) {
            sceneClock.restart(now);
            exposureStops = 0;
            cameraController =
                    new CameraController(loaded.scene(), loaded.scene().path());
        }
        int warnings = loaded.warnings().size();
        return "Opened " + loaded.scene().name() + (warnings == 0 ? "" : "; warnings in the terminal: " + warnings);
    }

    private void startBake() {
        stopBake();
        if (Bakes.areAwaitedBy(loaded().scene())) {
            baking = new BakeTask(source.installation().bakes(), loaded().scene(), progress);
        }
    }

    private void showBaked() {
        if (baking != null && baking.isDone()) {
            Stopwatch watch = new Stopwatch();
            compare.close();
            run.session.viewport().replaceBaked(baking.await());
            baking = null;
            run.leaveOut(watch.seconds());
        }
    }

    private void stopBake() {
        if (baking != null) {
            baking.close();
            baking = null;
        }
    }

    private boolean saveRecording() {
        if (!cameraController.isRecording()) {
            return false;
        }
        CameraPath path = cameraController.finishRecording(now);
        report(() -> captures.save(path, loaded()));
        return true;
    }

    /** Says how it went, in the window and in the terminal. What the user can correct does not end the run. */
    private void report(Supplier<String> action) {
        String words;
        try {
            words = action.get();
        } catch (BadInputException | UnavailableException e) {
            words = "warning: " + e.getMessage();
        } catch (OutOfMemoryError e) {
            words = "warning: there is not enough memory for that";
        }
        notices.say(words);
        progress.note(words);
    }

    private LoadedScene loaded() {
        return run.session.scenario().loaded();
    }

    @Override
    public void close() {
        stopBake();
        saveRecording();
        compare.close();
    }
}
