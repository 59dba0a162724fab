package wattframe.viewer;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wattframe.asset.LoadedScene;
import wattframe.engine.FrameRecord;
import wattframe.engine.Refiner;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.render.FrameInput;
import wattframe.render.foveation.Foveator;
import wattframe.scene.CameraPath;
import wattframe.task.BadInputException;
import wattframe.task.UnavailableException;
import wattframe.viewer.hud.Divider;
import wattframe.viewer.hud.Hud;
import wattframe.viewer.hud.WattScale;
import wattframe.viewer.ui.Widgets;
import wattframe.window.Input;
import wattframe.window.Key;
import wattframe.window.Pointer;
import wattframe.window.Window;

/** The window's widgets and camera, and what each key does to them. It draws no frame itself. */
final class ViewerUi implements AutoCloseable {
    final ComparisonView compare;
    final SceneTasks tasks;
    final ViewState view;
    private final Window window;
    private final InteractiveRun run;
    private final BudgetSlider budget;
    private final PanelState panelState;
    private final Panel panel;
    private final CaptureSaver captures;
    private final Notices notices = new Notices();
    private final DragHandler drag;
    private final boolean gazeFollowsPointer;
    private @Nullable SceneLoadTask forOtherBackend;
    private boolean showsKeys;
    private int screenshotPresses;
    private boolean screenshotHasPanel;
    private boolean quitting;

    ViewerUi(Window window, InteractiveRun run, RunOptions options, PanelState panelState) {
        this.panelState = panelState;
        this.window = window;
        this.run = run;
        gazeFollowsPointer = options.gazeFollowsPointer();
        compare = new ComparisonView(run.session.viewport());
        view = new ViewState(loaded().scene(), run.session.scenario().path());
        tasks = new SceneTasks(run, options.source());
        budget = new BudgetSlider(
                WattScale.spanning(run.session.policies().restingWatts(), run.wattsAtMax()), run.controls);
        panel = new Panel(run, budget, new ControlsTab(run, view, tasks, compare), panelState);
        captures = new CaptureSaver(
                options.out() == null ? Path.of("") : options.out().path());
        if (options.goals().minFramesPerSecond() == null) {
            run.controls.letFloorFollowRate();
        }
        drag = new DragHandler(window.input());
        if (options.tours()) {
            view.toggleTour();
        } else if (options.path() != null) {
            view.play();
        }
        // A key that was pressed while the scene loaded does not end the tour.
        window.input().takeAnyKey();
        notices.say(panelState.isShown ? "H shows the keys." : "H shows the keys, and F1 the panel.");
        tasks.start(options.source());
    }

    boolean isQuitting() {
        return quitting || forOtherBackend != null || window.input().wantsToClose();
    }

    /** Returns the scene that ended this run because another renderer must draw it, if one did. */
    @Nullable
    SceneLoadTask forOtherBackend() {
        return forOtherBackend;
    }

    /** While it does, time stands still for the camera and the scene. */
    boolean wantsScreenshot() {
        return screenshotPresses > 0;
    }

    boolean isImpatient() {
        return screenshotPresses > 1;
    }

    /** Changes whenever the widgets must be drawn again at once, other than for the pointer over the panel. */
    List<Object> appearance(StillPicture still) {
        SceneLoadTask loading = tasks.loading();
        return List.of(
                List.of(
                        notices.message(),
                        status(still),
                        panelState.isShown,
                        showsKeys,
                        compare.mode(),
                        compare.divider()),
                loading == null ? "" : loading.progress.title() + loading.progress.share());
    }

    /**
     * Acts on the input that was last polled.
     *
     * @param elapsed the time since the last call
     * @param step how long a key that is down has been so
     */
    FrameInput update(double elapsed, double step, boolean overPanel, Size size) {
        view.advance(wantsScreenshot() ? 0 : elapsed);
        Input input = window.input();
        boolean endsTour = input.takeAnyKey() && view.camera().isTouring();
        for (Key key = input.nextPress(); key != null; key = input.nextPress()) {
            press(key);
        }
        if (endsTour) {
            view.camera().stopPlaying();
        }
        followTasks();
        CameraController camera = view.camera();
        drag.follow(camera, compare, overPanel, size.aspect());
        if (input.wheel() != 0 && !overPanel) {
            camera.freeCamera.wheel(input.wheel());
            if (!camera.freeCamera.orbits()) {
                notices.say(Decimal.format("Speed x%.2f", camera.freeCamera.pace()));
            }
        }
        camera.steer(input::isDown, step);
        double covered = panelState.isShown ? Panel.shareOfWidth(size, window.density()) : 0;
        aimGaze(covered);
        return Framing.besidePanel(view.input(), covered, size.aspect());
    }

    private void aimGaze(double covered) {
        Foveator foveator = run.session.foveator();
        Pointer pointer = window.input().pointer();
        foveator.lookAt(
                gazeFollowsPointer && pointer.hasBeenSeen()
                        ? foveator.gaze().at(pointer.x(), pointer.y())
                        : foveator.gaze().at((1 + covered) / 2, 0.5));
    }

