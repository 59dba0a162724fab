package wattframe.scene;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What glTF's extensions add to a metallic-roughness material.
 *
 * @param f0 a dielectric's reflectance head on, from its index of refraction and its specular colour
 * @param f90 the same at a grazing angle
 * @param transmission the share of the diffuse light that passes through instead, tinted by the base colour
 * @param attenuation the share of that light which the inside does not absorb
 */
public record Layers(
        Vector3fc f0,
        float f90,
        float transmission,
        Vector3fc attenuation,
        float clearCoat,
        float clearCoatRoughness,
        float clearCoatNormalScale,
        Vector3fc sheenColour,
        float sheenRoughness) {
    public static final Layers NONE =
            new Layers(new Vector3f(0.04f), 1, 0, new Vector3f(1), 0, 0, 1, new Vector3f(), 0);

    /** A difference of reflectance below this does not show. Exporters often write an index of 1.45 for the default. */
    private static final float SAME_REFLECTANCE = 0.007f;

    public Layers withSpecular(Vector3fc headOn, float grazing) {
        return new Layers(
                headOn,
                grazing,
                transmission,
                attenuation,
                clearCoat,
                clearCoatRoughness,
                clearCoatNormalScale,
                sheenColour,
                sheenRoughness);
    }

    public Layers withTransmission(float share, Vector3fc unabsorbed) {
        return new Layers(
                f0,
                f90,
                share,
                unabsorbed,
                clearCoat,
                clearCoatRoughness,
                clearCoatNormalScale,
                sheenColour,
                sheenRoughness);
    }

    public Layers withClearCoat(float weight, float roughness) {
        return new Layers(
                f0,
                f90,
                transmission,
                attenuation,
                weight,
                roughness,
                clearCoatNormalScale,
                sheenColour,
                sheenRoughness);
    }

    public Layers withSheen(Vector3fc colour, float roughness) {
        return new Layers(
                f0,
                f90,
                transmission,
                attenuation,
                clearCoat,
                clearCoatRoughness,
                clearCoatNormalScale,
                colour,
                roughness);
    }

    /** Tells whether it has a clear coat or a sheen. */
    public boolean isCoated() {
        return clearCoat > 0 || sheenColour.lengthSquared() > 0;
    }

    public boolean changesReflection() {
        return isCoated() || f90 != 1 || !f0.equals(NONE.f0, SAME_REFLECTANCE);
    }
}
