package wattframe.generator.kit;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Material.Slot;
import wattframe.scene.Mesh;
import wattframe.scene.TextureMap;
import wattframe.scene.TextureMap.Wrap;

/** Instances as glTF, with each mesh, material and texture stored once. It writes only what the kit can make. */
public final class GltfDocument {
    private static final String EMISSIVE_STRENGTH = "KHR_materials_emissive_strength";

    private record Primitive(Mesh mesh, Material material) {}

    private final GlbContainer file = new GlbContainer();
    private final Map<Primitive, Integer> meshes = new HashMap<>();
    private final Map<Material, Integer> materials = new HashMap<>();
    private final Map<TextureMap, Integer> textures = new HashMap<>();

    private GltfDocument() {}

    public static byte[] glb(List<Instance> instances) {
        return new GltfDocument().write(instances);
    }

    private byte[] write(List<Instance> instances) {
        file.root().putObject("asset").put("version", "2.0").put("generator", "Wattframe");
        ArrayNode nodes =
                file.root().put("scene", 0).putArray("scenes").addObject().putArray("nodes");
        for (Instance instance : instances) {
            int mesh = meshes.computeIfAbsent(new Primitive(instance.mesh(), instance.material()), this::mesh);
            ObjectNode node = GlbContainer.object().put("mesh", mesh);
            node.putPOJO("matrix", instance.transform().get(new float[16]));
            nodes.add(file.append("nodes", node));
        }
        return file.bytes();
    }

    private int mesh(Primitive source) {
        Mesh mesh = source.mesh();
        ObjectNode positions = file.floatAccessor(mesh.positions(), 3)
                .putPOJO("min", array(mesh.bounds().min()))
                .putPOJO("max", array(mesh.bounds().max()));
        ObjectNode json = GlbContainer.object();
        ObjectNode attributes = json.putArray("primitives")
                .addObject()
                .put("material", materials.computeIfAbsent(source.material(), this::material))
                .put("indices", file.append("accessors", file.indexAccessor(mesh.indices())))
                .putObject("attributes")
                .put("POSITION", file.append("accessors", positions))
                .put("NORMAL", file.append("accessors", file.floatAccessor(mesh.normals(), 3)))
                .put("TEXCOORD_0", file.append("accessors", file.floatAccessor(mesh.uv0(), 2)));
        if (mesh.uv1().length > 0) {
            attributes.put("TEXCOORD_1", file.append("accessors", file.floatAccessor(mesh.uv1(), 2)));
        }
        if (mesh.colours().length > 0) {
            attributes.put("COLOR_0", file.append("accessors", file.floatAccessor(mesh.colours(), 4)));
        }
        return file.append("meshes", json);
    }

    private int material(Material material) {
        ObjectNode json = GlbContainer.object()
                .put("name", material.name())
                .put("alphaMode", material.alpha().name())
                .put("doubleSided", material.doubleSided());
        Vector4fc colour = material.baseColour();
        ObjectNode pbr = json.putObject("pbrMetallicRoughness")
                .putPOJO("baseColorFactor", new float[] {colour.x(), colour.y(), colour.z(), colour.w()})
                .put("metallicFactor", material.metallic())
                .put("roughnessFactor", material.roughness());
        putEmission(json, material.emissive());
        for (Slot slot : Slot.values()) {
            TextureMap map = material.maps().get(slot);
            if (map != null) {
                ObjectNode reference =
                        switch (slot) {
                            case BASE_COLOUR -> pbr.putObject("baseColorTexture");
                            case METALLIC_ROUGHNESS -> pbr.putObject("metallicRoughnessTexture");
                            case NORMAL -> json.putObject("normalTexture").put("scale", material.normalScale());
                            case OCCLUSION ->
                                json.putObject("occlusionTexture").put("strength", material.occlusionStrength());
                            case EMISSIVE -> json.putObject("emissiveTexture");
                        };
                reference
                        .put("index", textures.computeIfAbsent(map, this::texture))
                        .put("texCoord", map.uvSet());
            }
        }
        return file.append("materials", json);
    }

    // Core glTF stops the emissive factor at one; an extension carries the rest.
    private void putEmission(ObjectNode material, Vector3fc emissive) {
        float strength = Math.max(1, emissive.get(emissive.maxComponent()));
        material.putPOJO("emissiveFactor", array(emissive.div(strength, new Vector3f())));
        if (strength > 1) {
            material.putObject("extensions").putObject(EMISSIVE_STRENGTH).put("emissiveStrength", strength);
            file.root().putArray("extensionsUsed").add(EMISSIVE_STRENGTH);
        }
    }

    private int texture(TextureMap map) {
        ImageFile encoded = ImageFile.of(map.image());
        ObjectNode image =
                GlbContainer.object().put("mimeType", encoded.mimeType()).put("bufferView", file.view(encoded.bytes()));
        ObjectNode sampler =
                GlbContainer.object().put("wrapS", code(map.wrapU())).put("wrapT", code(map.wrapV()));
        return file.append(
                "textures",
                GlbContainer.object()
                        .put("source", file.append("images", image))
                        .put("sampler", file.append("samplers", sampler)));
    }

    private static int code(Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> 10497;
            case CLAMP -> 33071;
            case MIRROR -> 33648;
        };
    }

    private static float[] array(Vector3fc vector) {
        return new float[] {vector.x(), vector.y(), vector.z()};
    }
}
