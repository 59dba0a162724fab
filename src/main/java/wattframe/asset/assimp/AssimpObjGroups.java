package wattframe.asset.assimp;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.Assimp;
import wattframe.asset.source.ObjGroups;

/** Gives back to each mesh the material that {@link ObjGroups} moved into its name. */
final class AssimpObjGroups {
    private AssimpObjGroups() {}

    /** A mesh whose material is in no library keeps the default. */
    static void assignMaterials(AIScene scene) {
        List<AIMaterial> materials = AssimpArrays.list(scene.mMaterials(), AIMaterial::create);
        Map<String, Integer> indices = new HashMap<>();
        try (AIString name = AIString.calloc()) {
            for (int i = 0; i < materials.size(); i++) {
                Assimp.aiGetMaterialString(materials.get(i), Assimp.AI_MATKEY_NAME, Assimp.aiTextureType_NONE, 0, name);
                indices.putIfAbsent(bytesOf(name), i);
            }
        }
        for (AIMesh mesh : AssimpArrays.list(scene.mMeshes(), AIMesh::create)) {
            ObjGroups.materialOf(bytesOf(mesh.mName())).map(indices::get).ifPresent(mesh::mMaterialIndex);
        }
    }

    // Names may be in any encoding, and Latin-1 keeps them apart.
    private static String bytesOf(AIString name) {
        return StandardCharsets.ISO_8859_1.decode(name.data()).toString();
    }
}
