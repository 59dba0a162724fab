package wattframe.asset.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import wattframe.asset.Limit;
import wattframe.asset.Warning;
import wattframe.asset.source.Blob;
import wattframe.asset.source.FileFinder;

/**
 * The splats of a glTF file's default scene, or its points if it has nothing else.
 *
 * @param bufferBytes the size of all the file's buffers
 */
public record GltfPoints(List<PointPrimitive> primitives, boolean areSplats, long bufferBytes) {
    private static final int POINTS = 0;
    private static final int TRIANGLES = 4;

    /** Returns empty for a file of meshes, most often without opening its buffers. */
    public static Optional<GltfPoints> of(Path path, Set<Warning> warnings) throws IOException {
        if (!mayHavePoints(path)) {
            return Optional.empty();
        }
        GltfFile file = new GltfFile(path, new FileFinder(path));
        List<ObjectNode> roots = Nodes.rootsOfDefaultScene(file);
        Nodes.checkTree(file, roots);
        Walk walk = new Walk(file);
        walk.visit(roots, new Matrix4d());
        List<PointPrimitive> splats = walk.points.stream()
                .filter(primitive -> !primitive.splatting().isMissingNode())
                .toList();
        if (splats.isEmpty() && (walk.points.isEmpty() || walk.visited > walk.points.size())) {
            return Optional.empty();
        }
        refuseCompression(file);
        Extensions.check(file, warnings);
        if (!splats.isEmpty() && walk.visited > splats.size()) {
            warnings.add(Warning.meshesBesideSplats(walk.visited - splats.size()));
        }
        return Optional.of(
                new GltfPoints(splats.isEmpty() ? walk.points : splats, !splats.isEmpty(), file.bufferBytes()));
    }

    private static boolean mayHavePoints(Path path) {
        try {
            return JsonTree.hasZero(GltfFile.jsonAndBuffer(Blob.of(path)).get(0).stream(), "mode");
        } catch (IOException leftForTheImporterToDescribe) {
            return false;
        }
    }

    // Their decoders are native code, which only the importer's own process may run on a user's file.
    private static void refuseCompression(GltfFile file) throws IOException {
        for (String list : List.of("extensionsUsed", "extensionsRequired")) {
            for (JsonNode name : file.root().path(list)) {
                if (name.asText().matches(".*(draco|meshopt|spz|splatting_compression).*")) {
                    throw new IOException("its points are packed with " + name.asText()
                            + ", which Wattframe does not read; export them uncompressed, or as .ply or .spz");
                }
            }
        }
    }

    /** Collects the primitives under some nodes. */
    private static final class Walk {
        final GltfFile file;
        final List<PointPrimitive> points = new ArrayList<>();
        int visited;

        Walk(GltfFile file) {
            this.file = file;
        }

        void visit(List<ObjectNode> nodes, Matrix4dc parentToModel) throws IOException {
            for (ObjectNode node : nodes) {
                Matrix4d toModel = parentToModel.mul(Nodes.transform(node), new Matrix4d());
                if (node.has("mesh")) {
                    Nodes.expandInstances(file, node);
                }
                // Instances have taken the mesh to the node's children.
                if (node.has("mesh")) {
                    for (JsonNode primitive :
                            file.at("meshes", node.path("mesh")).path("primitives")) {
                        Limit.OBJECTS.check(++visited);
                        if (primitive.path("mode").asInt(TRIANGLES) == POINTS) {
                            points.add(new PointPrimitive(file, primitive, toModel));
                        }
                    }
                }
                visit(Nodes.nodes(file, node.path("children")), toModel);
            }
        }
    }
}
