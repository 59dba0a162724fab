package wattframe.scene.trace;

import java.util.stream.IntStream;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
/** Directions for rays. */
public final class Directions {
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    private Directions() {}

    /** Returns unit vectors on a Fibonacci spiral, each with an equal share of the sphere, from the top down. */
    public static List<Vector3f> evenly(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> at(i * GOLDEN_ANGLE, Math.asin(1 - (2.0 * i + 1) / count)))
                .toList();
    }

    /** The azimuth is from +Z toward +X, and both angles are in radians. */
    public static Vector3f at(double azimuth, double elevation) {
        return new Vector3f(new Vector3d(0, Math.sin(elevation), Math.cos(elevation)).rotateY(azimuth));
    }
}
