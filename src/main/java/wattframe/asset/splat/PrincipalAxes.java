package wattframe.asset.splat;

import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The ellipsoid that a matrix makes of the unit sphere: its left singular vectors and its singular values. */
public record PrincipalAxes(Quaterniondc rotation, Vector3dc lengths) {
    private static final int MOST_SWEEPS = 8;

    /** This is the one-sided Jacobi method. The matrix must have an inverse. */
    public static PrincipalAxes of(Matrix3dc matrix) {
        Vector3d x = matrix.getColumn(0, new Vector3d());
        Vector3d y = matrix.getColumn(1, new Vector3d());
        Vector3d z = matrix.getColumn(2, new Vector3d());
        boolean changed = true;
        for (int sweep = 0; changed && sweep < MOST_SWEEPS; sweep++) {
            changed = makePerpendicular(x, y);
            changed |= makePerpendicular(y, z);
            changed |= makePerpendicular(z, x);
        }
        // An ellipsoid is symmetric, so a mirrored one is also a turned one.
        return new PrincipalAxes(
                new Quaterniond().setFromUnnormalized(new Matrix3d(x, y, x.cross(y, new Vector3d()))),
                new Vector3d(x.length(), y.length(), z.length()));
    }

    private static boolean makePerpendicular(Vector3d one, Vector3d other) {
        double dot = one.dot(other);
        if (!(Math.abs(dot) > 1e-6 * one.length() * other.length())) {
            return false;
        }
        double angle = Math.atan(2 * dot / (one.lengthSquared() - other.lengthSquared())) / 2;
        Vector3d before = new Vector3d(one);
        one.mul(Math.cos(angle)).fma(Math.sin(angle), other);
        other.mul(Math.cos(angle)).fma(-Math.sin(angle), before);
        return true;
    }
}