    /** A screenshot has the panel if that is shown, and nothing that passes. */
    void drawWidgets(Widgets widgets, StillPicture still, boolean forScreenshot) {
        FrameRecord last = run.last();
        if (compare.isSplit()) {
            Divider.draw(widgets, compare.divider(), "Live", compare.mode().label);
        }
        if (last != null) {
            Hud hud =
                    still.describe(Hud.of(run.session.renderer().backend(), run.telemetry, run.controls.goal(), last));
            if (forScreenshot ? screenshotHasPanel : panelState.isShown) {
                panel.draw(widgets, hud, still.reason(last.decision().reason()));
            } else if (!forScreenshot) {
                hud.draw(widgets, budget.scale());
            }
        }
        if (showsKeys) {
            Notices.drawKeys(widgets);
        }
        if (!forScreenshot) {
            SceneLoadTask loading = tasks.loading();
            if (loading != null) {
                Notices.drawLoading(widgets, "Opening", loading.progress);
            }
            Notices.drawStatus(widgets, status(still));
            notices.drawMessage(widgets, panelState.isShown ? Panel.WIDTH : 0);
        }
    }

    void saveScreenshot(Image picture) {
        screenshotPresses = 0;
        captures.saveLater(picture, loaded());
    }

    private void press(Key key) {
        CameraController camera = view.camera();
        switch (key) {
            case QUIT -> {
                quitting = !showsKeys;
                showsKeys = false;
            }
            case HELP -> showsKeys = !showsKeys;
            case PANEL -> panelState.isShown = !panelState.isShown;
            case FULLSCREEN -> window.toggleFullscreen();
            case SCREENSHOT -> {
                screenshotPresses++;
                screenshotHasPanel = panelState.isShown;
            }
            case COMPARE -> compare.setMode(compare.mode().next());
            case LESS, MORE -> {
                budget.step(key == Key.MORE ? 1 : -1);
                double watts = run.controls.goal().budgetWatts();
                notices.say(Double.isFinite(watts) ? "Budget " + Hud.watts(watts) : "No budget");
            }
            case ORBIT -> {
                camera.freeCamera.toggleOrbit();
                notices.say(camera.freeCamera.orbits() ? "Orbiting" : "Flying");
            }
            case FRAME -> {
                camera.stopPlaying();
                camera.freeCamera.frame(run.session.viewport().size().aspect());
            }
            case HOME -> view.goHome();
            case RECORD -> {
                if (!saveRecording()) {
                    camera.startRecording(view.now());
                }
            }
            case PLAY -> {
                saveRecording();
                if (camera.isPlaying()) {
                    camera.stopPlaying();
                } else {
                    view.play();
                }
            }
            case TOUR -> view.toggleTour();
            case PAUSE -> togglePause();
            case DARKER, BRIGHTER -> {
                view.stepExposure(key == Key.BRIGHTER ? 1 : -1);
                notices.say(Decimal.format("Exposure %+.1f", view.totalExposureStops()));
            }
            default -> {}
        }
    }

    private void togglePause() {
        if (view.canAnimate()) {
            view.togglePause();
        } else {
            notices.say("Nothing in this scene moves.");
        }
    }

    private String status(StillPicture still) {
        CameraController camera = view.camera();
        if (wantsScreenshot()) {
            return "Screenshot: " + still.samples() + " of " + Refiner.SAMPLES + "; F12 saves now";
        }
        if (camera.isRecording()) {
            return "Recording; R saves";
        }
        if (!tasks.status().isEmpty()) {
            return tasks.status();
        }
        if (camera.isPlaying()) {
            return camera.isTouring() ? "Any key takes over" : "Playing; P stops";
        }
        if (compare.mode() == ComparisonView.Mode.HEAT) {
            return "Off the best by: red 1%, yellow 20%";
        }
        return view.isPaused() && view.canAnimate() ? "Paused; Space goes on" : "";
    }

    private void followTasks() {
        for (String file = window.input().nextDroppedFile();
                file != null;
                file = window.input().nextDroppedFile()) {
            tasks.request(file);
        }
        SceneLoadTask done = tasks.takeLoaded();
        if (done != null) {
            report(() -> open(done));
        }
        tasks.applyFinished(compare::close);
        captures.takeSaved(false).forEach(this::report);
    }

    private String open(SceneLoadTask done) {
        LoadedScene loaded = done.await();
        if ((loaded.scene().splats() == null) != (loaded().scene().splats() == null)) {
            forOtherBackend = done;
            return "Opening " + loaded.scene().name() + " with the other renderer";
        }
        SceneSource from = tasks.source();
        boolean onlyRelit = tasks.isRelighting(done);
        if (!onlyRelit) {
            saveRecording();
        }
        compare.close();
        tasks.close();
        try {
            run.open(
                    loaded,
                    onlyRelit ? view.input() : FrameInput.of(loaded.scene().camera()));
            from = done.source();
            if (!onlyRelit) {
                view.open(loaded.scene());
            }
        } finally {
            tasks.start(from);
        }
        int warnings = loaded.warnings().size();
        return "Opened " + loaded.scene().name() + (warnings == 0 ? "" : "; warnings in the terminal: " + warnings);
    }

    private boolean saveRecording() {
        if (!view.camera().isRecording()) {
            return false;
        }
        CameraPath path = view.camera().finishRecording(view.now());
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
        run.session.progress().note(words);
    }

    private LoadedScene loaded() {
        return run.session.scenario().loaded();
    }

    @Override
    public void close() {
        tasks.close();
        saveRecording();
        captures.takeSaved(true).forEach(this::report);
        compare.close();
    }
}
