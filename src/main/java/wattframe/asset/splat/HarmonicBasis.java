package wattframe.asset.splat;

import org.joml.Vector3fc;

/** The real spherical harmonics of bands 1 to 3, in the order and with the signs that splat files use. */
public final class HarmonicBasis {
    private HarmonicBasis() {}

    /** Takes the unit direction from the camera to a splat. */
    public static float[] at(Vector3fc direction) {
        float x = direction.x();
        float y = direction.y();
        float z = direction.z();
        return new float[] {
            -0.4886025f * y,
            0.4886025f * z,
            -0.4886025f * x,
            1.0925485f * x * y,
            -1.0925485f * y * z,
            0.3153916f * (3 * z * z - 1),
            -1.0925485f * x * z,
            0.5462742f * (x * x - y * y),
            -0.5900436f * y * (3 * x * x - y * y),
            2.8906114f * x * y * z,
            -0.4570458f * y * (5 * z * z - 1),
            0.3731763f * z * (5 * z * z - 3),
            -0.4570458f * x * (5 * z * z - 1),
            1.4453057f * z * (x * x - y * y),
            -0.5900436f * x * (x * x - 3 * y * y)
        };
    }
}
