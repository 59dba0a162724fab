package wattframe.asset.assimp;

import java.util.List;
import org.joml.Vector3d;
import org.lwjgl.assimp.AICamera;
import org.lwjgl.assimp.AIScene;
import wattframe.scene.Camera;

/** Finds the cameras that a model's author set up. */
final class AssimpCameras {
    // Assimp gives a Collada camera that has no name an angle of 0.8 degrees.
    private static final double NARROWEST_DEGREES = 1;

    private AssimpCameras() {}

    static List<Camera> perspective(AIScene scene, List<AssimpNode> nodes) {
        // Assimp's angle is half the view for FBX, as its documentation says, and the whole of it for the others.
        boolean halved = AssimpMetadata.text(scene.mMetaData(), "SourceAsset_Format")
                .orElse("")
                .contains("FBX");
        return AssimpArrays.list(scene.mCameras(), AICamera::create).stream()
                .filter(camera -> camera.mOrthographicWidth() == 0)
                .flatMap(camera ->
                        AssimpNode.holderOf(camera.mName(), nodes).map(node -> convert(camera, node, halved)).stream())
                .filter(camera -> camera.forward().isFinite() && camera.verticalFovDegrees() > NARROWEST_DEGREES)
                .toList();
    }

    private static Camera convert(AICamera camera, AssimpNode node, boolean halved) {
        // With no aspect ratio, the angle is the vertical one.
        double aspect = camera.mAspect() > 0 ? camera.mAspect() : 1;
        double verticalFov = 2 * Math.atan(Math.tan(camera.mHorizontalFOV() / (halved ? 1 : 2)) / aspect);
        Vector3d eye = node.position(camera.mPosition());
        return new Camera(eye, node.direction(camera.mLookAt()).add(eye), Math.toDegrees(verticalFov));
    }
}
