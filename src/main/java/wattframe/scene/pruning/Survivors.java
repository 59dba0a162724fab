package wattframe.scene.pruning;

import java.util.stream.IntStream;
import wattframe.scene.splat.Splats;

/**
 * The splats that are still kept, with their refitted colours and what the views have shown of them. They stay in the
 * file's order, in which memory is read fastest.
 */
final class Survivors {
    private static final float LEAST_COLOUR = -2;
    private static final float GREATEST_COLOUR = 6;

    /** A splat that the rasteriser skipped would have no gradient to bring it back. */
    private static final float LEAST_OPACITY = 1.5f * Projection.FAINTEST_ALPHA;

    private static final float GREATEST_STEP = 0.1f;

    /** The sums over views keep this share of themselves at each view, since pruning puts them out of date. */
    private static final float MEMORY = 0.97f;

    /** This much curvature is assumed, so that a splat that is barely seen is not fitted to a few samples. */
    private static final float DAMPING = 0.02f;

    /** Overlapping splats all correct the same error at once, so a view's own curvature counts several times. */
    private static final float OVERLAP = 4;

    /** A splat that matches what is behind it is still worth this much contrast, since that may be pruned too. */
    private static final float LEAST_SQUARED_CONTRAST = 0.1f;

    /** What a splat costs the OpenGL renderer before it covers anything, in pixels. */
    private static final float FIXED_COST = 50;

    /** No splat is charged for more pixels than this, or the sky would go first and leave holes. */
    private static final float MOST_COSTED_PIXELS = 400;
    /** Covered pixels are counted in a picture of this height. */
    private static final float COSTED_HEIGHT = 360;

    /** This share of the prior is added to a measured score, so that of hidden splats the large ones stay longest. */
    private static final float PRIOR_SHARE = 0.002f;

    // These are the sums over recent views that each splat has.
    private static final int COLOUR_CURVATURE = 0;
    private static final int OPACITY_CURVATURE = 1;
    private static final int WORTH = 2;
    private static final int PIXELS = 3;
    private static final int VIEWS = 4;
    private static final int SUMS = 5;

    private int[] indices;
    private final float[] colours;
    private final float[] sums;

    Survivors(Splats splats) {
        indices = IntStream.range(0, splats.count()).toArray();
        colours = splats.colours().clone();
        sums = new float[SUMS * splats.count()];
        for (int i = 0; i < colours.length; i++) {
            colours[i] = i % 4 == 3 ? clamp(colours[i], 0, 1) : clampColour(colours[i]);
        }
    }

    int[] indices() {
        return indices;
    }

    /** The array is longer than the survivors need. */
    float[] colours() {
        return colours;
    }

    /** Adds a view to the sums, and takes a diagonal Gauss-Newton step of the given length on its error. */
    void learn(View view, Footprints footprints, float[] derivatives, float rate) {
        float pixelsPerSample = COSTED_HEIGHT / view.size().height();
        Ranges.inParallel(indices.length, (from, to) -> {
            for (int slot = from; slot < to; slot++) {
                if (footprints.isInView(slot)) {
                    float samples =
                            Math.min(footprints.quadArea(slot), view.size().pixels());
                    observe(slot, derivatives, view.weight(), samples * pixelsPerSample * pixelsPerSample);
                    refit(slot, footprints, derivatives, view.weight(), rate);
                }
            }
        });
    }

    private void observe(int slot, float[] derivatives, float weight, float pixels) {
        float byColour = derivatives[Derivatives.STRIDE * slot + Derivatives.COLOUR_CURVATURE];
        float byOpacity = derivatives[Derivatives.STRIDE * slot + Derivatives.OPACITY_CURVATURE];
        float opacity = colours[4 * slot + 3];
        int at = SUMS * slot;
        accumulate(at + COLOUR_CURVATURE, weight * byColour);
        accumulate(at + OPACITY_CURVATURE, weight * byOpacity / (opacity * opacity));
        accumulate(at + WORTH, weight * (byOpacity + LEAST_SQUARED_CONTRAST * byColour));
        accumulate(at + PIXELS, weight * Math.min(MOST_COSTED_PIXELS, pixels));
        accumulate(at + VIEWS, weight);
    }

