package wattframe.asset;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The triangles around a camera, picked out once so that many paths can be tried against them. */
record NearbySurfaces(List<Triangle> triangles) {
    /** Returns the distance to the nearest surface, or {@code limit} if none is nearer. */
    float distanceTo(Vector3fc point, float limit) {
        float nearest = limit;
        for (Triangle triangle : triangles) {
            if (triangle.mayBeWithin(nearest, point)) {
                float distance = triangle.distanceTo(point);
                // Math.min would pass on the NaN that a triangle with no area may give.
                nearest = distance < nearest ? distance : nearest;
            }
        }
        return nearest;
    }

    /** Returns whether a walk through the points keeps its distance, and has no step long enough to cross a surface. */
    boolean areClearOf(List<Vector3f> walk, float clearance) {
        for (int i = 1; i < walk.size(); i++) {
            float needed = Math.max(clearance, walk.get(i).distance(walk.get(i - 1)));
            if (distanceTo(walk.get(i), needed) < needed) {
                return false;
            }
        }
        return true;
    }
}
