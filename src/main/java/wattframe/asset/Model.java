package wattframe.asset;

import java.util.List;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import wattframe.scene.Camera;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.Motion;
import wattframe.scene.Sun;
import wattframe.scene.animation.Clip;
import wattframe.scene.animation.Node;

/**
 * What a model file holds, in its own coordinates. Plain values, with no tie to the library that read them.
 *
 * @param nodes the hierarchy that the clips move; empty if there are none
 */
public record Model(
        List<Part> parts,
        List<Lamp> lamps,
        @Nullable Sun sun,
        List<Camera> cameras,
        List<Node> nodes,
        List<Clip> clips,
        List<Warning> warnings) {
    /**
     * A mesh on a node, at rest. The transform stays in doubles until the model has been brought near the origin.
     *
     * @param motion null if the model has no clips
     */
    public record Part(
            Mesh mesh,
            Material material,
            Matrix4dc meshToModel,
            @Nullable Motion motion) {}

    boolean hasLights() {
        return sun != null || !lamps.isEmpty();
    }
}
