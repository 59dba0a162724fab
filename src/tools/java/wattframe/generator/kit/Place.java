package wattframe.generator.kit;

import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Shorthand for positions and transforms, which take doubles so that a drawing's numbers need no suffix. */
public final class Place {
    private Place() {}

    public static Matrix4f at(double x, double y, double z) {
        return new Matrix4f().translation(point(x, y, z));
    }

    public static Vector3f point(double x, double y, double z) {
        return new Vector3f((float) x, (float) y, (float) z);
    }

    /** The angle in radians, as JOML wants it. */
    public static float degrees(double angle) {
        return (float) Math.toRadians(angle);
    }
}
