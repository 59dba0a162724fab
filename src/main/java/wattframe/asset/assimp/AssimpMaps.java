package wattframe.asset.assimp;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.lwjgl.assimp.Assimp;
import wattframe.asset.Warning;
import wattframe.asset.texture.NormalMaps;
import wattframe.asset.texture.PackedMaps;
import wattframe.asset.texture.SpecularGlossiness;
import wattframe.image.Image;
import wattframe.scene.Material.Slot;
import wattframe.scene.TextureMap;
import wattframe.scene.TextureMap.Wrap;

/** Gives materials their maps, in glTF's slots and channels whatever format they came from. */
final class AssimpMaps {
    private static final int GL_NEAREST = 0x2600;

    private final Map<String, Image> images;
    private final Set<Warning> warnings;
    private final NormalMaps normals = new NormalMaps();
    private final PackedMaps packed = new PackedMaps();

    AssimpMaps(Map<String, Image> images, Set<Warning> warnings) {
        this.images = images;
        this.warnings = warnings;
    }

    static Stream<String> references(AssimpMaterial material) {
        return Stream.of(TextureRole.values()).flatMap(role -> role.reference(material).stream());
    }

    /** A map whose image could not be had is left out, so that its factor stands alone. */
    Map<Slot, TextureMap> of(AssimpMaterial material) {
        Map<Slot, TextureMap> maps = new EnumMap<>(Slot.class);
        Optional<TextureMap> colour = map(material, TextureRole.COLOUR);
        map(material, TextureRole.MASK)
                .map(mask -> showing(colour.orElse(mask), packed.withMask(imageOrWhite(colour), mask.image())))
                .or(() -> colour)
                .ifPresent(map -> maps.put(Slot.BASE_COLOUR, map));

        Optional<TextureMap> metallic = map(material, TextureRole.METALLIC);
        Optional<TextureMap> roughness = map(material, TextureRole.ROUGHNESS);
        roughness
                .or(() -> metallic)
                .map(map -> showing(map, packed.metallicRoughness(imageOrWhite(metallic), imageOrWhite(roughness))))
                .or(() -> map(material, TextureRole.METALLIC_ROUGHNESS))
                .ifPresent(map -> maps.put(Slot.METALLIC_ROUGHNESS, map));

        map(material, TextureRole.NORMAL)
                .map(map -> showing(
                        map, material.gltf() ? normals.fromNormals(map.image()) : normals.fromBump(map.image())))
                .ifPresent(map -> maps.put(Slot.NORMAL, map));
        map(material, TextureRole.OCCLUSION).ifPresent(map -> maps.put(Slot.OCCLUSION, map));
        map(material, TextureRole.EMISSIVE).ifPresent(map -> maps.put(Slot.EMISSIVE, map));
        map(material, TextureRole.TRANSMISSION).ifPresent(map -> maps.put(Slot.TRANSMISSION, map));
        map(material, TextureRole.CLEAR_COAT).ifPresent(map -> maps.put(Slot.CLEAR_COAT, map));
        map(material, TextureRole.CLEAR_COAT_ROUGHNESS).ifPresent(map -> maps.put(Slot.CLEAR_COAT_ROUGHNESS, map));
        map(material, TextureRole.CLEAR_COAT_NORMAL).ifPresent(map -> maps.put(Slot.CLEAR_COAT_NORMAL, map));
        map(material, TextureRole.SHEEN_COLOUR).ifPresent(map -> maps.put(Slot.SHEEN_COLOUR, map));
        return maps;
    }

    /** Returns the two maps that hold all of a specular-glossiness material, which must have one of its own. */
    Map<Slot, TextureMap> converted(AssimpMaterial material, Vector3fc diffuse, Vector3fc specular, float glossiness) {
        Optional<TextureMap> matte = map(material, TextureRole.COLOUR);
        Optional<TextureMap> shiny = map(material, TextureRole.SPECULAR);
        TextureMap placed = matte.or(() -> shiny).orElseThrow();
        SpecularGlossiness.Converted both = packed.converted(
                new SpecularGlossiness(diffuse, specular, glossiness, imageOrWhite(matte), imageOrWhite(shiny)));
        return Map.of(
                Slot.BASE_COLOUR,
                showing(placed, both.baseColour()),
                Slot.METALLIC_ROUGHNESS,
                showing(placed, both.metallicRoughness()));
    }

    /** Returns a map's mean as it is stored, which is all ones if there is no map. */
    Vector4f mean(AssimpMaterial material, TextureRole role) {
        return role.reference(material).map(images::get).map(packed::mean).orElse(new Vector4f(1));
    }

    boolean has(AssimpMaterial material, TextureRole role) {
        return role.reference(material).filter(images::containsKey).isPresent();
    }

    boolean hasHoles(TextureMap colour) {
        return packed.hasHoles(colour.image());
    }

    private Optional<TextureMap> map(AssimpMaterial material, TextureRole role) {
        return role.reference(material)
                .map(images::get)
                .map(image -> map(image, role.properties(material).orElseThrow(), material.name()));
    }

    private TextureMap map(Image image, AssimpProperties texture, String material) {
        int uvSet = texture.integer(Assimp._AI_MATKEY_UVWSRC_BASE, 0);
        if (uvSet != 0 && uvSet != 1) {
            warnings.add(Warning.unsupportedUvSet(material, uvSet));
        }
        return new TextureMap(
                image,
                wrap(texture, Assimp._AI_MATKEY_MAPPINGMODE_U_BASE),
                wrap(texture, Assimp._AI_MATKEY_MAPPINGMODE_V_BASE),
                texture.integer("$tex.mappingfiltermag", 0) == GL_NEAREST,
                uvSet == 1 ? 1 : 0,
                uvTransform(texture));
    }

    private static Image imageOrWhite(Optional<TextureMap> map) {
        return map.map(TextureMap::image).orElse(PackedMaps.WHITE);
    }

    private static TextureMap showing(TextureMap map, Image image) {
        return new TextureMap(image, map.wrapU(), map.wrapV(), map.nearest(), map.uvSet(), map.transform());
    }

    private static Wrap wrap(AssimpProperties texture, String key) {
        return switch (texture.integer(key, Assimp.aiTextureMapMode_Wrap)) {
            case Assimp.aiTextureMapMode_Clamp, Assimp.aiTextureMapMode_Decal -> Wrap.CLAMP;
            case Assimp.aiTextureMapMode_Mirror -> Wrap.MIRROR;
            default -> Wrap.REPEAT;
        };
    }

    // Assimp rewrites glTF's offset for a v that points up and a rotation about the image's centre. This undoes that.
    private static Matrix3x2f uvTransform(AssimpProperties texture) {
        float[] values = texture.numbers(Assimp._AI_MATKEY_UVTRANSFORM_BASE, 5);
        if (values.length < 5) {
            return new Matrix3x2f();
        }
        Vector2f shift = new Vector2f(values[0], values[1]);
        Vector2f scale = new Vector2f(values[2], values[3]);
        float rotation = values[4];
        float cos = (float) Math.cos(rotation);
        float sin = (float) Math.sin(-rotation);
        float offsetU = shift.x - scale.x * (sin - cos + 1) / 2;
        float offsetV = 1 - shift.y + scale.y * (sin + cos - 3) / 2;
        return new Matrix3x2f().translate(offsetU, offsetV).rotate(rotation).scale(scale);
    }
}
