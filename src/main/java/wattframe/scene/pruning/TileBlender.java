package wattframe.scene.pruning;

import java.util.Arrays;
import wattframe.image.Size;

/**
 * Blends one tile at a time from front to back, and can then go back through its fragments to differentiate the error.
 * One thread uses an instance.
 */
final class TileBlender {
    private static final int EDGE = TileLists.EDGE;
    private static final int SAMPLES = EDGE * EDGE;
    private static final float GREATEST_ALPHA = 0.99f;
    private static final float LEAST_TRANSMITTANCE = 1e-4f;
    private static final int BATCH = 64;

    /** A table of the exponential is within 0.07% of it, and several times as fast. */
    private static final float[] GAUSSIAN = new float[4096];

    private static final float STEPS_PER_EXPONENT = 720;

    static {
        for (int i = 0; i < GAUSSIAN.length; i++) {
            GAUSSIAN[i] = (float) StrictMath.exp(-(i + 0.5) / STEPS_PER_EXPONENT);
        }
    }

    private final Footprints footprints;
    private final TileLists lists;

    /** Red, green, blue and transmittance. */
    private final float[] blended = new float[4 * SAMPLES];

    private final float[] residuals = new float[4 * SAMPLES];
    private final float[] behind = new float[4 * SAMPLES];

    /** Each row has a bit for each sample that still lets light through, and the tile has one for each such row. */
    private final int[] openColumns = new int[EDGE];

    private int openRows;

    /** These are the tile's footprints in the order of its list. */
    private float[] gathered = {};

    private final float[] exponents = new float[SAMPLES];
    private short[] fragmentSamples = new short[SAMPLES];
    private float[] fragmentAlphas = new float[SAMPLES];
    private float[] fragmentTransmittances = new float[SAMPLES];
    private int fragments;

    /** This says where the fragments of each entry start. */
    private int[] fragmentStarts = {};

    private int firstEntry;
    private int entries;
    private int left;
    private int top;
    private int width;
    private int height;

    TileBlender(Footprints footprints, TileLists lists) {
        this.footprints = footprints;
        this.lists = lists;
    }

    void blend(int tile, Size size) {
        left = lists.left(tile);
        top = lists.top(tile);
        width = Math.min(EDGE, size.width() - left);
        height = Math.min(EDGE, size.height() - top);
        for (int i = 0; i < blended.length; i++) {
            blended[i] = (i & 3) == 3 ? 1 : 0;
        }
        Arrays.fill(openColumns, span(0, width - 1));
        openRows = span(0, height - 1);
        firstEntry = lists.firstEntry(tile);
        int listed = lists.firstEntry(tile + 1) - firstEntry;
        fragments = 0;
        for (entries = 0; entries < listed && openRows != 0; entries++) {
            if (entries % BATCH == 0) {
                gather(entries, Math.min(listed, entries + BATCH));
            }
            if (fragments + SAMPLES > fragmentSamples.length) {
                fragmentSamples = Arrays.copyOf(fragmentSamples, 2 * fragmentSamples.length);
                fragmentAlphas = Arrays.copyOf(fragmentAlphas, fragmentSamples.length);
                fragmentTransmittances = Arrays.copyOf(fragmentTransmittances, fragmentSamples.length);
            }
            blendFootprint(gathered, Footprints.STRIDE * entries);
            fragmentStarts[entries + 1] = fragments;
        }
    }

    /** Footprints lie scattered in memory, and in a loop that only copies them the cache's misses overlap. */
    private void gather(int from, int to) {
        if (fragmentStarts.length <= to) {
            fragmentStarts = Arrays.copyOf(fragmentStarts, 2 * to);
            gathered = Arrays.copyOf(gathered, Footprints.STRIDE * 2 * to);
        }
        for (int entry = from; entry < to; entry++) {
            int at = Footprints.STRIDE * lists.slot(firstEntry + entry);
            System.arraycopy(footprints.values, at, gathered, Footprints.STRIDE * entry, Footprints.STRIDE);
        }
    }

    private void blendFootprint(float[] values, int at) {
        float x = values[at + Footprints.X] - left;
        float y = values[at + Footprints.Y] - top;
        int columns = within(x, values[at + Footprints.HALF_WIDTH]);
        int rows = within(y, values[at + Footprints.HALF_HEIGHT]) & openRows;
        float falloffX = values[at + Footprints.FALLOFF_X] * STEPS_PER_EXPONENT;
        float falloffY = values[at + Footprints.FALLOFF_Y] * STEPS_PER_EXPONENT;
        float cutOff = values[at + Footprints.CUT_OFF] * STEPS_PER_EXPONENT;
        float shear = values[at + Footprints.SHEAR];
        // The samples are found first and blended after, since two short loops are mispredicted less than nested ones.
        int found = 0;
        for (; rows != 0; rows &= rows - 1) {
            int row = Integer.numberOfTrailingZeros(rows);
            float rowExponent = falloffY * (row - y) * (row - y);
            float middle = x + shear * (row - y);
            for (int open = columns & openColumns[row]; open != 0; open &= open - 1) {
                int column = Integer.numberOfTrailingZeros(open);
                float exponent = rowExponent + falloffX * (column - middle) * (column - middle);
                fragmentSamples[fragments + found] = (short) (4 * (row * EDGE + column));
                exponents[found] = exponent;
                found += Float.floatToRawIntBits(exponent - cutOff) >>> 31;
            }
        }
        blendFragments(found, values, at);
    }

