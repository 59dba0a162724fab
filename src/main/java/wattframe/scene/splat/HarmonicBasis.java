package wattframe.scene.splat;

import org.joml.Vector3fc;

/** The real spherical harmonics of bands 1 to 3, in the order and with the signs that splat files use. */
public final class HarmonicBasis {
    private HarmonicBasis() {}

    /** Takes the unit direction from the camera to a splat. */
    public static float[] at(Vector3fc direction) {
        float[] basis = new float[Splats.coefficients(Splats.MOST_BANDS)];
        fill(direction.x(), direction.y(), direction.z(), basis);
        return basis;
    }

    public static void fill(float x, float y, float z, float[] basis) {
        basis[0] = -0.4886025f * y;
        basis[1] = 0.4886025f * z;
        basis[2] = -0.4886025f * x;
        basis[3] = 1.0925485f * x * y;
        basis[4] = -1.0925485f * y * z;
        basis[5] = 0.3153916f * (3 * z * z - 1);
        basis[6] = -1.0925485f * x * z;
        basis[7] = 0.5462742f * (x * x - y * y);
        basis[8] = -0.5900436f * y * (3 * x * x - y * y);
        basis[9] = 2.8906114f * x * y * z;
        basis[10] = -0.4570458f * y * (5 * z * z - 1);
        basis[11] = 0.3731763f * z * (5 * z * z - 3);
        basis[12] = -0.4570458f * x * (5 * z * z - 1);
        basis[13] = 1.4453057f * z * (x * x - y * y);
        basis[14] = -0.5900436f * x * (x * x - 3 * y * y);
    }
}
