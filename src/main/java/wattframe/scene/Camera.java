package wattframe.scene;

import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A viewpoint, upright about +Y. It is in doubles, because a model's own coordinates can be in the millions. */
public record Camera(Vector3dc eye, Vector3dc target, double verticalFovDegrees) {
    /** A view that is chosen for a model holds all of it at this aspect, and at any wider one. */
    public static final double NARROWEST_ASPECT = 4.0 / 3;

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
