package wattframe.viewer;

import static org.joml.Math.clamp;

import wattframe.asset.SceneOptions;
import wattframe.render.FrameInput;
import wattframe.scene.CameraPath;
import wattframe.scene.Scene;

/** What the user is looking at: the camera, the scene's time and the exposure. */
final class ViewState {
    private static final double EXPOSURE_STEP = 0.5;

    private final SceneClock sceneClock = new SceneClock();
    private Scene scene;
    private CameraController camera;
    private double now;
    private double exposureStops;

    ViewState(Scene scene, CameraPath path) {
        this.scene = scene;
        camera = new CameraController(scene, path);
    }

    CameraController camera() {
        return camera;
    }

    double now() {
        return now;
    }

    void advance(double seconds) {
        now += seconds;
    }

    FrameInput input() {
        return new FrameInput(camera.cameraAt(now), sceneClock.at(now), exposureStops);
    }

    /** Goes to the start of another scene. A tour goes on there. */
    void open(Scene next) {
        boolean tours = camera.isTouring();
        scene = next;
        camera = new CameraController(next, next.path());
        sceneClock.restart(now);
        exposureStops = 0;
        if (tours) {
            toggleTour();
        }
    }

    void goHome() {
        camera.stopPlaying();
        camera.freeCamera.jumpTo(scene.camera());
    }

    /** The scene's time starts again, so that the flight meets the same poses as in a benchmark. */
    void play() {
        sceneClock.restart(now);
        camera.play(now);
    }

    void toggleTour() {
        if (camera.isPlaying()) {
            camera.stopPlaying();
        } else {
            camera.tour(now);
        }
    }

    boolean canAnimate() {
        return scene.moves();
    }

    boolean isPaused() {
        return sceneClock.isPaused();
    }

    void togglePause() {
        sceneClock.togglePause(now);
    }

    /** Returns the scene's own stops with the user's. */
    double totalExposureStops() {
        return scene.lighting().exposureStops() + exposureStops;
    }

    void stepExposure(int steps) {
        if (steps != 0) {
            double total = totalExposureStops() + steps * EXPOSURE_STEP;
            exposureStops = clamp(-SceneOptions.MOST_STOPS, SceneOptions.MOST_STOPS, total)
                    - scene.lighting().exposureStops();
        }
    }
}
