package wattframe.scene.pruning;

import wattframe.scene.splat.HarmonicBasis;
import wattframe.scene.splat.Splats;

/** Evaluates the view-dependent colours of splats. One thread uses an instance. */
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
        HarmonicBasis.fill(x * toUnit, y * toUnit, z * toUnit, basis);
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
}
