package wattframe.asset;

import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A point or spot light in the model's own coordinates and units.
 *
 * @param cone null for a point light
 */
public record Lamp(
        Vector3dc position,
        Vector3fc intensity,
        double range,
        @Nullable Cone cone) {
    // This is a three-hundredth of the default sun, which is too faint to be missed.
    private static final double FAINTEST_IRRADIANCE = 0.01;

    /** A spot's axis, and the angles from it at which the light starts to fade and is gone. */
    public record Cone(Vector3dc direction, double innerDegrees, double outerDegrees) {}

    /** Returns the range for a light that states none. */
    public static double reachOf(Vector3fc intensity) {
        return Math.sqrt(intensity.get(intensity.maxComponent()) / FAINTEST_IRRADIANCE);
    }
}
