package wattframe.render.mesh.gpu;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Bounds;
import wattframe.scene.Mesh;

/**
 * Triangles in small groups that lie together and face alike, so that most of what is out of view, facing away or in
 * another's shadow is dropped before any vertex is shaded.
 *
 * @param indices cluster after cluster; within one they keep their vertex-cache order
 */
public record Clusters(int[] indices, List<Cluster> list) {
    private static final int MAX_TRIANGLES = 192;
    private static final int GRID_BITS = 9;
    private static final int CODE_SHIFT = 32;

    /**
     * One group of triangles, in the model's coordinates.
     *
     * @param facing the axis of a cone around the triangles' normals
     * @param spread the sine of that cone's half angle; one if it is no narrower than a hemisphere
     */
    public record Cluster(
            int start,
            int end,
            Bounds bounds,
            Vector3fc centre,
            float radius,
            Vector3fc facing,
            float spread,
            float area) {
        /** Returns whether the eye is behind every triangle. */
        public boolean facesAwayFrom(Vector3fc eye) {
            return facing.dot(centre) - facing.dot(eye) > spread * (centre.distance(eye) + radius) + radius;
        }

        Cluster movedBy(int indices) {
            return new Cluster(start + indices, end + indices, bounds, centre, radius, facing, spread, area);
        }

        public boolean mostlyFacesAwayFrom(Vector3fc eye) {
            return spread < 1 && facing.dot(centre) > facing.dot(eye);
        }
    }

    /** Returns the triangles as one cluster, in their own order. */
    static Clusters whole(Mesh mesh, int[] indices) {
        return new Clusters(indices, List.of(describe(mesh, indices, 0, indices.length)));
    }

    public static Clusters of(Mesh mesh, int[] indices) {
        if (indices.length <= 3 * MAX_TRIANGLES) {
            return whole(mesh, indices);
        }
        Clusters clusters = new Clusters(new int[indices.length], new ArrayList<>());
        long[] keys = keys(mesh, indices);
        Arrays.sort(keys);
        clusters.split(mesh, indices, keys, 0, keys.length);
        return clusters;
    }

    /** Returns, for each triangle, the side of a cube that it faces, its place along a Morton curve, and its number. */
    private static long[] keys(Mesh mesh, int[] indices) {
        Vector3fc low = mesh.bounds().min();
        float cellsPerUnit = ((1 << GRID_BITS) - 1)
                / Math.max(Float.MIN_NORMAL, mesh.bounds().diagonal());
        long[] keys = new long[indices.length / 3];
        Vector3f corner = new Vector3f();
        Vector3f normal = new Vector3f();
        for (int triangle = 0; triangle < keys.length; triangle++) {
            faceNormal(mesh, indices, 3 * triangle, normal, corner);
            int axis = normal.maxComponent();
            long code = 2L * axis + (normal.get(axis) < 0 ? 1 : 0);
            mesh.position(indices[3 * triangle], corner).sub(low).mul(cellsPerUnit);
            for (int bit = GRID_BITS - 1; bit >= 0; bit--) {
                code = 8 * code + 4 * bitOf(corner.x, bit) + 2 * bitOf(corner.y, bit) + bitOf(corner.z, bit);
            }
            keys[triangle] = code << CODE_SHIFT | triangle;
        }
        return keys;
    }

    private static long bitOf(float cell, int bit) {
        return (((int) cell) >> bit) & 1;
    }

    // Cutting where the highest bit changes, and not in the middle, keeps each part within one cell.
    private void split(Mesh mesh, int[] source, long[] keys, int from, int to) {
        if (to - from > MAX_TRIANGLES) {
            long bit = Long.highestOneBit(keys[from] ^ keys[to - 1]);
            int found = Arrays.binarySearch(keys, from, to, keys[to - 1] & -bit);
            int cut = found < 0 ? -found - 1 : found;
            split(mesh, source, keys, from, cut);
            split(mesh, source, keys, cut, to);
            return;
        }
        for (int i = from; i < to; i++) {
            keys[i] &= (1L << CODE_SHIFT) - 1;
        }
        Arrays.sort(keys, from, to);
        for (int i = from; i < to; i++) {
            System.arraycopy(source, 3 * (int) keys[i], indices, 3 * i, 3);
        }
        list.add(describe(mesh, indices, 3 * from, 3 * to));
    }

    private static Cluster describe(Mesh mesh, int[] indices, int start, int end) {
        Vector3f low = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f high = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f facing = new Vector3f();
        Vector3f normal = new Vector3f();
        Vector3f point = new Vector3f();
        for (int i = start; i < end; i++) {
            low.min(mesh.position(indices[i], point));
            high.max(point);
        }
        float area = 0;
        for (int i = start; i < end; i += 3) {
            area += areaVector(mesh, indices, i, normal, point).length() / 2;
            facing.add(unit(normal));
        }
        float leastCos = unit(facing).lengthSquared();
        for (int i = start; i < end; i += 3) {
            if (faceNormal(mesh, indices, i, normal, point).lengthSquared() > 0) {
                leastCos = Math.min(leastCos, normal.dot(facing));
            }
        }
        Bounds bounds = new Bounds(low, high);
        float spread = leastCos > 0 ? (float) Math.sqrt(Math.max(0, 1 - leastCos * leastCos)) : 1;
        return new Cluster(start, end, bounds, bounds.centre(), bounds.diagonal() / 2, facing, spread, area);
    }

    /** Returns a unit normal, or zero for a triangle with no area. */
    private static Vector3f faceNormal(Mesh mesh, int[] indices, int first, Vector3f into, Vector3f scratch) {
        return unit(areaVector(mesh, indices, first, into, scratch));
    }

    /** Returns a triangle's normal, as long as twice its area. */
    static Vector3f areaVector(Mesh mesh, int[] indices, int first, Vector3f into, Vector3f scratch) {
        mesh.position(indices[first], scratch);
        float x = scratch.x;
        float y = scratch.y;
        float z = scratch.z;
        mesh.position(indices[first + 1], into).sub(x, y, z);
        return into.cross(mesh.position(indices[first + 2], scratch).sub(x, y, z));
    }

    private static Vector3f unit(Vector3f vector) {
        return vector.normalize().isFinite() ? vector : vector.zero();
    }
}
