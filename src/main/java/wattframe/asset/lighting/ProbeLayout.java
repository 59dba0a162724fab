package wattframe.asset.lighting;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.RoundingMode;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3i;
import wattframe.scene.Bounds;
import wattframe.scene.trace.Directions;
import wattframe.scene.trace.Hit;

/** Where the probes stand: at the centres of a grid of cubes over the building around the camera. */
record ProbeLayout(Vector3fc corner, float cellSize, int width, int height, int depth) {
    private static final int MOST_EACH_WAY = 96;
    private static final int SURVEY_RAYS = 256;

    /** A house may stand on a vast plain, so the grid reaches only so many times what is in sight of the camera. */
    private static final float REACH = 3;

    static ProbeLayout around(Vector3fc eye, TracedScene scene, Bounds bounds, int probes) {
        float[] sight = new float[SURVEY_RAYS];
        int hits = 0;
        for (Vector3fc direction : Directions.sphere(SURVEY_RAYS).toList()) {
            Hit hit = scene.cast(eye, direction);
            if (hit != null) {
                sight[hits++] = hit.distance();
            }
        }
        Arrays.sort(sight, 0, hits);
        float reach = bounds.distanceTo(eye) + (hits == 0 ? bounds.diagonal() : REACH * sight[hits * 97 / 100]);
        Bounds near = new Bounds(eye, eye).grownBy(reach);
        Vector3f low = bounds.min().max(near.min(), new Vector3f());
        Vector3f size = bounds.max().min(near.max(), new Vector3f()).sub(low);
        float cell = (float) Math.max(
                Math.cbrt((double) size.x * size.y * size.z / probes), size.get(size.maxComponent()) / MOST_EACH_WAY);
        Vector3i counts = new Vector3i(size.div(cell, new Vector3f()), RoundingMode.HALF_UP).max(new Vector3i(1));
        // The grid is centred, so that the outermost probes are inside the outer walls.
        Vector3f corner = low.fma(0.5f, size).fma(-0.5f * cell, new Vector3f(counts));
        return new ProbeLayout(corner, cell, counts.x, counts.y, counts.z);
    }

    int count() {
        return width * height * depth;
    }

    Vector3f position(int probe) {
        int y = probe / width % height;
        int z = probe / width / height;
        return new Vector3f(probe % width, y, z)
                .add(0.5f, 0.5f, 0.5f)
                .mul(cellSize)
                .add(corner);
    }

    /** Returns the probe so many cells away along each axis, or -1 beyond the grid. */
    int neighbour(int probe, int dx, int dy, int dz) {
        int x = probe % width + dx;
        int y = probe / width % height + dy;
        int z = probe / width / height + dz;
        return x < 0 || y < 0 || z < 0 || x >= width || y >= height || z >= depth ? -1 : (z * height + y) * width + x;
    }

    /** Returns the probes within one cell each way, with the probe itself. */
    IntStream around(int probe) {
        return IntStream.range(0, 27)
                .map(i -> neighbour(probe, i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1))
                .filter(other -> other >= 0);
    }

    /** Returns a point in cells from the first probe, brought within the grid. */
    Vector3f inCells(Vector3fc point) {
        return point.sub(corner, new Vector3f())
                .div(cellSize)
                .sub(0.5f, 0.5f, 0.5f)
                .min(new Vector3f(width - 1, height - 1, depth - 1))
                .max(new Vector3f());
    }

    int nearest(Vector3fc point) {
        Vector3f cell = inCells(point);
        return neighbour(0, Math.round(cell.x), Math.round(cell.y), Math.round(cell.z));
    }
}
