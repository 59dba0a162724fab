package wattframe.session;

import java.util.stream.Stream;
import org.joml.Matrix4d;
import wattframe.asset.LoadedScene;
import wattframe.render.FrameInput;
import wattframe.scene.CameraPath;

/** What every policy is run on: a scene, a path, a duration and a frame rate. */
public record Scenario(LoadedScene loaded, CameraPath path, double seconds, double framesPerSecond, long seed) {
    public FrameInput inputAt(double time) {
        return FrameInput.along(path, time);
    }

    /** Tells results of one path from those of another. It goes by the model's own coordinates. */
    String pathChecksum() {
        Matrix4d worldToModel = loaded.modelToWorld().invert(new Matrix4d());
        return Integer.toHexString(path.transformed(worldToModel).keys().stream()
                .flatMap(key -> Stream.of(
                        key.time(),
                        key.camera().verticalFovDegrees(),
                        key.camera().eye().x(),
                        key.camera().eye().y(),
                        key.camera().eye().z(),
                        key.camera().target().x(),
                        key.camera().target().y(),
                        key.camera().target().z()))
                .map(value -> Math.round(1000 * value))
                .toList()
                .hashCode());
    }
}
