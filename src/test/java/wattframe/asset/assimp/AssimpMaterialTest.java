package wattframe.asset.assimp;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMaterialProperty;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import wattframe.asset.Warning;

class AssimpMaterialTest {
    /** Each platform's library uses one of the keys, so the material is laid out by hand. */
    @ParameterizedTest
    @ValueSource(strings = {"$tex.strength", "$tex.file.strength"})
    void occlusionStrengthIsFoundUnderEitherVersionsKey(String key) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ByteBuffer fileName = stack.calloc(8).putInt(0, 1).put(4, (byte) 'a');
            ByteBuffer strength = stack.calloc(4).putFloat(0, 0.25f);
            PointerBuffer properties = stack.pointers(
                    occlusionProperty(stack, Assimp._AI_MATKEY_TEXTURE_BASE, Assimp.aiPTI_String, fileName),
                    occlusionProperty(stack, key, Assimp.aiPTI_Float, strength));
            long material = stack.ncalloc(AIMaterial.ALIGNOF, 1, AIMaterial.SIZEOF);
            MemoryUtil.memPutAddress(material + AIMaterial.MPROPERTIES, properties.address());
            MemoryUtil.memPutInt(material + AIMaterial.MNUMPROPERTIES, properties.remaining());
            Set<Warning> warnings = new HashSet<>();

            assertThat(AssimpMaterial.at(material, true)
                            .convert(new AssimpMaps(Map.of(), warnings), warnings)
                            .occlusionStrength())
                    .isEqualTo(0.25f);
        }
    }

    private static long occlusionProperty(MemoryStack stack, String key, int type, ByteBuffer data) {
        long property = stack.ncalloc(AIMaterialProperty.ALIGNOF, 1, AIMaterialProperty.SIZEOF);
        AIMaterialProperty.nmKey(property).data(stack.UTF8(key));
        MemoryUtil.memPutInt(property + AIMaterialProperty.MSEMANTIC, Assimp.aiTextureType_LIGHTMAP);
        MemoryUtil.memPutInt(property + AIMaterialProperty.MDATALENGTH, data.remaining());
        MemoryUtil.memPutInt(property + AIMaterialProperty.MTYPE, type);
        MemoryUtil.memPutAddress(property + AIMaterialProperty.MDATA, MemoryUtil.memAddress(data));
        return property;
    }
}
