package wattframe.scene.trace;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import wattframe.scene.Instance;

/** Finds the nearest triangle along a ray. Any number of threads may use it at once. */
public final class RayCaster {
    private static final float MISS = Float.POSITIVE_INFINITY;

    private final List<Instance> instances;

    /** This has the number of each instance's first triangle. */
    private final int[] firstTriangles;

    private final float[] corners;
    private final Bvh tree;

    public RayCaster(List<Instance> instances) {
        this.instances = instances.stream()
                .filter(each -> each.mesh().triangleCount() > 0)
                .toList();
        firstTriangles = new int[this.instances.size() + 1];
        for (int i = 0; i < this.instances.size(); i++) {
            firstTriangles[i + 1] =
                    firstTriangles[i] + this.instances.get(i).mesh().triangleCount();
        }
        corners = new float[9 * firstTriangles[this.instances.size()]];
        Vector3f corner = new Vector3f();
        int at = 0;
        for (Instance instance : this.instances) {
            for (int index : instance.mesh().indices()) {
                instance.mesh().position(index, corner).mulPosition(instance.transform());
                corners[at++] = corner.x;
                corners[at++] = corner.y;
                corners[at++] = corner.z;
            }
        }
        tree = new Bvh(corners);
    }

    /** Returns null if the ray meets nothing within its reach. The direction is of unit length. */
    public @Nullable Hit cast(Vector3fc origin, Vector3fc direction, float reach) {
        Ray ray = new Ray(origin, direction, reach);
        int[] waiting = new int[Bvh.MOST_DEPTH + 1];
        for (int count = corners.length > 0 ? 1 : 0; count > 0; ) {
            int node = waiting[--count];
            int first = tree.links[2 * node];
            int triangles = tree.links[2 * node + 1];
            for (int i = 0; i < triangles; i++) {
                ray.meet(corners, tree.order[first + i]);
            }
            if (triangles == 0) {
                float toFirst = ray.entry(tree.boxes, 6 * first);
                float toSecond = ray.entry(tree.boxes, 6 * first + 6);
                int nearer = toFirst <= toSecond ? 0 : 1;
                if (toFirst < MISS && toSecond < MISS) {
                    waiting[count++] = first + 1 - nearer;
                }
                if (toFirst < MISS || toSecond < MISS) {
                    waiting[count++] = first + nearer;
                }
            }
        }
        return ray.triangle < 0 ? null : hit(ray, origin, direction);
    }

    private Hit hit(Ray ray, Vector3fc origin, Vector3fc direction) {
        int found = Arrays.binarySearch(firstTriangles, ray.triangle);
        int place = found >= 0 ? found : -found - 2;
        Instance instance = instances.get(place);
        int at = 9 * ray.triangle;
        Vector3f normal = new Vector3f(
                        corners[at + 3] - corners[at],
                        corners[at + 4] - corners[at + 1],
                        corners[at + 5] - corners[at + 2])
                .cross(
                        corners[at + 6] - corners[at],
                        corners[at + 7] - corners[at + 1],
                        corners[at + 8] - corners[at + 2])
                .normalize();
        boolean facesAway = normal.dot(direction) > 0;
        return new Hit(
                instance,
                ray.triangle - firstTriangles[place],
                ray.u,
                ray.v,
                ray.reach,
                origin.fma(ray.reach, direction, new Vector3f()),
                facesAway ? normal.negate() : normal,
                facesAway != instance.isMirrored() && !instance.material().doubleSided());
    }

    /** A ray, and the nearest triangle that it has met so far. */
    private static final class Ray {
        final float x;
        final float y;
        final float z;
        final Vector3f along;
        final Vector3f inverse;
        float reach;
        int triangle = -1;
        float u;
        float v;

        Ray(Vector3fc origin, Vector3fc direction, float reach) {
            x = origin.x();
            y = origin.y();
            z = origin.z();
            along = new Vector3f(direction);
            // An infinity would make NaN of a box whose side the ray lies in.
            inverse = new Vector3f(1).div(direction).min(new Vector3f(1e20f)).max(new Vector3f(-1e20f));
            this.reach = reach;
        }

        /** Returns how far away the ray enters a box, if it does within its reach. */
        float entry(float[] boxes, int at) {
            float nearX = (boxes[inverse.x < 0 ? at + 3 : at] - x) * inverse.x;
            float nearY = (boxes[inverse.y < 0 ? at + 4 : at + 1] - y) * inverse.y;
            float nearZ = (boxes[inverse.z < 0 ? at + 5 : at + 2] - z) * inverse.z;
            float farX = (boxes[inverse.x < 0 ? at : at + 3] - x) * inverse.x;
            float farY = (boxes[inverse.y < 0 ? at + 1 : at + 4] - y) * inverse.y;
            float farZ = (boxes[inverse.z < 0 ? at + 2 : at + 5] - z) * inverse.z;
            float near = Math.max(nearX, Math.max(nearY, nearZ));
            float far = 1.00001f * Math.min(farX, Math.min(farY, farZ));
            return near <= far && far >= 0 && near <= reach ? near : MISS;
        }

        /** This is the test of Moller and Trumbore 1997, with a little slack so that no ray slips between two. */
        void meet(float[] corners, int candidate) {
            int at = 9 * candidate;
            float sideX = corners[at + 3] - corners[at];
            float sideY = corners[at + 4] - corners[at + 1];
            float sideZ = corners[at + 5] - corners[at + 2];
            float otherX = corners[at + 6] - corners[at];
            float otherY = corners[at + 7] - corners[at + 1];
            float otherZ = corners[at + 8] - corners[at + 2];
            float fromX = x - corners[at];
            float fromY = y - corners[at + 1];
            float fromZ = z - corners[at + 2];
            float px = along.y * otherZ - along.z * otherY;
            float py = along.z * otherX - along.x * otherZ;
            float pz = along.x * otherY - along.y * otherX;
            float qx = fromY * sideZ - fromZ * sideY;
            float qy = fromZ * sideX - fromX * sideZ;
            float qz = fromX * sideY - fromY * sideX;
            float scale = 1 / (sideX * px + sideY * py + sideZ * pz);
            float first = (fromX * px + fromY * py + fromZ * pz) * scale;
            float second = (along.x * qx + along.y * qy + along.z * qz) * scale;
            float distance = (otherX * qx + otherY * qy + otherZ * qz) * scale;
            if (first >= -1e-5f && second >= -1e-5f && first + second <= 1.00001f && distance > 0 && distance < reach) {
                reach = distance;
                triangle = candidate;
                u = first;
                v = second;
            }
        }
    }
}
