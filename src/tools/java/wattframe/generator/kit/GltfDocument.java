package wattframe.generator.kit;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Material.Slot;
import wattframe.scene.Mesh;
import wattframe.scene.Motion;
import wattframe.scene.TextureMap;
import wattframe.scene.TextureMap.Wrap;
import wattframe.scene.animation.Track;

/** Instances as glTF, with each mesh, material and texture stored once. It writes only what the kit can make. */
public final class GltfDocument {
    private static final String EMISSIVE_STRENGTH = "KHR_materials_emissive_strength";

    private record Primitive(Mesh mesh, Material material) {}

    private final GlbContainer file = new GlbContainer();
    private final Map<Primitive, Integer> meshes = new HashMap<>();
    private final Map<Material, Integer> materials = new HashMap<>();
    private final Map<TextureMap, Integer> textures = new HashMap<>();

    private GltfDocument() {}

    public static byte[] glb(List<Instance> instances, List<Assembly.Mover> movers) {
        return new GltfDocument().write(instances, movers);
    }

    private byte[] write(List<Instance> instances, List<Assembly.Mover> movers) {
        file.root().putObject("asset").put("version", "2.0").put("generator", "Wattframe");
        ArrayNode nodes =
                file.root().put("scene", 0).putArray("scenes").addObject().putArray("nodes");
        List<ArrayNode> moved =
                movers.stream().map(mover -> animate(mover, nodes)).toList();
        for (Instance instance : instances) {
            int mesh = meshes.computeIfAbsent(new Primitive(instance.mesh(), instance.material()), this::mesh);
            ObjectNode node = GlbContainer.object().put("mesh", mesh);
            Motion motion = instance.motion();
            Matrix4fc place = motion == null
                    ? instance.transform()
                    : new Matrix4f(motion.joints().get(0).nodeFromMesh());
            node.putPOJO("matrix", place.get(new float[16]));
            (motion == null ? nodes : moved.get(motion.node())).add(file.append("nodes", node));
        }
        return file.bytes();
    }

    /** Adds a pivot with an animated node in it, and returns that node's list of children. */
    private ArrayNode animate(Assembly.Mover mover, ArrayNode roots) {
        ObjectNode moving = GlbContainer.object();
        int index = file.append("nodes", moving);
        ObjectNode pivot = GlbContainer.object().putPOJO("matrix", mover.pivot().get(new float[16]));
        pivot.putArray("children").add(index);
        roots.add(file.append("nodes", pivot));
        Track track = mover.track();
        float[] times = track.times();
        ObjectNode input = file.floatAccessor(times, 1)
                .putPOJO("min", new float[] {times[0]})
                .putPOJO("max", new float[] {times[times.length - 1]});
        ObjectNode animation = GlbContainer.object();
        animation
                .putArray("samplers")
                .addObject()
                .put("input", file.append("accessors", input))
                .put("output", file.append("accessors", file.floatAccessor(track.values(), track.width())))
                .put(
                        "interpolation",
                        track.interpolation() == Track.Interpolation.CUBIC
                                ? "CUBICSPLINE"
                                : track.interpolation().name());
        animation
                .putArray("channels")
                .addObject()
                .put("sampler", 0)
                .putObject("target")
                .put("node", index)
                .put("path", mover.property().name().toLowerCase(Locale.ROOT));
        file.append("animations", animation);
        return moving.putArray("children");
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
                            default ->
                                throw new IllegalArgumentException("no generated material has a map for " + slot);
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
