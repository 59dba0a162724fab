package wattframe.image;

/** The PowerNet paper's Equation 6, on displayed values. The renderer computes the same on the GPU. */
public final class ImageError {
    private static final double EPSILON = 1e-3;

    private ImageError() {}

    /**
     * Returns the mean luminance of each pixel's absolute difference, relative to the luminance of the best picture.
     */
    public static double between(Image best, Image other) {
        best.requireSizeOf(other);
        double sum = 0;
        for (int y = 0; y < best.height(); y++) {
            for (int x = 0; x < best.width(); x++) {
                double difference = luminance(
                        Math.abs(best.channel(x, y, 0) - other.channel(x, y, 0)),
                        Math.abs(best.channel(x, y, 1) - other.channel(x, y, 1)),
                        Math.abs(best.channel(x, y, 2) - other.channel(x, y, 2)));
                double brightness = luminance(best.channel(x, y, 0), best.channel(x, y, 1), best.channel(x, y, 2));
                sum += difference / (brightness + EPSILON);
            }
        }
        return sum / ((double) best.width() * best.height());
    }

    /** The weights are Rec. 709's. */
    public static double luminance(double red, double green, double blue) {
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    }
}
