package wattframe.render;

import wattframe.scene.Camera;
import wattframe.scene.CameraPath;

/**
 * Everything beside the levels that decides a frame of a scene.
 *
 * @param time the scene's time in seconds
 */
public record FrameInput(Camera camera, double time) {
    /** Returns the view of a camera when the scene starts. */
    public static FrameInput of(Camera camera) {
        return new FrameInput(camera, 0);
    }

    public static FrameInput along(CameraPath path, double time) {
        return new FrameInput(path.at(time), time);
    }
}
