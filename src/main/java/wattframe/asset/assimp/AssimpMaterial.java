package wattframe.asset.assimp;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.Assimp;
import wattframe.asset.Warning;
import wattframe.asset.texture.SpecularGlossiness;
import wattframe.scene.Material;
import wattframe.scene.Material.Alpha;
import wattframe.scene.Material.Slot;
import wattframe.scene.TextureMap;

/**
 * One of Assimp's materials, read as metallic-roughness whatever format it came from.
 *
 * @param gltf whether it means exactly what it says; other formats leave much to convention
 */
record AssimpMaterial(AssimpProperties properties, boolean gltf) {
    private static final Vector3fc ASSIMPS_DEFAULT_COLOUR = new Vector3f(0.6f);

    static AssimpMaterial at(long address, boolean gltf) {
        return new AssimpMaterial(new AssimpProperties(AIMaterial.create(address), Assimp.aiTextureType_NONE, 0), gltf);
    }

    String name() {
        return properties.text(Assimp.AI_MATKEY_NAME).orElse("");
    }

    Material convert(AssimpMaps source, Set<Warning> warnings) {
        Map<Slot, TextureMap> maps = source.of(this);
        TextureMap colourMap = maps.get(Slot.BASE_COLOUR);
        boolean alphaTested = !gltf && colourMap != null && source.hasHoles(colourMap);
        Vector3f colour = colour(source.has(this, TextureRole.COLOUR));
        Vector3f emissive = emissive(source.has(this, TextureRole.EMISSIVE));
        float opacity = opacity(warnings);
        Material.Builder material = Material.named(name())
                .colour(colour.x, colour.y, colour.z)
                .opacity(opacity)
                .metallic(source.has(this, TextureRole.METALLIC) ? 1 : unit(metallic()))
                .roughness(source.has(this, TextureRole.ROUGHNESS) ? 1 : unit(roughness()))
                .emissive(emissive.x, emissive.y, emissive.z)
                .normalScale(strength(TextureRole.NORMAL, gltf ? "$tex.scale" : Assimp.AI_MATKEY_BUMPSCALING))
                // Assimp 6.0.2, which LWJGL has for Windows, uses the second key.
                .occlusionStrength(strength(TextureRole.OCCLUSION, "$tex.strength", "$tex.file.strength"))
                .alpha(alpha(opacity, alphaTested))
                .alphaCutoff(
                        properties.number(Assimp.AI_MATKEY_GLTF_ALPHACUTOFF).orElse(0.5f))
                // A cut-out is a leaf or a fence, and OBJ has no way to say that it is seen from both sides.
                .doubleSided(alphaTested || properties.integer(Assimp.AI_MATKEY_TWOSIDED, 0) != 0)
                // OBJ's "illum 0" reads as unlit, and exporters write it for ordinary surfaces.
                .unlit(gltf && properties.integer(Assimp.AI_MATKEY_SHADING_MODEL, 0) == Assimp.aiShadingMode_Unlit);
        Optional<Float> glossiness = properties.number(Assimp.AI_MATKEY_GLOSSINESS_FACTOR);
        if (gltf && glossiness.isPresent()) {
            restateSpecularGlossiness(colour, unit(glossiness.get()), source, maps, material);
        } else if (gltf) {
            material.layers(AssimpLayers.of(this, source));
        }
        maps.forEach(material::map);
        return material.build();
    }

    private void restateSpecularGlossiness(
            Vector3fc diffuse,
            float glossiness,
            AssimpMaps source,
            Map<Slot, TextureMap> maps,
            Material.Builder material) {
        Vector3f specular = properties.colour(Assimp.AI_MATKEY_COLOR_SPECULAR).orElse(new Vector3f(1));
        Vector4f solved = SpecularGlossiness.solve(diffuse, specular, new Vector4f());
        // This map is the fallback's, for viewers without the extension.
        maps.remove(Slot.METALLIC_ROUGHNESS);
        if (source.has(this, TextureRole.SPECULAR) || (solved.w > 0 && source.has(this, TextureRole.COLOUR))) {
            maps.putAll(source.converted(this, diffuse, specular, glossiness));
            material.colour(1, 1, 1).metallic(1).roughness(1);
        } else {
            material.colour(solved.x, solved.y, solved.z).metallic(solved.w);
        }
    }

    // Beside a map, exporters write black or nothing for a colour that they mean the map to replace.
    private Vector3f colour(boolean mapped) {
        return properties
                .colour(Assimp.AI_MATKEY_COLOR_DIFFUSE)
                .filter(colour -> gltf || !mapped || (colour.length() > 0 && !colour.equals(ASSIMPS_DEFAULT_COLOUR)))
                .orElse(new Vector3f(1));
    }

    private Vector3f emissive(boolean mapped) {
        if (!mapped && TextureRole.EMISSIVE.reference(this).isPresent()) {
            // The factor is usually white and the lost map mostly black: alone, it would light the whole surface.
            return new Vector3f();
        }
        return properties
                .colour(Assimp.AI_MATKEY_COLOR_EMISSIVE)
                .filter(colour -> gltf || colour.length() > 0)
                .orElse(new Vector3f(mapped ? 1 : 0))
                .mul(properties.number(Assimp.AI_MATKEY_EMISSIVE_INTENSITY).orElse(1f));
    }

    // Exporters disagree on whether "Tr 1" is opaque or clear, and nobody exports an object in order to hide it.
    private float opacity(Set<Warning> warnings) {
        float opacity = unit(properties.number(Assimp.AI_MATKEY_OPACITY).orElse(1f));
        if (opacity == 0 && !gltf) {
            warnings.add(Warning.invisibleMaterial(name()));
            return 1;
        }
        return opacity;
    }

    float strength(TextureRole role, String... keys) {
        return role.properties(this).stream()
                .flatMap(texture -> Stream.of(keys).flatMap(key -> texture.number(key).stream()))
                .findFirst()
                .orElse(1f);
    }

    // A specular-glossiness material still carries glTF's default factors, which would make it a rough metal.
    private float metallic() {
        boolean specularGlossiness =
                properties.number(Assimp.AI_MATKEY_GLOSSINESS_FACTOR).isPresent();
        return specularGlossiness
                ? 0
                : properties.number(Assimp.AI_MATKEY_METALLIC_FACTOR).orElse(0f);
    }

    private float roughness() {
        return properties
                .number(Assimp.AI_MATKEY_GLOSSINESS_FACTOR)
                .map(glossiness -> 1 - glossiness)
                .or(() -> properties.number(Assimp.AI_MATKEY_ROUGHNESS_FACTOR))
                .or(() -> properties.number(Assimp.AI_MATKEY_SHININESS).map(AssimpMaterial::roughnessOfPhong))
                .orElse(1f);
    }

    // The lobes have the same width where alpha² = 2 / (exponent + 2), and alpha is roughness squared.
    private static float roughnessOfPhong(float exponent) {
        return (float) Math.pow(2 / (Math.max(0, exponent) + 2), 0.25);
    }

    private Alpha alpha(float opacity, boolean alphaTested) {
        Alpha implied = opacity < 1 ? Alpha.BLEND : alphaTested ? Alpha.MASK : Alpha.OPAQUE;
        return switch (properties.text(Assimp.AI_MATKEY_GLTF_ALPHAMODE).orElse(implied.name())) {
            case "MASK" -> Alpha.MASK;
            case "BLEND" -> Alpha.BLEND;
            default -> Alpha.OPAQUE;
        };
    }

    static float unit(float value) {
        return Math.max(0, Math.min(1, value));
    }
}
