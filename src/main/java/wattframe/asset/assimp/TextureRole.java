package wattframe.asset.assimp;

import java.util.Optional;
import java.util.stream.IntStream;
import org.lwjgl.assimp.Assimp;

/** What a texture is for, with the places where Assimp's importers put it, best first. */
enum TextureRole {
    COLOUR(Assimp.aiTextureType_DIFFUSE, Assimp.aiTextureType_BASE_COLOR),
    MASK(Assimp.aiTextureType_OPACITY),
    METALLIC_ROUGHNESS(Assimp.aiTextureType_GLTF_METALLIC_ROUGHNESS),
    METALLIC(Assimp.aiTextureType_METALNESS),
    ROUGHNESS(Assimp.aiTextureType_DIFFUSE_ROUGHNESS),
    NORMAL(Assimp.aiTextureType_NORMALS, Assimp.aiTextureType_NORMAL_CAMERA, Assimp.aiTextureType_HEIGHT),
    OCCLUSION(Assimp.aiTextureType_LIGHTMAP, Assimp.aiTextureType_AMBIENT_OCCLUSION),
    EMISSIVE(Assimp.aiTextureType_EMISSIVE, Assimp.aiTextureType_EMISSION_COLOR),
    TRANSMISSION(Assimp.aiTextureType_TRANSMISSION),
    CLEAR_COAT(Assimp.aiTextureType_CLEARCOAT),
    CLEAR_COAT_ROUGHNESS(Assimp.aiTextureType_CLEARCOAT),
    CLEAR_COAT_NORMAL(Assimp.aiTextureType_CLEARCOAT),
    SHEEN_COLOUR(Assimp.aiTextureType_SHEEN),
    SHEEN_ROUGHNESS(Assimp.aiTextureType_SHEEN),
    /** This is the map of specular-glossiness, or else that of KHR_materials_specular's strength. */
    SPECULAR(Assimp.aiTextureType_SPECULAR),
    SPECULAR_COLOUR(Assimp.aiTextureType_SPECULAR);

    @SuppressWarnings("ImmutableEnumChecker") // Never written.
    private final int[] types;

    TextureRole(int... types) {
        this.types = types;
    }

    Optional<AssimpProperties> properties(AssimpMaterial material) {
        // Assimp lists glTF's one packed picture under these two as well.
        if (material.gltf() && (this == METALLIC || this == ROUGHNESS)) {
            return Optional.empty();
        }
        // Other formats put maps of other meanings in the places of glTF's extensions.
        if (!material.gltf() && compareTo(TRANSMISSION) >= 0) {
            return Optional.empty();
        }
        int index =
                switch (this) {
                    case CLEAR_COAT_ROUGHNESS, SHEEN_ROUGHNESS, SPECULAR_COLOUR -> 1;
                    case CLEAR_COAT_NORMAL -> 2;
                    default -> 0;
                };
        return IntStream.of(types)
                .mapToObj(type -> material.properties().ofTexture(type, index))
                .filter(texture -> texture.text(Assimp._AI_MATKEY_TEXTURE_BASE).isPresent())
                .findFirst();
    }

    Optional<String> reference(AssimpMaterial material) {
        return properties(material).flatMap(texture -> texture.text(Assimp._AI_MATKEY_TEXTURE_BASE));
    }
}
