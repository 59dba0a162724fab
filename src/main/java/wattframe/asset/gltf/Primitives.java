package wattframe.asset.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Map;
import wattframe.asset.Limit;

/** Checks a file's geometry, and restates its attributes as floats: Assimp reads any other type as if it were one. */
final class Primitives {
    private static final int BYTES_PER_VERTEX = 32;
    private static final int BYTES_PER_TRIANGLE = 12;

    private Primitives() {}

    /**
     * Returns the size of the geometry by the file's own account, which is held to the limits before any of it is read.
     */
    static long declaredBytes(GltfFile file) throws IOException {
        long vertices = 0;
        long triangles = 0;
        for (ObjectNode primitive : file.primitives()) {
            JsonNode positions = primitive.at("/attributes/POSITION");
            if (!positions.isMissingNode()) {
                long own = Accessor.at(file, positions).count();
                long corners = primitive.has("indices")
                        ? Accessor.at(file, primitive.path("indices")).count()
                        : own;
                // Primitives may share one large array of vertices, of which each uses a few.
                vertices += Math.min(own, corners);
                triangles += corners / 3;
                Limit.TRIANGLES.check(triangles);
                Limit.VERTICES.check(Math.max(own, vertices));
            }
        }
        return BYTES_PER_VERTEX * vertices + BYTES_PER_TRIANGLE * triangles;
    }

    static void restate(GltfFile file) throws IOException {
        for (ObjectNode primitive : file.primitives()) {
            checkIndices(file, primitive);
            storeAsFloats(file, primitive.path("attributes"));
            for (JsonNode target : primitive.path("targets")) {
                storeAsFloats(file, target);
            }
        }
    }

    // Assimp drops such faces without a word.
    private static void checkIndices(GltfFile file, ObjectNode primitive) throws IOException {
        JsonNode positions = primitive.at("/attributes/POSITION");
        if (primitive.has("indices") && !positions.isMissingNode()) {
            long vertices = Accessor.at(file, positions).count();
            for (double index : Accessor.at(file, primitive.path("indices")).values()) {
                if (index >= vertices) {
                    throw new IOException(
                            "index " + (long) index + " is out of range for a mesh of " + vertices + " vertices");
                }
            }
        }
    }

    private static void storeAsFloats(GltfFile file, JsonNode attributes) throws IOException {
        for (Map.Entry<String, JsonNode> attribute : attributes.properties()) {
            if (!attribute.getKey().startsWith("JOINTS")) {
                Accessor.at(file, attribute.getValue()).storeAsFloats();
            }
        }
    }
}
