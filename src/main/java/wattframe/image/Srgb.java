package wattframe.image;

/** The sRGB transfer function, on values from 0 to 1. */
public final class Srgb {
    private Srgb() {}

    public static float decode(float encoded) {
        return (float) (encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4));
    }

    public static float encode(float linear) {
        return (float) (linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055);
    }
}
