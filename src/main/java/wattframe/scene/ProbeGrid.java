package wattframe.scene;

import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The ambient light inside a building, at the centres of a grid's cells. Each probe is an ambient cube (Mitchell et al.
 * 2006): what a white surface would show if it faced -X, +X, -Y, +Y, -Z or +Z. Any other normal blends three of those.
 *
 * @param corner the low corner of the first cell
 * @param probes the red, green and blue of each side of each probe; x runs fastest, then y
 */
public record ProbeGrid(Vector3fc corner, float cellSize, int width, int height, int depth, float[] probes) {
    public static final int SIDES = 6;
    public static final int FLOATS = 3 * SIDES;

    public static ProbeGrid uniform(float radiance) {
        float[] sides = new float[FLOATS];
        Arrays.fill(sides, radiance);
        return new ProbeGrid(new Vector3f(), 1, 1, 1, 1, sides);
    }

    public int count() {
        return width * height * depth;
    }

    /** Returns the mean of the sides of the probe nearest a point. */
    public Vector3f colourAt(Vector3fc point) {
        Vector3f cell = point.sub(corner, new Vector3f())
                .div(cellSize)
                .min(new Vector3f(width - 1, height - 1, depth - 1))
                .max(new Vector3f());
        return meanOf(probes, (((int) cell.z) * height + ((int) cell.y)) * width + ((int) cell.x));
    }

    public static Vector3f meanOf(float[] probes, int probe) {
        Vector3f sum = new Vector3f();
        for (int at = FLOATS * probe; at < FLOATS * (probe + 1); at += 3) {
            sum.add(probes[at], probes[at + 1], probes[at + 2]);
        }
        return sum.div(SIDES);
    }
}
