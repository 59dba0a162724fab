package wattframe.render.mesh.gpu;

import org.joml.Matrix3f;
import org.joml.Vector3f;
import wattframe.gl.Texture;

/**
 * Projects a cube map onto the polynomials that {@code common/ambient.glsl} evaluates: bands 0, 1, 2 and 4. The cosine
 * lobe has no third band. Without the fourth, a surface that a few strong lights graze is up to a seventh too bright.
 */
public final class AmbientHarmonics {
    // Each basis function's squared constant times 4 pi, times its band's share of the cosine lobe: 1, 2/3, 1/4, -1/24.
    private static final double[] WEIGHTS = {
        1,
        2,
        2,
        2,
        15.0 / 4,
        15.0 / 4,
        15.0 / 4,
        5.0 / 16,
        15.0 / 16,
        -105.0 / 32,
        -105.0 / 64,
        -15.0 / 32,
        -15.0 / 64,
        -3.0 / 512,
        -15.0 / 64,
        -15.0 / 128,
        -105.0 / 64,
        -105.0 / 512
    };

    public static final int FLOATS = 4 * WEIGHTS.length;

    private AmbientHarmonics() {}

    /** Returns the RGB coefficients, each padded to four floats. */
    static float[] project(Texture cube, int level) {
        int edge = cube.size(level).width();
        float[] coefficients = new float[FLOATS];
        double solidAngles = 0;
        for (CubeFace face : CubeFace.ALL) {
            float[] rgb = cube.readFace(face.index(), level);
            Matrix3f directionFromFace = face.directionFromFace();
            for (int texel = 0; texel < edge * edge; texel++) {
                int row = texel / edge;
                Vector3f d = new Vector3f((2f * (texel % edge) + 1) / edge - 1, (2f * row + 1) / edge - 1, 1);
                double solidAngle = Math.pow(d.length(), -3);
                solidAngles += solidAngle;
                directionFromFace.transform(d).normalize();
                double[] basis = basis(d.x, d.y, d.z);
                for (int term = 0; term < basis.length; term++) {
                    for (int channel = 0; channel < 3; channel++) {
                        coefficients[4 * term + channel] +=
                                (float) (WEIGHTS[term] * basis[term] * solidAngle * rgb[3 * texel + channel]);
                    }
                }
            }
        }
        for (int i = 0; i < FLOATS; i++) {
            coefficients[i] /= (float) solidAngles;
        }
        return coefficients;
    }

    private static double[] basis(double x, double y, double z) {
        double difference = x * x - y * y;
        double seven = 7 * z * z;
        return new double[] {
            1,
            x,
            y,
            z,
            x * y,
            y * z,
            z * x,
            3 * z * z - 1,
            difference,
            x * y * difference,
            y * z * (3 * x * x - y * y),
            x * y * (seven - 1),
            y * z * (seven - 3),
            z * z * (5 * seven - 30) + 3,
            z * x * (seven - 3),
            difference * (seven - 1),
            z * x * (x * x - 3 * y * y),
            difference * difference - 4 * x * x * y * y
        };
    }
}
