package wattframe.render.mesh.gpu;

import org.joml.Vector3d;
import wattframe.gl.Format;
import wattframe.gl.Gl;
import wattframe.gl.Sampling;
import wattframe.gl.Texture;
import wattframe.image.Size;

/** The GGX lobe's directional albedo as a scale and a bias on f0, with NoV across and roughness up. */
final class AlbedoTable {
    private static final int SIZE = 32;
    private static final int SAMPLES = 128;
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    private AlbedoTable() {}

    static Texture create(Gl gl) {
        float[] terms = new float[2 * SIZE * SIZE];
        for (int sample = 0; sample < SAMPLES; sample++) {
            double cos = Math.cos(sample * GOLDEN_ANGLE);
            double sin = Math.sin(sample * GOLDEN_ANGLE);
            for (int texel = 0; texel < SIZE * SIZE; texel++) {
                addSample(terms, texel, (sample + 0.5) / SAMPLES, cos, sin);
            }
        }
        return Texture.of(gl, "albedo table", Format.RG16, new Size(SIZE, SIZE), terms, Sampling.BILINEAR);
    }

    // Draws a visible normal as common/importance.glsl does, which leaves G2 / G1 as the sample's weight.
    private static void addSample(float[] terms, int texel, double height, double cos, double sin) {
        int row = texel / SIZE;
        double viewCos = (texel % SIZE + 0.5) / SIZE;
        double viewSin = Math.sqrt(1 - viewCos * viewCos);
        double roughness = (row + 0.5) / SIZE;
        double a = roughness * roughness;

        Vector3d stretched = new Vector3d(a * viewSin, 0, viewCos).normalize();
        double z = 1 - height * (1 + stretched.z);
        double ring = Math.sqrt(1 - z * z);
        Vector3d half = stretched.add(ring * cos, ring * sin, z).mul(a, a, 1).normalize();
        double halfCos = half.dot(viewSin, 0, viewCos);
        double lightCos = 2 * halfCos * half.z - viewCos;
        if (lightCos > 0) {
            double viewMasking = masking(viewCos, a);
            double weight = (1 + viewMasking) / (viewMasking + masking(lightCos, a)) / SAMPLES;
            double grazing = 1 - halfCos;
            double fresnel = grazing * grazing * grazing * grazing * grazing;
            terms[2 * texel] += (float) (weight * (1 - fresnel));
            terms[2 * texel + 1] += (float) (weight * fresnel);
        }
    }

    // This is 1 + 2 Λ, in Heitz's notation.
    private static double masking(double cos, double a) {
        return Math.sqrt(1 + a * a * (1 - cos * cos) / (cos * cos));
    }
}
