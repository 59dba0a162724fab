package wattframe.generator.kit;

import static wattframe.generator.kit.Place.point;

import org.joml.Vector4f;
import wattframe.image.Image;

/** Turns functions over the unit square, with v = 0 at the top, into square textures. */
public final class Painter {
    private Painter() {}

    /** The stored value of each channel, from 0 to 1. */
    public interface Paint {
        Vector4f colour(double u, double v);
    }

    /** Height, as a share of the texture's width. */
    public interface Relief {
        double height(double u, double v);
    }

    /** An opaque colour written as 0xRRGGBB. */
    public static Vector4f rgb(int hex) {
        return new Vector4f(hex >> 16, (hex >> 8) & 0xFF, hex & 0xFF, 255).div(255);
    }

    /** The distance to the nearest whole number, which draws the joints of a grid. */
    public static double fromWhole(double value) {
        return Math.abs(value - Math.rint(value));
    }

    /** Four samples a texel smooth the edges of patterns. */
    public static Image paint(int size, Paint paint) {
        byte[] rgba = new byte[4 * size * size];
        for (int texel = 0; texel < size * size; texel++) {
            int x = texel % size;
            int y = texel / size;
            Vector4f sum = new Vector4f(0);
            for (int sample = 0; sample < 4; sample++) {
                sum.add(paint.colour((x + 0.25 + 0.5 * (sample & 1)) / size, (y + 0.25 + 0.5 * (sample >> 1)) / size));
            }
            for (int channel = 0; channel < 4; channel++) {
                rgba[4 * texel + channel] = (byte) Math.round(255 * Math.min(1, Math.max(0, sum.get(channel) / 4)));
            }
        }
        return new Image(size, size, rgba);
    }

    /** In glTF's convention: green points up the image. */
    public static Image normalMap(int size, Relief relief) {
        double step = 0.5 / size;
        return paint(size, (u, v) -> {
            double left = relief.height(u - step, v) - relief.height(u + step, v);
            double down = relief.height(u, v + step) - relief.height(u, v - step);
            return new Vector4f(
                    point(left, down, 2 * step).normalize().mul(0.5f).add(0.5f, 0.5f, 0.5f), 1);
        });
    }
}
