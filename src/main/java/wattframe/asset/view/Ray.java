package wattframe.asset.view;

import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Bounds;

/** A half-line. Distances along it are in lengths of its direction, so a transform leaves them as they are. */
record Ray(Vector3fc origin, Vector3fc direction) {
    /** Rounding must not make a ray miss a box that has no thickness. */
    private static final float SLACK = 1.0001f;

    Ray transformed(Matrix4fc transform) {
        return new Ray(
                transform.transformPosition(origin, new Vector3f()),
                transform.transformDirection(direction, new Vector3f()));
    }

    /** Returns the distance at which the ray enters the box, by the slab test, or infinity if it misses. */
    float entryInto(Bounds box) {
        float entry = 0;
        float exit = Float.POSITIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            float inverse = 1 / direction.get(axis);
            float near = ((inverse < 0 ? box.max() : box.min()).get(axis) - origin.get(axis)) * inverse;
            float far = ((inverse < 0 ? box.min() : box.max()).get(axis) - origin.get(axis)) * inverse;
            // A ray in the plane of a face gives a NaN, which these comparisons ignore.
            entry = near > entry ? near : entry;
            exit = far < exit ? far : exit;
        }
        return entry <= exit * SLACK ? entry / SLACK : Float.POSITIVE_INFINITY;
    }

    /** Returns the distance at which a ray that starts in the box leaves it. */
    float exitFrom(Bounds box) {
        float exit = Float.POSITIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            float wall = (direction.get(axis) > 0 ? box.max() : box.min()).get(axis);
            exit = Math.min(exit, Math.abs(wall - origin.get(axis)) / Math.max(1e-6f, Math.abs(direction.get(axis))));
        }
        return exit;
    }
}
