package wattframe.render.mesh.gpu;

import org.joml.Matrix3f;
import org.joml.Vector3f;
import wattframe.gl.Texture;

/** Projects a cube map onto the nine polynomials that {@code common/ambient.glsl} evaluates. */
public final class AmbientHarmonics {
    public static final int FLOATS = 9 * 4;
    // Each basis function's squared constant, times its band's share of the cosine lobe (1, 2/3, 1/4), times 4 pi.
    private static final double[] WEIGHTS = {1, 2, 2, 2, 15.0 / 4, 15.0 / 4, 15.0 / 4, 5.0 / 16, 15.0 / 16};

    private AmbientHarmonics() {}

    /** Returns nine RGB coefficients, each padded to four floats. */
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
                double[] basis = {
                    1, d.x, d.y, d.z, d.x * d.y, d.y * d.z, d.z * d.x, 3 * d.z * d.z - 1, d.x * d.x - d.y * d.y
                };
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
}
