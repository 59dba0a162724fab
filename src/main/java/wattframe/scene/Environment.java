package wattframe.scene;

import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import wattframe.image.HdrImage;

/**
 * The light that arrives from all around.
 *
 * @param radiance an equirectangular panorama: +Y on the top row, +X in the middle, +Z three quarters across
 * @param intensity multiplies the panorama
 * @param probe for interiors, a point from which the renderer captures the lit scene once. That capture then lights
 *     everything in place of the panorama, so metals mirror the room and walls take its bounced colour.
 * @param bounce the ambient light from place to place. With it, the capture serves only for reflections.
 */
public record Environment(
        HdrImage radiance,
        float intensity,
        Background background,
        @Nullable Vector3fc probe,
        @Nullable ProbeGrid bounce) {
    /** What is drawn behind the scene. */
    public enum Background {
        PANORAMA,
        BLACK,
        /** This is plain grey, with a soft shadow on the ground under the scene. */
        BACKDROP
    }

    public Environment(HdrImage radiance, float intensity, boolean visible, @Nullable Vector3fc probe) {
        this(radiance, intensity, visible ? Background.PANORAMA : Background.BLACK, probe, null);
    }

    public static Environment of(HdrImage radiance) {
        return new Environment(radiance, 1, true, null);
    }

    /** Returns the panorama's light from a unit direction, times the intensity. */
    public Vector3f radianceFrom(Vector3fc direction) {
        double across = 0.5 + Math.atan2(direction.z(), direction.x()) / (2 * Math.PI);
        double down = Math.acos(Math.max(-1, Math.min(1, direction.y()))) / Math.PI;
        int x = Math.min(radiance.width() - 1, (int) (across * radiance.width()));
        int y = Math.min(radiance.height() - 1, (int) (down * radiance.height()));
        int at = 3 * (y * radiance.width() + x);
        return new Vector3f(radiance.rgb()[at], radiance.rgb()[at + 1], radiance.rgb()[at + 2]).mul(intensity);
    }

    /** Returns a panorama, half as high as it is wide, of the radiance from each direction. */
    static HdrImage panorama(int width, UnaryOperator<Vector3fc> radianceFrom) {
        int height = width / 2;
        float[] rgb = new float[3 * width * height];
        IntStream.range(0, height).parallel().forEach(y -> {
            double polar = Math.PI * (y + 0.5) / height;
            float ring = (float) Math.sin(polar);
            float up = (float) Math.cos(polar);
            for (int x = 0; x < width; x++) {
                double azimuth = 2 * Math.PI * ((x + 0.5) / width - 0.5);
                Vector3fc colour = radianceFrom.apply(
                        new Vector3f(ring * (float) Math.cos(azimuth), up, ring * (float) Math.sin(azimuth)));
                for (int channel = 0; channel < 3; channel++) {
                    rgb[3 * (y * width + x) + channel] = colour.get(channel);
                }
            }
        });
        return new HdrImage(width, height, rgb);
    }
}
