package wattframe.scene;

import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A viewpoint, upright about +Y. It is in doubles, because a model's own coordinates can be in the millions. */
public record Camera(Vector3dc eye, Vector3dc target, double verticalFovDegrees) {
    public Vector3d forward() {
        return target.sub(eye, new Vector3d()).normalize();
    }

    public Camera transformed(Matrix4dc transform) {
        return new Camera(
                transform.transformPosition(eye, new Vector3d()),
                transform.transformPosition(target, new Vector3d()),
                verticalFovDegrees);
    }
}
