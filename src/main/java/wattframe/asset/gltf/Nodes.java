package wattframe.asset.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import wattframe.asset.Limit;
import wattframe.asset.source.ModelSource;

/** Restates a file's hierarchy: instances as nodes, morph weights on meshes, joints by unique names. */
final class Nodes {
    private Nodes() {}

    /** Returns the point that was moved to the origin. */
    static Vector3dc restate(GltfFile file, boolean animated) throws IOException {
        List<ObjectNode> roots = rootsOfDefaultScene(file);
        checkTree(file, roots);
        nameJoints(file);
        for (ObjectNode node : file.all("nodes")) {
            if (node.has("mesh")) {
                moveWeightsToMesh(file, node);
                expandInstances(file, node);
            }
        }
        // An animation's keys are floats in the file's own coordinates, and would not be moved along.
        return animated ? new Vector3d() : moveToOrigin(roots);
    }

    static List<ObjectNode> rootsOfDefaultScene(GltfFile file) throws IOException {
        if (file.all("scenes").isEmpty()) {
            throw new IOException("it has no scene, and so no triangles to draw");
        }
        file.root().put("scene", file.root().path("scene").asInt(0));
        return nodes(file, file.at("scenes", file.root().path("scene")).path("nodes"));
    }

    // Assimp recurses: a deep chain overflows its stack, and nodes with two parents multiply level by level.
    static void checkTree(GltfFile file, List<ObjectNode> roots) throws IOException {
        Set<Integer> reached = new HashSet<>();
        List<ObjectNode> level = roots;
        for (int depth = 1; !level.isEmpty(); depth++) {
            Limit.NESTING.check(depth);
            List<ObjectNode> next = new ArrayList<>();
            for (ObjectNode node : level) {
                for (JsonNode child : node.path("children")) {
                    if (!reached.add(child.asInt())) {
                        throw new IOException("node " + child + " has two parents, or is its own ancestor");
                    }
                    next.add(file.at("nodes", child));
                }
            }
            level = next;
        }
    }

    // Assimp ties a bone to its node by name alone, and glTF's names need not be unique.
    private static void nameJoints(GltfFile file) throws IOException {
        for (ObjectNode skin : file.all("skins")) {
            for (JsonNode joint : skin.path("joints")) {
                file.at("nodes", joint).put("name", GltfSource.nodeName(joint.asInt()));
            }
        }
    }

    // Assimp gives a mesh one set of weights and one skin, so a node that brings its own needs its own mesh.
    private static void moveWeightsToMesh(GltfFile file, ObjectNode node) throws IOException {
        if (node.has("weights") || node.has("skin")) {
            ObjectNode mesh = file.at("meshes", node.path("mesh")).deepCopy();
            if (node.has("weights")) {
                mesh.set("weights", node.path("weights"));
            }
            node.put("mesh", file.append("meshes", mesh));
        }
    }

    static void expandInstances(GltfFile file, ObjectNode node) throws IOException {
        List<ObjectNode> instances = new ArrayList<>();
        for (String property : List.of("translation", "rotation", "scale")) {
            JsonNode index =
                    node.at("/extensions/EXT_mesh_gpu_instancing/attributes/" + property.toUpperCase(Locale.ROOT));
            if (index.isMissingNode()) {
                continue;
            }
            Accessor accessor = Accessor.at(file, index);
            Limit.OBJECTS.check(accessor.count() + file.root().path("nodes").size());
            while (instances.size() < accessor.count()) {
                instances.add(node.objectNode().set("mesh", node.path("mesh")));
            }
            double[] values = accessor.values();
            int width = accessor.width();
            for (int i = 0; i < values.length; i++) {
                instances.get(i / width).withArrayProperty(property).add(values[i]);
            }
        }
        for (ObjectNode instance : instances) {
            node.withArrayProperty("children").add(file.append("nodes", instance));
            node.remove("mesh");
        }
    }

    // The JSON holds doubles, and Assimp would round a surveyed position to floats.
    private static Vector3dc moveToOrigin(List<ObjectNode> roots) {
        Vector3d origin = roots.isEmpty() ? new Vector3d() : translation(roots.get(0));
        if (origin.length() < ModelSource.FAR) {
            return new Vector3d();
        }
        for (ObjectNode root : roots) {
            Vector3d moved = translation(root).sub(origin);
            if (root.path("matrix") instanceof ArrayNode matrix && matrix.size() == 16) {
                IntStream.range(0, 3).forEach(axis -> matrix.set(12 + axis, moved.get(axis)));
            } else {
                root.putArray("translation").add(moved.x).add(moved.y).add(moved.z);
            }
        }
        return origin;
    }

    /** Returns the transform from a node to its parent. */
    static Matrix4d transform(ObjectNode node) {
        if (node.has("matrix")) {
            return new Matrix4d()
                    .set(IntStream.range(0, 16)
                            .mapToDouble(i -> node.path("matrix").path(i).asDouble())
                            .toArray());
        }
        JsonNode turn = node.path("rotation");
        JsonNode scale = node.path("scale");
        return new Matrix4d()
                .translation(translation(node))
                .rotate(new Quaterniond(
                                turn.path(0).asDouble(),
                                turn.path(1).asDouble(),
                                turn.path(2).asDouble(),
                                turn.path(3).asDouble(1))
                        .normalize())
                .scale(
                        scale.path(0).asDouble(1),
                        scale.path(1).asDouble(1),
                        scale.path(2).asDouble(1));
    }

    private static Vector3d translation(ObjectNode node) {
        JsonNode numbers = node.path(node.has("matrix") ? "matrix" : "translation");
        int x = numbers.size() - (node.has("matrix") ? 4 : 3);
        return new Vector3d(
                numbers.path(x).asDouble(),
                numbers.path(x + 1).asDouble(),
                numbers.path(x + 2).asDouble());
    }

    static List<ObjectNode> nodes(GltfFile file, JsonNode indices) throws IOException {
        List<ObjectNode> nodes = new ArrayList<>();
        for (JsonNode index : indices) {
            nodes.add(file.at("nodes", index));
        }
        return nodes;
    }
}