    private void accumulate(int at, float value) {
        sums[at] = MEMORY * sums[at] + value;
    }

    private void refit(int slot, Footprints footprints, float[] derivatives, float weight, float rate) {
        int at = Derivatives.STRIDE * slot;
        float colourCurvature = weight * derivatives[at + Derivatives.COLOUR_CURVATURE];
        if (colourCurvature == 0) {
            return;
        }
        float colourRate = rate * weight / (sums[SUMS * slot + COLOUR_CURVATURE] + OVERLAP * colourCurvature + DAMPING);
        for (int channel = 0; channel < 3; channel++) {
            float step = limit(-colourRate * derivatives[at + Derivatives.BY_COLOUR + channel]);
            // A channel that is drawn as zero gains nothing by going lower.
            if (step > 0 || footprints.values[Footprints.STRIDE * slot + Footprints.COLOUR + channel] > 0) {
                colours[4 * slot + channel] = clampColour(colours[4 * slot + channel] + step);
            }
        }
        float opacity = colours[4 * slot + 3];
        float opacityCurvature = weight * derivatives[at + Derivatives.OPACITY_CURVATURE] / (opacity * opacity);
        float curvature = sums[SUMS * slot + OPACITY_CURVATURE] + OVERLAP * opacityCurvature + DAMPING;
        float step = limit(-rate * weight * derivatives[at + Derivatives.BY_OPACITY] / (opacity * curvature));
        colours[4 * slot + 3] = clamp(opacity + step, LEAST_OPACITY, 1);
    }

    /**
     * Returns what each adds to a view that it is in, for what it costs there.
     *
     * @param priors for all the scene's splats, a worth that needs no renders
     */
    float[] scores(float[] priors) {
        float[] scores = new float[indices.length];
        double measured = 0;
        double guessed = 0;
        for (int slot = 0; slot < scores.length; slot++) {
            int at = SUMS * slot;
            if (sums[at + VIEWS] > 0) {
                scores[slot] = sums[at + WORTH] / (FIXED_COST * sums[at + VIEWS] + sums[at + PIXELS]);
                measured += scores[slot];
                guessed += priors[indices[slot]];
            }
        }
        float priorScale = measured > 0 && guessed > 0 ? (float) (measured / guessed) : 1;
        for (int slot = 0; slot < scores.length; slot++) {
            // A splat outside every view is taken at its prior, since nothing has shown it to be worthless.
            float share = sums[SUMS * slot + VIEWS] > 0 ? PRIOR_SHARE : 1;
            scores[slot] += share * priorScale * priors[indices[slot]];
        }
        return scores;
    }

    /** Keeps the survivors in the first of these slots. */
    void keep(int[] slots, int count) {
        boolean[] stays = new boolean[indices.length];
        for (int i = 0; i < count; i++) {
            stays[slots[i]] = true;
        }
        int[] kept = new int[count];
        for (int slot = 0, to = 0; slot < stays.length; slot++) {
            if (stays[slot]) {
                System.arraycopy(colours, 4 * slot, colours, 4 * to, 4);
                System.arraycopy(sums, SUMS * slot, sums, SUMS * to, SUMS);
                kept[to++] = indices[slot];
            }
        }
        indices = kept;
    }

    static float clampColour(float colour) {
        return clamp(colour, LEAST_COLOUR, GREATEST_COLOUR);
    }

    private static float limit(float step) {
        return clamp(step, -GREATEST_STEP, GREATEST_STEP);
    }

    private static float clamp(float value, float least, float greatest) {
        return value > greatest ? greatest : value > least ? value : least;
    }
}
