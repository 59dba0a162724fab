package wattframe.viewer;

import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Scene;
import wattframe.window.Key;

/** Says where the camera is: where the user steers it, or along a path that is being played. It records too. */
final class CameraController {
    private static final double FAST = 4;
    /** One stalled frame must not throw the camera through a wall. */
    private static final double LONGEST_STEP_SECONDS = 0.5;

    final FreeCamera freeCamera;
    private CameraPath path;
    private @Nullable PathRecorder recorder;
    private double playingSince = Double.NaN;
    private boolean repeats;

    /** The path is the one to play until another is recorded. */
    CameraController(Scene scene, CameraPath path) {
        freeCamera = new FreeCamera(scene.camera(), scene.bounds());
        this.path = path;
    }

    boolean isPlaying() {
        return !Double.isNaN(playingSince);
    }

    boolean isTouring() {
        return isPlaying() && repeats;
    }

    boolean isRecording() {
        return recorder != null;
    }

    void play(double now) {
        playingSince = now;
        repeats = false;
        freeCamera.jumpTo(path.at(0));
    }

    /** Plays the path over and over, unless it is a still camera. */
    void tour(double now) {
        play(now);
        repeats = path.seconds() > 0;
    }

    void stopPlaying() {
        playingSince = Double.NaN;
    }

    void startRecording(double now) {
        recorder = new PathRecorder(now, freeCamera.camera());
    }

    CameraPath finishRecording(double now) {
        path = Objects.requireNonNull(recorder).finish(now, freeCamera.camera());
        recorder = null;
        stopPlaying();
        return path;
    }

    /** Moves by the keys that are down, which also takes the camera off a path. */
    void steer(Predicate<Key> isDown, double seconds) {
        int right = axis(isDown, Key.RIGHT, Key.LEFT);
        int up = axis(isDown, Key.UP, Key.DOWN);
        int forward = axis(isDown, Key.FORWARD, Key.BACK);
        if (right != 0 || up != 0 || forward != 0) {
            double travel = Math.min(seconds, LONGEST_STEP_SECONDS) * (isDown.test(Key.FAST) ? FAST : 1);
            stopPlaying();
            freeCamera.move(right * travel, up * travel, forward * travel);
        }
    }

    Camera cameraAt(double now) {
        if (isPlaying()) {
            double time = repeats ? (now - playingSince) % path.seconds() : now - playingSince;
            freeCamera.jumpTo(path.at(time));
            if (time >= path.seconds()) {
                stopPlaying();
            }
        }
        if (recorder != null) {
            recorder.add(now, freeCamera.camera());
        }
        return freeCamera.camera();
    }

    private static int axis(Predicate<Key> isDown, Key positive, Key negative) {
        return (isDown.test(positive) ? 1 : 0) - (isDown.test(negative) ? 1 : 0);
    }
}
