package wattframe.render;

import wattframe.scene.Camera;
import wattframe.scene.CameraPath;

/**
 * Everything beside the levels that decides a frame of a scene.
 *
 * @param time the scene's time in seconds
 * @param exposureStops added to the scene's own exposure
 */
public record FrameInput(Camera camera, double time, double exposureStops) {
    public FrameInput(Camera camera, double time) {
        this(camera, time, 0);
    }

    /** Returns the view of a camera when the scene starts. */
    public static FrameInput of(Camera camera) {
        return new FrameInput(camera, 0);
    }

    public static FrameInput along(CameraPath path, double time) {
        return new FrameInput(path.at(time), time);
    }
}
