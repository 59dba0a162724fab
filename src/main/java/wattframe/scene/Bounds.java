package wattframe.scene;

import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An axis-aligned box. */
public record Bounds(Vector3fc min, Vector3fc max) {
    /** Returns the box around packed x, y, z triples. */
    public static Bounds around(float[] positions) {
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f point = new Vector3f();
        for (int i = 0; i < positions.length; i += 3) {
            point.set(positions[i], positions[i + 1], positions[i + 2]);
            min.min(point);
            max.max(point);
        }
        return new Bounds(min, max);
    }

    public Bounds union(Bounds other) {
        return new Bounds(min.min(other.min, new Vector3f()), max.max(other.max, new Vector3f()));
    }

    public Bounds grownBy(float margin) {
        return new Bounds(
                min.sub(margin, margin, margin, new Vector3f()), max.add(margin, margin, margin, new Vector3f()));
    }

    public Bounds transformed(Matrix4fc transform) {
        Vector3f low = new Vector3f();
        Vector3f high = new Vector3f();
        transform.transformAab(min, max, low, high);
        return new Bounds(low, high);
    }

    public Vector3f centre() {
        return min.add(max, new Vector3f()).mul(0.5f);
    }

    public float diagonal() {
        return min.distance(max);
    }

    /** Returns the corner whose index has bit 0, 1 or 2 set where it takes the greatest x, y or z. */
    public Vector3f corner(int index, Vector3f into) {
        return into.set(
                (index & 1) == 0 ? min.x() : max.x(),
                (index & 2) == 0 ? min.y() : max.y(),
                (index & 4) == 0 ? min.z() : max.z());
    }

    /** Returns the distance, which is zero for a point inside. */
    public float distanceTo(Vector3fc point) {
        return Vector3f.length(
                Math.max(0, Math.max(min.x() - point.x(), point.x() - max.x())),
                Math.max(0, Math.max(min.y() - point.y(), point.y() - max.y())),
                Math.max(0, Math.max(min.z() - point.z(), point.z() - max.z())));
    }
}
