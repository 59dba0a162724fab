package wattframe.asset.view;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Instance;
import wattframe.scene.Mesh;

/** A triangle in world space. */
record Triangle(Vector3fc a, Vector3fc b, Vector3fc c) {
    static Triangle of(Instance instance, int index) {
        return new Triangle(
                corner(instance, 3 * index), corner(instance, 3 * index + 1), corner(instance, 3 * index + 2));
    }

    static Stream<Triangle> allOf(Instance instance) {
        return IntStream.range(0, instance.mesh().triangleCount()).mapToObj(i -> of(instance, i));
    }

    Vector3f centre() {
        return a.add(b, new Vector3f()).add(c).div(3);
    }

    /** Returns the normal of its counter-clockwise side, as long as twice its area. */
    Vector3f areaVector() {
        return b.sub(a, new Vector3f()).cross(c.sub(a, new Vector3f()));
    }

    /** Returns the unit normal of its counter-clockwise side. */
    Vector3f normal() {
        return areaVector().normalize();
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

    /** Returns the greatest dot product of a corner with the direction. */
    float support(Vector3fc direction) {
        return Math.max(a.dot(direction), Math.max(b.dot(direction), c.dot(direction)));
    }

    private static Vector3f corner(Instance instance, int index) {
        Mesh mesh = instance.mesh();
        return instance.transform().transformPosition(mesh.position(mesh.indices()[index], new Vector3f()));
    }
}
