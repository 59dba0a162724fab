package wattframe.asset;

import java.util.List;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import wattframe.scene.Camera;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.Sun;

/** What a model file holds, in its own coordinates. Plain values, with no tie to the library that read them. */
public record Model(
        List<Part> parts, List<Lamp> lamps, @Nullable Sun sun, List<Camera> cameras, List<Warning> warnings) {
    /** A mesh on a node. The transform stays in doubles until the model has been brought near the origin. */
    public record Part(Mesh mesh, Material material, Matrix4dc meshToModel) {}

    boolean hasLights() {
        return sun != null || !lamps.isEmpty();
    }
}
