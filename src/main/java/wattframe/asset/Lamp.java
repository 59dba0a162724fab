package wattframe.asset;

import org.joml.Vector3dc;
import org.joml.Vector3f;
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
        @Nullable Cone cone,
        boolean castsShadow) {
    public static final double UNSTATED_RANGE = Double.POSITIVE_INFINITY;

    // This is a three-hundredth of the default sun, which is too faint to be missed.
    private static final double FAINTEST_IRRADIANCE = 0.01;

    /** A spot's axis, and the angles from it at which the light starts to fade and is gone. */
    public record Cone(Vector3dc direction, double innerDegrees, double outerDegrees) {}

    /** Returns the stated range, or else the distance at which the light is too faint to be missed. */
    double reach() {
        return range == UNSTATED_RANGE
                ? Math.sqrt(intensity.get(intensity.maxComponent()) / FAINTEST_IRRADIANCE)
                : range;
    }

    Lamp scaled(float gain) {
        return new Lamp(position, intensity.mul(gain, new Vector3f()), range, cone, castsShadow);
    }

    /** Returns the same light, with a range if it states none. */
    Lamp orReaching(double distance) {
        return range == UNSTATED_RANGE ? new Lamp(position, intensity, distance, cone, castsShadow) : this;
    }
}
