package wattframe.asset;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Instance;

/** A triangle in world space. */
record Triangle(Vector3fc a, Vector3fc b, Vector3fc c) {
    static Stream<Triangle> allOf(Instance instance) {
        return IntStream.range(0, instance.mesh().triangleCount())
                .mapToObj(i -> new Triangle(
                        corner(instance, 3 * i), corner(instance, 3 * i + 1), corner(instance, 3 * i + 2)));
    }

    Vector3f centre() {
        return a.add(b, new Vector3f()).add(c).div(3);
    }

    /** Returns the normal of its counter-clockwise side, as long as twice its area. */
    Vector3f areaVector() {
        return b.sub(a, new Vector3f()).cross(c.sub(a, new Vector3f()));
    }

    /** Returns the distance along the ray, which is infinite if it misses. */
    float distanceAlong(Vector3fc origin, Vector3fc direction) {
        float distance = Intersectionf.intersectRayTriangle(origin, direction, a, b, c, Float.MIN_NORMAL);
        return distance > 0 ? distance : Float.POSITIVE_INFINITY;
    }

    float distanceTo(Vector3fc point) {
        Vector3f closest = new Vector3f();
        Intersectionf.findClosestPointOnTriangle(a, b, c, point, closest);
        return closest.distance(point);
    }

    /** Tests cheaply, axis by axis, and is never wrong when it says no. */
    boolean mayBeWithin(float distance, Vector3fc point) {
        return reaches(a.x(), b.x(), c.x(), point.x(), distance)
                && reaches(a.y(), b.y(), c.y(), point.y(), distance)
                && reaches(a.z(), b.z(), c.z(), point.z(), distance);
    }

    private static boolean reaches(float a, float b, float c, float point, float distance) {
        return Math.min(a, Math.min(b, c)) <= point + distance && Math.max(a, Math.max(b, c)) >= point - distance;
    }

    private static Vector3f corner(Instance instance, int index) {
        float[] positions = instance.mesh().positions();
        int at = 3 * instance.mesh().indices()[index];
        return instance.transform()
                .transformPosition(positions[at], positions[at + 1], positions[at + 2], new Vector3f());
    }
}
