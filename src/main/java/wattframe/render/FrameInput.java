package wattframe.render;

import wattframe.scene.Camera;
import wattframe.scene.CameraPath;

/**
 * Everything beside the levels that decides a frame of a scene.
 *
 * @param time the scene's time in seconds
 * @param exposureStops added to the scene's own exposure
 */
public record FrameInput(Camera camera, double time, double exposureStops, LensShift shift) {
    public FrameInput(Camera camera, double time, double exposureStops) {
        this(camera, time, exposureStops, LensShift.NONE);
    }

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

    public FrameInput at(double otherTime) {
        return new FrameInput(camera, otherTime, exposureStops, shift);
    }

    /** Adds to the lens shift. */
    public FrameInput shifted(double right, double up) {
        return new FrameInput(
                camera, time, exposureStops, new LensShift((float) (shift.right() + right), (float) (shift.up() + up)));
    }

    public boolean equalsButForTime(FrameInput other) {
        return equals(other.at(time));
    }
}
