package wattframe.display;

import wattframe.image.Image;

/** One channel of a picture, or one band of its pyramid. */
record Plane(int width, int height, float[] values) {
    /** The weights are ITU-R BT.601's, full range, without the offsets, which cancel in a difference. */
    private static final float[][] YCBCR = {
        {0.299f, 0.587f, 0.114f}, {-0.168736f, -0.331264f, 0.5f}, {0.5f, -0.418688f, -0.081312f}
    };

    // With these gains the three filters of a quadratic spline keep a signal's energy between them.
    private static final float[] SMOOTH = {0.25f, 0.5f, 0.25f};
    private static final float[] SLOPE = {-0.35355338f, 0, 0.35355338f};

    /** A plane's two oriented bands, and what is left below them. */
    record Octave(Plane across, Plane down, Plane low) {}

    /** Returns an image's luma, blue difference or red difference. */
    static Plane of(Image image, int channel) {
        float[] weights = YCBCR[channel];
        byte[] rgba = image.rgba();
        float[] values = new float[image.width() * image.height()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (weights[0] * (rgba[4 * i] & 0xFF)
                            + weights[1] * (rgba[4 * i + 1] & 0xFF)
                            + weights[2] * (rgba[4 * i + 2] & 0xFF))
                    / 255;
        }
        return new Plane(image.width(), image.height(), values);
    }

    Octave split() {
        Plane smoothRows = filtered(SMOOTH, true);
        return new Octave(
                filtered(SLOPE, true).filtered(SMOOTH, false),
                smoothRows.filtered(SLOPE, false),
                smoothRows.filtered(SMOOTH, false));
    }

    Plane minus(Plane other) {
        float[] result = new float[values.length];
        for (int i = 0; i < result.length; i++) {
            result[i] = values[i] - other.values[i];
        }
        return new Plane(width, height, result);
    }

    /** Returns every other value in each direction. */
    Plane halved() {
        int columns = (width + 1) / 2;
        int rows = (height + 1) / 2;
        float[] result = new float[columns * rows];
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                result[y * columns + x] = values[2 * (y * width + x)];
            }
        }
        return new Plane(columns, rows, result);
    }

    private Plane filtered(float[] taps, boolean alongRows) {
        float first = taps[0];
        float middle = taps[1];
        float last = taps[2];
        float[] result = new float[values.length];
        for (int y = 0; y < height; y++) {
            int start = y * width;
            int end = start + width - 1;
            if (alongRows) {
                for (int i = start; i <= end; i++) {
                    result[i] = first * values[i > start ? i - 1 : i]
                            + middle * values[i]
                            + last * values[i < end ? i + 1 : i];
                }
            } else {
                int above = y > 0 ? width : 0;
                int below = y < height - 1 ? width : 0;
                for (int i = start; i <= end; i++) {
                    result[i] = first * values[i - above] + middle * values[i] + last * values[i + below];
                }
            }
        }
        return new Plane(width, height, result);
    }
}
