package wattframe.asset.assimp;

import org.joml.Vector3f;
import org.joml.Vector4f;
import org.lwjgl.assimp.Assimp;
import wattframe.image.Srgb;
import wattframe.scene.Layers;

/**
 * Reads glTF's extensions for reflectance, transmission, clear coat and sheen. A map with no slot counts by its mean.
 */
final class AssimpLayers {
    private static final float USUAL_INDEX = 1.5f;

    private AssimpLayers() {}

    static Layers of(AssimpMaterial material, AssimpMaps maps) {
        AssimpProperties own = material.properties();
        float index = own.number(Assimp.AI_MATKEY_REFRACTI).orElse(USUAL_INDEX);
        float strength = share(own, Assimp.AI_MATKEY_SPECULAR_FACTOR, 1) * maps.mean(material, TextureRole.SPECULAR).w;
        Vector4f tint = maps.mean(material, TextureRole.SPECULAR_COLOUR);
        Vector3f f0 = own.colour(Assimp.AI_MATKEY_COLOR_SPECULAR)
                .orElse(new Vector3f(1))
                .mul(Srgb.decode(tint.x), Srgb.decode(tint.y), Srgb.decode(tint.z))
                .mul((float) Math.pow((index - 1.0) / (Math.abs(index) + 1), 2));
        return new Layers(
                unit(f0).mul(strength),
                strength,
                share(own, Assimp.AI_MATKEY_TRANSMISSION_FACTOR, 0),
                unabsorbed(own),
                share(own, Assimp.AI_MATKEY_CLEARCOAT_FACTOR, 0),
                share(own, Assimp.AI_MATKEY_CLEARCOAT_ROUGHNESS_FACTOR, 0),
                material.strength(TextureRole.CLEAR_COAT_NORMAL, "$tex.scale"),
                unit(own.colour(Assimp.AI_MATKEY_SHEEN_COLOR_FACTOR).orElse(new Vector3f())),
                share(own, Assimp.AI_MATKEY_SHEEN_ROUGHNESS_FACTOR, 0)
                        * maps.mean(material, TextureRole.SHEEN_ROUGHNESS).w);
    }

    /** This is the law of Beer and Lambert, over the thickness that the file gives for the whole mesh. */
    private static Vector3f unabsorbed(AssimpProperties own) {
        float thickness = own.number(Assimp.AI_MATKEY_VOLUME_THICKNESS_FACTOR).orElse(0f);
        double depth = own.number(Assimp.AI_MATKEY_VOLUME_ATTENUATION_DISTANCE)
                .filter(distance -> distance > 0 && thickness > 0)
                .map(distance -> thickness / distance)
                .orElse(0f);
        Vector3f colour =
                unit(own.colour(Assimp.AI_MATKEY_VOLUME_ATTENUATION_COLOR).orElse(new Vector3f(1)));
        return colour.set(Math.pow(colour.x, depth), Math.pow(colour.y, depth), Math.pow(colour.z, depth));
    }

    private static float share(AssimpProperties own, String key, float unstated) {
        return AssimpMaterial.unit(own.number(key).orElse(unstated));
    }

    private static Vector3f unit(Vector3f colour) {
        return colour.min(new Vector3f(1)).max(new Vector3f());
    }
}
