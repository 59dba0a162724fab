package wattframe.image;

import java.util.function.IntPredicate;

/** Peak signal-to-noise ratio over the red, green and blue of displayed values. */
public final class Psnr {
    private Psnr() {}

    /** Channels run from 0 to 1. Average this over frames, not decibels: one perfect frame has infinitely many. */
    public static double meanSquaredError(Image best, Image other) {
        return meanSquaredError(best, other, pixel -> true);
    }

    /** Returns the mean over some pixels, which are numbered row by row. */
    public static double meanSquaredError(Image best, Image other, IntPredicate counts) {
        best.requireSizeOf(other);
        double sum = 0;
        long values = 0;
        for (int y = 0; y < best.height(); y++) {
            for (int x = 0; x < best.width(); x++) {
                for (int channel = 0; channel < 3 && counts.test(y * best.width() + x); channel++) {
                    double difference = best.channel(x, y, channel) - other.channel(x, y, channel);
                    sum += difference * difference;
                    values++;
                }
            }
        }
        return sum / values;
    }

    public static double decibels(double meanSquaredError) {
        return -10 * Math.log10(meanSquaredError);
    }
}
