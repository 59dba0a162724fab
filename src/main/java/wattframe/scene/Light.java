package wattframe.scene;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A point or spot light.
 *
 * @param direction the unit axis of a spot's cone
 * @param intensity irradiance at a distance of one unit, in the sun's units
 * @param range the finite distance at which the light has faded to nothing
 * @param cosInner cosine of the angle within which a spot is at full strength
 * @param cosOuter cosine of the angle beyond which a spot is dark
 */
public record Light(
        Vector3fc position,
        Vector3fc direction,
        Vector3fc intensity,
        float range,
        float cosInner,
        float cosOuter,
        boolean castsShadow) {
    public static Light point(Vector3fc position, Vector3fc intensity, float range) {
        // This cone is at full strength even straight behind the light.
        return new Light(position, new Vector3f(0, -1, 0), intensity, range, -1, -2, true);
    }

    public static Light spot(
            Vector3fc position,
            Vector3fc direction,
            Vector3fc intensity,
            float range,
            double innerDegrees,
            double outerDegrees) {
        float cosInner = (float) Math.cos(Math.toRadians(innerDegrees));
        float cosOuter = (float) Math.cos(Math.toRadians(outerDegrees));
        return new Light(position, direction.normalize(new Vector3f()), intensity, range, cosInner, cosOuter, true);
    }

    public Light withoutShadow() {
        return new Light(position, direction, intensity, range, cosInner, cosOuter, false);
    }

    /** Returns the share of its intensity that reaches a point, as {@code common/punctual.glsl} finds it. */
    public float attenuationAt(Vector3fc point) {
        Vector3f away = point.sub(position, new Vector3f());
        float squared = Math.max(away.lengthSquared(), 1e-6f * range * range);
        float window = Math.max(0, 1 - (float) Math.pow(squared / (range * range), 2));
        float cone = (away.dot(direction) / (float) Math.sqrt(squared) - cosOuter) / penumbra();
        float share = window * Math.max(0, Math.min(1, cone));
        return share * share / squared;
    }

    /** Returns the width of a spot's soft edge, in cosines. It is never zero, even if the two angles are equal. */
    public float penumbra() {
        return Math.max(1e-3f, cosInner - cosOuter);
    }
}
