package wattframe.asset.view;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Bounds;
import wattframe.scene.Instance;
import wattframe.scene.trace.Directions;

/** A coarse picture of where a scene is solid, for the thousands of rays that choosing a room's light takes. */
final class VoxelGrid {
    private static final int LONGEST_SIDE = 144;
    private static final byte SHEER = 1;
    private static final byte SOLID = 2;

    final Bounds bounds;
    final float cellSize;
    private final int[] sides = new int[3];
    private final byte[] cells;

    VoxelGrid(List<Instance> instances, Bounds bounds) {
        this.bounds = bounds;
        Vector3f extent = bounds.max().sub(bounds.min(), new Vector3f());
        cellSize = extent.get(extent.maxComponent()) / LONGEST_SIDE;
        Arrays.setAll(sides, axis -> (int) (extent.get(axis) / cellSize) + 1);
        cells = new byte[sides[0] * sides[1] * sides[2]];
        instances.forEach(this::add);
    }

    /** Returns the length of a side in cells. */
    int side(int axis) {
        return sides[axis];
    }

    boolean isSolid(int x, int y, int z) {
        return cells[(z * sides[1] + y) * sides[0] + x] == SOLID;
    }

    /** Returns the distance to the first surface along a unit direction, or infinity if there is none. */
    float distanceAlong(Vector3fc origin, Vector3fc direction) {
        return march(origin, direction, SHEER);
    }

    /** Returns the distance to the first surface, or to the bounds. */
    float free(Vector3fc origin, Vector3fc direction) {
        return Math.min(new Ray(origin, direction).exitFrom(bounds), distanceAlong(origin, direction));
    }

    /** Returns the lengths of the rays that hit something. */
    double[] distancesAround(Vector3fc point) {
        return Directions.sphere()
                .mapToDouble(ray -> distanceAlong(point, ray))
                .filter(Double::isFinite)
                .toArray();
    }

    /** Glass and light panels are no obstacle. */
    boolean seesSun(Vector3fc point, Vector3fc towardSun) {
        return Float.isInfinite(march(point, towardSun, SOLID));
    }

    private float march(Vector3fc origin, Vector3fc direction, byte least) {
        float reach = bounds.distanceTo(origin) + bounds.diagonal();
        float step = Math.max(0.4f * cellSize, reach / 4096);
        // The first cell is passed over: it may hold the very surface that the ray leaves.
        for (float t = cellSize; t < reach; t += step) {
            int cell = cellAt(
                    origin.x() + t * direction.x(), origin.y() + t * direction.y(), origin.z() + t * direction.z());
            if (cell >= 0 && cells[cell] >= least) {
                return t;
            }
        }
        return Float.POSITIVE_INFINITY;
    }

    private void add(Instance instance) {
        byte kind = instance.blocksLight() ? SOLID : SHEER;
        Vector3f a = new Vector3f();
        Vector3f b = new Vector3f();
        Vector3f c = new Vector3f();
        for (int first = 0; first < instance.mesh().indices().length; first += 3) {
            corner(instance, first, a);
            corner(instance, first + 1, b).sub(a);
            corner(instance, first + 2, c).sub(a);
            fill(a, b, c, kind);
        }
    }

    private void fill(Vector3fc corner, Vector3fc side, Vector3fc otherSide, byte kind) {
        int along = 1 + (int) (2 * side.length() / cellSize);
        int across = 1 + (int) (2 * otherSide.length() / cellSize);
        for (int i = 0; i <= along; i++) {
            float u = (float) i / along;
            for (int j = 0; j * along <= (along - i) * across; j++) {
                float v = (float) j / across;
                int cell = cellAt(
                        corner.x() + u * side.x() + v * otherSide.x(),
                        corner.y() + u * side.y() + v * otherSide.y(),
                        corner.z() + u * side.z() + v * otherSide.z());
                if (cell >= 0 && cells[cell] < kind) {
                    cells[cell] = kind;
                }
            }
        }
    }

    private static Vector3f corner(Instance instance, int index, Vector3f into) {
        return instance.mesh().position(instance.mesh().indices()[index], into).mulPosition(instance.transform());
    }

    /** Returns the cell's index, which is negative outside the grid. */
    private int cellAt(float x, float y, float z) {
        // The slack keeps a wall that lies exactly on the bounds from rounding its way out.
        float i = (x - bounds.min().x()) / cellSize + 1e-3f;
        float j = (y - bounds.min().y()) / cellSize + 1e-3f;
        float k = (z - bounds.min().z()) / cellSize + 1e-3f;
        boolean inside = i >= 0 && j >= 0 && k >= 0 && i < sides[0] && j < sides[1] && k < sides[2];
        return inside ? (((int) k) * sides[1] + ((int) j)) * sides[0] + ((int) i) : -1;
    }
}
