package wattframe.asset.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import wattframe.asset.Warning;

/** Decides what becomes of each extension that a file declares: it is drawn, refused, or warned of. */
final class Extensions {
    private static final Set<String> DRAWN = Set.of(
            "EXT_mesh_gpu_instancing",
            "EXT_meshopt_compression",
            "EXT_texture_webp",
            "KHR_draco_mesh_compression",
            PointPrimitive.SPLATTING,
            "KHR_lights_punctual",
            "KHR_materials_emissive_strength",
            "KHR_materials_unlit",
            "KHR_mesh_quantization",
            "KHR_texture_basisu",
            "KHR_texture_transform",
            "MSFT_texture_dds");
    private static final Set<String> NO_BEARING_ON_THE_PICTURE =
            Set.of("KHR_materials_variants", "KHR_xmp", "KHR_xmp_json_ld");

    /** These are drawn as well as a deferred renderer can, which is worth a warning only if the file requires them. */
    private static final Set<String> APPROXIMATED = Set.of(
            "KHR_materials_clearcoat",
            "KHR_materials_ior",
            "KHR_materials_pbrSpecularGlossiness",
            "KHR_materials_sheen",
            "KHR_materials_specular",
            "KHR_materials_transmission");

    /** Its absorption is drawn, and its refraction is not. */
    private static final String VOLUME = "KHR_materials_volume";

    private Extensions() {}

    static void check(GltfFile file, Set<Warning> warnings) throws IOException {
        List<String> required = unsupported(file.root().path("extensionsRequired"));
        // Every material extension leaves a metallic-roughness material to fall back on.
        List<String> unreadable =
                required.stream().filter(name -> !name.contains("_materials_")).toList();
        if (!unreadable.isEmpty()) {
            throw new IOException(
                    "it requires " + String.join(" and ", unreadable) + ", which Wattframe does not support");
        }
        required.forEach(name -> warnings.add(Warning.approximatedExtension(name)));
        unsupported(file.root().path("extensionsUsed")).stream()
                .filter(name -> !required.contains(name) && !APPROXIMATED.contains(name))
                .forEach(name -> warnings.add(
                        name.equals(VOLUME) ? Warning.approximatedExtension(name) : Warning.ignoredExtension(name)));
    }

    /** Assimp takes a specular strength of zero for no extension at all, unless the colour is stated too. */
    static void restate(GltfFile file) {
        for (ObjectNode material : file.all("materials")) {
            if (material.at("/extensions/KHR_materials_specular") instanceof ObjectNode specular
                    && specular.path("specularFactor").asDouble(1) == 0) {
                specular.putArray("specularColorFactor").add(0).add(0).add(0);
            }
        }
    }

    private static List<String> unsupported(JsonNode names) {
        return names.valueStream()
                .map(JsonNode::asText)
                .filter(name -> !DRAWN.contains(name) && !NO_BEARING_ON_THE_PICTURE.contains(name))
                .toList();
    }
}
