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

    /** Returns the unit ray through a point of the picture, given in half heights from its centre, right and up. */
    public Vector3d rayThrough(double x, double y) {
        Vector3d forward = forward();
        Vector3d right = new Vector3d(-1, 0, 0).rotateY(Math.atan2(forward.x, forward.z));
        double spread = Math.tan(Math.toRadians(verticalFovDegrees / 2));
        return right.cross(forward, new Vector3d()).mul(spread * y).fma(spread * x, right).add(forward).normalize();
    }
}
