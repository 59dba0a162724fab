package wattframe.session;

import wattframe.asset.LoadedScene;
import wattframe.render.FrameInput;
import wattframe.scene.CameraPath;

/** What every policy is run on: a scene, a path, a duration and a frame rate. */
public record Scenario(LoadedScene loaded, CameraPath path, double seconds, double framesPerSecond, long seed) {
    public FrameInput inputAt(double time) {
        return FrameInput.along(path, time);
    }
}
