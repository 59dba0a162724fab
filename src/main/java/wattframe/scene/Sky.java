package wattframe.scene;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.image.HdrImage;

/** A fair-weather sky over plain ground. It has a glow but no disc, because the {@link Sun} supplies that light. */
public final class Sky {
    private static final Vector3fc ZENITH = new Vector3f(0.16f, 0.30f, 0.62f);
    private static final Vector3fc HORIZON = new Vector3f(0.66f, 0.72f, 0.80f);
    private static final Vector3fc GROUND = new Vector3f(0.21f, 0.215f, 0.21f);
    private static final Vector3fc CLOUD = new Vector3f(1.05f, 1.0f, 0.94f);
    private static final Vector3fc GLOW = new Vector3f(1.0f, 0.78f, 0.5f);
    private static final Noise CLOUDS = new Noise(7);

    private Sky() {}

    /** Returns a panorama laid out as {@link Environment} describes, half as high as it is wide. */
    public static HdrImage generate(Vector3fc towardSun, int width) {
        return Environment.panorama(width, direction -> radiance(direction, towardSun));
    }

    private static Vector3f radiance(Vector3fc direction, Vector3fc towardSun) {
        float up = direction.y();
        Vector3f colour = new Vector3f(ZENITH).lerp(HORIZON, (float) Math.exp(-4.5 * Math.max(0, up)));
        if (up > 0) {
            // Clouds lie on a flat ceiling, so they crowd toward the horizon, where haze hides them.
            double reach = 2.2 / (up + 0.18);
            double density = CLOUDS.fractal(direction.x() * reach, direction.z() * reach, 256, 4);
            colour.lerp(CLOUD, (float) (Noise.smoothstep(0.5, 0.78, density) * Noise.smoothstep(0, 0.2, up)));
        }
        double offSun = 1 - direction.dot(towardSun);
        colour.fma((float) (0.3 * Math.exp(-5 * offSun) + 1.5 * Math.exp(-90 * offSun)), GLOW);
        return colour.lerp(GROUND, (float) Noise.smoothstep(0, 0.25, -up));
    }
}
