package wattframe.scene;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A point or spot light. It casts no shadow.
 *
 * @param direction the unit axis of a spot's cone
 * @param intensity irradiance at a distance of one unit, in the sun's units
 * @param range the finite distance at which the light has faded to nothing
 * @param cosInner cosine of the angle within which a spot is at full strength
 * @param cosOuter cosine of the angle beyond which a spot is dark
 */
public record Light(
        Vector3fc position, Vector3fc direction, Vector3fc intensity, float range, float cosInner, float cosOuter) {
    public static Light point(Vector3fc position, Vector3fc intensity, float range) {
        // This cone is at full strength even straight behind the light.
        return new Light(position, new Vector3f(0, -1, 0), intensity, range, -1, -2);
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
        return new Light(position, direction.normalize(new Vector3f()), intensity, range, cosInner, cosOuter);
    }
}
