package wattframe.scene.splat;

/**
 * Gaussians in their file's own axes, an array for each attribute. The arrays are filled once and never changed.
 *
 * @param positions x, y, z
 * @param scales the standard deviations along a splat's own three axes
 * @param rotations unit quaternions as x, y, z, w
 * @param colours the base colour as red, green and blue in display values, which may leave 0 to 1, and then opacity
 * @param bands how many bands of spherical harmonics follow the base colour
 * @param harmonics for each splat, each coefficient's red, green and blue, in the order of INRIA's rasteriser and in
 *     steps of {@link #HARMONIC_STEP}
 * @param antialiased whether it was trained with opacities that make up for the screen's low-pass filter
 */
public record Splats(
        float[] positions,
        float[] scales,
        float[] rotations,
        float[] colours,
        int bands,
        short[] harmonics,
        boolean antialiased) {
    public static final int MOST_BANDS = 3;

    /** Harmonics are three quarters of a splat, and 16 bits hold them far more finely than a display shows. */
    public static final float HARMONIC_STEP = 1f / 4096;
    /** Files hold a base colour as one half plus this times a coefficient. */
    public static final double BAND_ZERO = 0.28209479177;
    /** The screen's low-pass filter adds this variance, in pixels squared. */
    public static final float DILATION = 0.3f;
    /** The Jacobian is taken no further out than this many half screens, or splats beside the eye would swing. */
    public static final float JACOBIAN_LIMIT = 1.3f;

    /** Returns splats whose every value is zero, for the caller to fill. */
    public static Splats allocate(int count, int bands, boolean antialiased) {
        return new Splats(
                new float[3 * count],
                new float[3 * count],
                new float[4 * count],
                new float[4 * count],
                bands,
                new short[3 * coefficients(bands) * count],
                antialiased);
    }

    /** Returns how many coefficients a colour channel has in these bands, beyond its base. */
    public static int coefficients(int bands) {
        return bands * (bands + 2);
    }

    public static short quantiseHarmonic(float value) {
        return (short) Math.max(-Short.MAX_VALUE, Math.min(Short.MAX_VALUE, Math.round(value / HARMONIC_STEP)));
    }

    public int count() {
        return positions.length / 3;
    }
}
