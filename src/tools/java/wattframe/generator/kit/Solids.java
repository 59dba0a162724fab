package wattframe.generator.kit;

import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.point;

import java.util.function.DoubleFunction;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Mesh;
import wattframe.scene.shape.MeshBuilder;
import wattframe.scene.shape.Profile;
import wattframe.scene.shape.Shapes;
import wattframe.scene.shape.Sweep;

/** Structural members, given by where they begin and end. */
public final class Solids {
    private static final int TUBE_SIDES = 8;
    private static final double TANGENT_STEP = 1e-3;

    private Solids() {}

    /** A box between two opposite corners. */
    public static Mesh block(double x0, double y0, double z0, double x1, double y1, double z1) {
        Vector3f size = point(x1 - x0, y1 - y0, z1 - z0).absolute();
        return new MeshBuilder()
                .add(Shapes.box(size.x, size.y, size.z), at((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2))
                .build();
    }

    /** Round, and open at its ends. */
    public static Mesh rod(Vector3fc from, Vector3fc to, double radius) {
        return tube(radius, 1, t -> from.lerp(to, (float) t, new Vector3f()));
    }

    /** Round, and open at its ends. The curve runs from 0 to 1, and is nearly flat along one axis. */
    public static Mesh tube(double radius, int segments, DoubleFunction<Vector3f> curve) {
        // The curve never heads along that axis, so a frame that keeps it as "up" does not twist.
        Vector3f middle = curve.apply(0.5);
        Vector3f extent = curve.apply(0)
                .sub(middle)
                .absolute()
                .max(curve.apply(1).sub(middle).absolute());
        Vector3f up = new Vector3f().setComponent(extent.minComponent(), 1);
        return Sweep.along(Profile.from(radius, 0).around(0, 0, 360, TUBE_SIDES), segments, ring -> {
            double t = (double) ring / segments;
            Vector3f backward = curve.apply(t - TANGENT_STEP).sub(curve.apply(t + TANGENT_STEP));
            return new Matrix4f().translation(curve.apply(t)).rotateTowards(backward, up);
        });
    }
}