    private void blendFragments(int count, float[] values, int at) {
        float opacity = values[at + Footprints.OPACITY];
        float red = positive(values[at + Footprints.COLOUR]);
        float green = positive(values[at + Footprints.COLOUR + 1]);
        float blue = positive(values[at + Footprints.COLOUR + 2]);
        for (int i = 0; i < count; i++) {
            int sample = fragmentSamples[fragments + i];
            float alpha = opacity * GAUSSIAN[(int) exponents[i] & (GAUSSIAN.length - 1)];
            alpha = alpha > GREATEST_ALPHA ? GREATEST_ALPHA : alpha;
            float transmittance = blended[sample + 3];
            float weight = alpha * transmittance;
            blended[sample] += weight * red;
            blended[sample + 1] += weight * green;
            blended[sample + 2] += weight * blue;
            blended[sample + 3] = transmittance - weight;
            fragmentAlphas[fragments + i] = alpha;
            fragmentTransmittances[fragments + i] = transmittance;
            if (transmittance - weight < LEAST_TRANSMITTANCE) {
                close(sample / 4 / EDGE, sample / 4 % EDGE);
            }
        }
        fragments += count;
    }

    private void close(int row, int column) {
        openColumns[row] &= ~(1 << column);
        if (openColumns[row] == 0) {
            openRows &= ~(1 << row);
        }
    }

    /** Returns a bit for each of a tile's rows or columns that is within reach of a centre. */
    private static int within(float centre, float reach) {
        int first = TileLists.firstSample(centre - reach, 0);
        int last = TileLists.lastSample(centre + reach, EDGE - 1);
        return first > last ? 0 : span(first, last);
    }

    private static int span(int first, int last) {
        return (-1 << first) & (-1 >>> (EDGE - 1 - last));
    }

    /** Writes the tile that was last blended as red, green, blue and coverage. */
    void copyTo(float[] picture, Size size) {
        for (int row = 0; row < height; row++) {
            int start = 4 * ((top + row) * size.width() + left);
            for (int i = 0; i < 4 * width; i++) {
                float value = blended[4 * EDGE * row + i];
                picture[start + i] = (i & 3) == 3 ? 1 - value : value;
            }
        }
    }

    /** Fills the {@link Derivatives} of each entry of the tile that was last blended, and returns how many it had. */
    int differentiate(float[] target, Size size, float[] byEntry) {
        for (int row = 0; row < height; row++) {
            int start = 4 * ((top + row) * size.width() + left);
            for (int i = 0; i < 4 * width; i++) {
                float value = blended[4 * EDGE * row + i];
                residuals[4 * EDGE * row + i] = ((i & 3) == 3 ? 1 - value : value) - target[start + i];
            }
        }
        Arrays.fill(behind, 0);
        for (int entry = entries - 1; entry >= 0; entry--) {
            differentiateEntry(entry, byEntry);
        }
        return entries;
    }

    private void differentiateEntry(int entry, float[] byEntry) {
        int at = Footprints.STRIDE * entry + Footprints.COLOUR;
        float red = positive(gathered[at]);
        float green = positive(gathered[at + 1]);
        float blue = positive(gathered[at + 2]);
        float byRed = 0;
        float byGreen = 0;
        float byBlue = 0;
        float byOpacity = 0;
        float colourCurvature = 0;
        float opacityCurvature = 0;
        float coverageWeight = Derivatives.COVERAGE_WEIGHT;
        for (int fragment = fragmentStarts[entry]; fragment < fragmentStarts[entry + 1]; fragment++) {
            int sample = fragmentSamples[fragment];
            float alpha = fragmentAlphas[fragment];
            float weight = alpha * fragmentTransmittances[fragment];
            // Without this fragment, the pixel would lose its weight times its contrast with what lies behind it.
            float redContrast = red - behind[sample];
            float greenContrast = green - behind[sample + 1];
            float blueContrast = blue - behind[sample + 2];
            float coverageContrast = 1 - behind[sample + 3];
            behind[sample] += alpha * redContrast;
            behind[sample + 1] += alpha * greenContrast;
            behind[sample + 2] += alpha * blueContrast;
            behind[sample + 3] += alpha * coverageContrast;
            float redError = weight * residuals[sample];
            float greenError = weight * residuals[sample + 1];
            float blueError = weight * residuals[sample + 2];
            byRed += redError;
            byGreen += greenError;
            byBlue += blueError;
            byOpacity += redError * redContrast
                    + greenError * greenContrast
                    + blueError * blueContrast
                    + coverageWeight * weight * residuals[sample + 3] * coverageContrast;
            colourCurvature += weight * weight;
            opacityCurvature += (weight * weight)
                    * (redContrast * redContrast
                            + greenContrast * greenContrast
                            + blueContrast * blueContrast
                            + coverageWeight * coverageContrast * coverageContrast);
        }
        int to = Derivatives.STRIDE * (firstEntry + entry);
        byEntry[to + Derivatives.BY_COLOUR] = byRed;
        byEntry[to + Derivatives.BY_COLOUR + 1] = byGreen;
        byEntry[to + Derivatives.BY_COLOUR + 2] = byBlue;
        byEntry[to + Derivatives.BY_OPACITY] = byOpacity;
        byEntry[to + Derivatives.COLOUR_CURVATURE] = colourCurvature;
        byEntry[to + Derivatives.OPACITY_CURVATURE] = opacityCurvature;
    }

    private static float positive(float value) {
        return value > 0 ? value : 0;
    }
}
