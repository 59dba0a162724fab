package wattframe.scene;

import org.joml.Vector3f;
import org.joml.Vector3fc;
/**
 * The ambient light inside a building, at the centres of a grid's cells. A white surface with the normal N would show a
 * probe's colour times {@code 1 + dot(direction, N)}, which is the first two bands of spherical harmonics.
 *
 * @param corner the low corner of the first cell
 * @param probes red, green, blue and the direction's x, y and z for each; x runs fastest, then y
 */
public record ProbeGrid(Vector3fc corner, float cellSize, int width, int height, int depth, float[] probes) {
    public static final int FLOATS = 6;

    /** Two bands overshoot where light comes from one side, so the factor is held above this. */
    public static final float LEAST_SHARE = 0.15f;

    public static ProbeGrid uniform(float radiance) {
        return new ProbeGrid(new Vector3f(), 1, 1, 1, 1, new float[] {radiance, radiance, radiance, 0, 0, 0});
    }

    public int count() {
        return width * height * depth;
    }

    /** Returns the colour of the probe nearest a point. */
    public Vector3f colourAt(Vector3fc point) {
        Vector3f cell = point.sub(corner, new Vector3f())
                .div(cellSize)
                .min(new Vector3f(width - 1, height - 1, depth - 1))
                .max(new Vector3f());
        int at = FLOATS * (((int) cell.z * height + (int) cell.y) * width + (int) cell.x);
        return new Vector3f(probes[at], probes[at + 1], probes[at + 2]);
    }
}
