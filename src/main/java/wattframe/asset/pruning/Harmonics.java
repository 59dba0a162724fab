package wattframe.asset.pruning;

import wattframe.scene.splat.Splats;

/** Real spherical harmonics in the order and with the signs of INRIA's rasteriser. One thread uses an instance. */
final class Harmonics {
    private final short[] coefficients;
    private final int count;
    private final float[] basis = new float[Splats.coefficients(Splats.MOST_BANDS)];

    Harmonics(Splats splats) {
        coefficients = splats.harmonics();
        count = Splats.coefficients(splats.bands());
    }

    /** Adds a splat's view-dependent colour to three values. The direction, from the eye, may have any length. */
    void add(int splat, float x, float y, float z, float[] colour, int at) {
        if (count == 0) {
            return;
        }
        float toUnit = 1 / (float) Math.sqrt(x * x + y * y + z * z);
        evaluateBasis(x * toUnit, y * toUnit, z * toUnit);
        float red = 0;
        float green = 0;
        float blue = 0;
        for (int k = 0, from = 3 * count * splat; k < count; k++, from += 3) {
            red += basis[k] * coefficients[from];
            green += basis[k] * coefficients[from + 1];
            blue += basis[k] * coefficients[from + 2];
        }
        colour[at] += red * Splats.HARMONIC_STEP;
        colour[at + 1] += green * Splats.HARMONIC_STEP;
        colour[at + 2] += blue * Splats.HARMONIC_STEP;
    }

    private void evaluateBasis(float x, float y, float z) {
        float xx = x * x;
        float yy = y * y;
        float zz = z * z;
        basis[0] = -0.48860252f * y;
        basis[1] = 0.48860252f * z;
        basis[2] = -0.48860252f * x;
        basis[3] = 1.0925485f * x * y;
        basis[4] = -1.0925485f * y * z;
        basis[5] = 0.31539157f * (2 * zz - xx - yy);
        basis[6] = -1.0925485f * x * z;
        basis[7] = 0.54627424f * (xx - yy);
        if (count == basis.length) {
            basis[8] = -0.5900436f * y * (3 * xx - yy);
            basis[9] = 2.8906114f * x * y * z;
            basis[10] = -0.4570458f * y * (4 * zz - xx - yy);
            basis[11] = 0.37317634f * z * (2 * zz - 3 * xx - 3 * yy);
            basis[12] = -0.4570458f * x * (4 * zz - xx - yy);
            basis[13] = 1.4453057f * z * (xx - yy);
            basis[14] = -0.5900436f * x * (xx - 3 * yy);
        }
    }
}
