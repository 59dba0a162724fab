package wattframe.scene.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import wattframe.scene.Camera;

/** Sets of unit directions to cast rays along. */
public final class Directions {
    public static final int SPHERE_RAYS = 128;

    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
    private static final double ASPECT = 16.0 / 9;

    private Directions() {}

    /** The angles are in radians, and the azimuth turns from +Z toward +X. */
    public static Vector3f at(double azimuth, double elevation) {
        return new Vector3f(new Vector3d(0, Math.sin(elevation), Math.cos(elevation)).rotateY(azimuth));
    }

    public static Stream<Vector3f> sphere() {
        return sphere(SPHERE_RAYS);
    }

    /** Returns a Fibonacci lattice, which covers the sphere evenly. */
    public static Stream<Vector3f> sphere(int count) {
        return IntStream.range(0, count).mapToObj(i -> at(i * GOLDEN_ANGLE, Math.asin(1 - (2.0 * i + 1) / count)));
    }

    /** Returns level directions, none of which runs along an axis, as walls and their edges often do. */
    public static Stream<Vector3f> horizon(int count) {
        return IntStream.range(0, count).mapToObj(i -> at(2 * Math.PI * (i + 0.3) / count, 0));
    }

    /** Returns the rays through the pixels of a 16:9 picture that has so many rows. */
    public static List<Vector3f> inView(Camera camera, int rows) {
        Vector3d forward = camera.forward();
        Vector3d side = new Vector3d(1, 0, 0).rotateY(Math.atan2(forward.x, forward.z));
        Vector3d up = forward.cross(side, new Vector3d());
        int columns = (int) Math.round(ASPECT * rows);
        double pixel = 2 * Math.tan(Math.toRadians(camera.verticalFovDegrees() / 2)) / rows;
        List<Vector3f> rays = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                rays.add(new Vector3f(new Vector3d(forward)
                        .fma(pixel * (column - (columns - 1) / 2.0), side)
                        .fma(pixel * (row - (rows - 1) / 2.0), up)
                        .normalize()));
            }
        }
        return rays;
    }
}
