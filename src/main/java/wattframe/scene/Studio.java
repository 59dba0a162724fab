package wattframe.scene;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.image.HdrImage;

/** The colourless light that an object is shown in: grey walls, and softboxes that give metal and gloss their shape. */
public final class Studio {
    private static final int WIDTH = 256;
    private static final double FLOOR = 0.34;
    private static final double HORIZON = 0.2;
    private static final double CEILING = 0.4;

    /** Angles are in degrees, and the azimuth is from the key light's. */
    private record Softbox(double azimuth, double elevation, double halfWidth, double halfHeight, double radiance) {
        double from(double towardAzimuth, double towardElevation) {
            double aside = Math.abs(Math.IEEEremainder(towardAzimuth - azimuth, 360));
            double above = Math.abs(towardElevation - elevation);
            return radiance
                    * Noise.smoothstep(halfWidth + 3, halfWidth - 3, aside)
                    * Noise.smoothstep(halfHeight + 3, halfHeight - 3, above);
        }
    }

    /** These are the key, the fill, a rim light and a light overhead. */
    private static final List<Softbox> SOFTBOXES = List.of(
            new Softbox(0, 40, 24, 15, 3.2),
            new Softbox(105, 18, 18, 20, 2.2),
            new Softbox(-135, 25, 12, 24, 2.8),
            new Softbox(0, 90, 360, 16, 1.6));

    private Studio() {}

    /** Returns a panorama laid out as {@link Environment} describes. */
    public static HdrImage generate(Vector3fc towardKey) {
        double key = Math.atan2(towardKey.x(), towardKey.z());
        return Environment.panorama(WIDTH, direction -> {
            double azimuth = Math.toDegrees(Math.atan2(direction.x(), direction.z()) - key);
            double elevation = Math.toDegrees(Math.asin(direction.y()));
            double radiance = HORIZON
                    + (FLOOR - HORIZON) * Noise.smoothstep(2, -12, elevation)
                    + (CEILING - HORIZON) * Noise.smoothstep(0, 60, elevation);
            for (Softbox softbox : SOFTBOXES) {
                radiance += softbox.from(azimuth, elevation);
            }
            return new Vector3f((float) radiance);
        });
    }
}
