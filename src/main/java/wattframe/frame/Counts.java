package wattframe.frame;

/**
 * What one effect asks of the pipeline in one frame.
 *
 * @param fragments or whatever else its per-pixel work is best counted in, if training and use agree
 */
public record Counts(double draws, double vertices, double fragments) {
    /** These are the counts of an effect that draws nothing. */
    public static final Counts NONE = new Counts(0, 0, 0);

    boolean isSound() {
        return isAmount(draws) && isAmount(vertices) && isAmount(fragments);
    }

    static boolean areAmounts(double[] values) {
        for (double value : values) {
            if (!isAmount(value)) {
                return false;
            }
        }
        return true;
    }

    static boolean isAmount(double value) {
        return value >= 0 && value < Double.POSITIVE_INFINITY;
    }
}
