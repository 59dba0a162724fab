package wattframe.scene;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The one directional light.
 *
 * @param towardSun a unit vector
 * @param irradiance on a surface that faces it; π makes a white surface white at an exposure of 1
 * @param shadowDistance how far from the camera shadows reach; infinity for the whole scene
 */
public record Sun(Vector3fc towardSun, Vector3fc irradiance, float shadowDistance) {
    public Sun(Vector3fc towardSun, Vector3fc irradiance) {
        this(towardSun.normalize(new Vector3f()), irradiance, Float.POSITIVE_INFINITY);
    }
}
