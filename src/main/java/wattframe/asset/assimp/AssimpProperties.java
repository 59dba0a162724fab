package wattframe.asset.assimp;

import java.util.Arrays;
import java.util.Optional;
import org.joml.Vector3f;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryStack;

/**
 * Typed access to a material's properties.
 *
 * @param textureIndex which of that type's textures; an extension with several maps gives each a number
 * @param textureType the texture whose properties these are; none for the material's own
 */
record AssimpProperties(AIMaterial material, int textureType, int textureIndex) {
    AssimpProperties ofTexture(int type, int index) {
        return new AssimpProperties(material, type, index);
    }

    /** Returns up to {@code count} numbers, and none if the property is absent. */
    float[] numbers(String key, int count) {
        float[] values = new float[count];
        int[] found = {count};
        int result = Assimp.aiGetMaterialFloatArray(material, key, textureType, textureIndex, values, found);
        return Arrays.copyOf(values, result == Assimp.aiReturn_SUCCESS ? found[0] : 0);
    }

    Optional<Float> number(String key) {
        float[] values = numbers(key, 1);
        return values.length == 1 && Float.isFinite(values[0]) ? Optional.of(values[0]) : Optional.empty();
    }

    Optional<Vector3f> colour(String key) {
        float[] values = numbers(key, 3);
        return values.length == 3 ? Optional.of(new Vector3f(values)).filter(Vector3f::isFinite) : Optional.empty();
    }

    int integer(String key, int fallback) {
        int[] value = new int[1];
        int result = Assimp.aiGetMaterialIntegerArray(material, key, textureType, textureIndex, value, new int[] {1});
        return result == Assimp.aiReturn_SUCCESS ? value[0] : fallback;
    }

    Optional<String> text(String key) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            AIString value = AIString.calloc(stack);
            int result = Assimp.aiGetMaterialString(material, key, textureType, textureIndex, value);
            return result == Assimp.aiReturn_SUCCESS ? Optional.of(value.dataString()) : Optional.empty();
        }
    }
}
