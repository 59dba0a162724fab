package wattframe.image;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Structural similarity (Wang et al. 2004) of displayed luma, in Gaussian windows that lie wholly in the picture. */
public final class Ssim {
    public static final int WINDOW = 11;

    private static final double SIGMA = 1.5;
    private static final double[] WEIGHTS = weights();
    // These constants keep the quotients steady where the picture is dark or flat.
    private static final double C1 = 0.01 * 0.01;
    private static final double C2 = 0.03 * 0.03;

    private Ssim() {}

    /** Returns one for equal pictures, and NaN for pictures smaller than the window. */
    public static double between(Image best, Image other) {
        return between(best, other, pixel -> true);
    }

    /** Returns the mean over the windows that are centred on some pixels, which are numbered row by row. */
    public static double between(Image best, Image other, IntPredicate counts) {
        best.requireSizeOf(other);
        if (best.width() < WINDOW || best.height() < WINDOW) {
            return Double.NaN;
        }
        double[] a = luma(best);
        double[] b = luma(other);
        double[] meanA = windowMeans(best, i -> a[i]);
        double[] meanB = windowMeans(best, i -> b[i]);
        double[] meanSquares = windowMeans(best, i -> a[i] * a[i] + b[i] * b[i]);
        double[] meanProduct = windowMeans(best, i -> a[i] * b[i]);
        double sum = 0;
        int windows = 0;
        int columns = best.width() - WINDOW + 1;
        for (int i = 0; i < meanA.length; i++) {
            if (!counts.test((i / columns + WINDOW / 2) * best.width() + i % columns + WINDOW / 2)) {
                continue;
            }
            windows++;
            double product = meanA[i] * meanB[i];
            double squares = meanA[i] * meanA[i] + meanB[i] * meanB[i];
            double covariance = meanProduct[i] - product;
            double variances = meanSquares[i] - squares;
            sum += (2 * product + C1) * (2 * covariance + C2) / ((squares + C1) * (variances + C2));
        }
        return sum / windows;
    }

    private static double[] luma(Image image) {
        double[] luma = new double[image.width() * image.height()];
        Arrays.setAll(luma, i -> {
            int x = i % image.width();
            int y = i / image.width();
            return ImageError.luminance(image.channel(x, y, 0), image.channel(x, y, 1), image.channel(x, y, 2));
        });
        return luma;
    }

    private static double[] windowMeans(Image shape, IntToDoubleFunction pixel) {
        double[] values = new double[shape.width() * shape.height()];
        Arrays.setAll(values, pixel);
        int columns = shape.width() - WINDOW + 1;
        double[] alongRows = blur(values, shape.width(), 1, columns, shape.height());
        return blur(alongRows, columns, columns, columns, shape.height() - WINDOW + 1);
    }

    private static double[] blur(double[] source, int sourceWidth, int tapStride, int columns, int rows) {
        double[] blurred = new double[columns * rows];
        for (int y = 0; y < rows; y++) {
            for (int tap = 0; tap < WINDOW; tap++) {
                int start = y * sourceWidth + tap * tapStride;
                for (int x = 0; x < columns; x++) {
                    blurred[y * columns + x] += WEIGHTS[tap] * source[start + x];
                }
            }
        }
        return blurred;
    }

    private static double[] weights() {
        double[] bell = IntStream.rangeClosed(-WINDOW / 2, WINDOW / 2)
                .mapToDouble(offset -> Math.exp(-offset * offset / (2 * SIGMA * SIGMA)))
                .toArray();
        double total = Arrays.stream(bell).sum();
        return Arrays.stream(bell).map(weight -> weight / total).toArray();
    }
}
