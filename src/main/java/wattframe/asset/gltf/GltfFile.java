package wattframe.asset.gltf;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wattframe.asset.source.Blob;
import wattframe.asset.source.FileFinder;
import wattframe.io.FileNames;

/** A glTF or GLB file, open for rewriting: its JSON, and its buffers. */
final class GltfFile {
    private static final int GLB_MAGIC = 0x46546C67;
    private static final int GLB_HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;

    private final ObjectNode root;
    private final Map<Integer, Blob> buffers = new HashMap<>();

    GltfFile(Path path, FileFinder finder) throws IOException {
        List<Blob> chunks = jsonAndBuffer(Blob.of(path));
        root = parse(chunks.get(0));
        JsonNode declared = root.path("buffers");
        for (int i = 0; i < declared.size(); i++) {
            JsonNode buffer = declared.path(i);
            if (buffer.has("uri") && !MeshoptViews.isFallback(buffer)) {
                buffers.put(i, whole(open(buffer.path("uri").asText(), finder), buffer));
            } else if (i == 0 && chunks.size() > 1) {
                buffers.put(i, whole(chunks.get(1), buffer));
            }
        }
    }

    /** Returns the JSON, and then a GLB's own buffer if it has one. */
    static List<Blob> jsonAndBuffer(Blob file) throws IOException {
        return isBinary(file) ? chunks(file) : List.of(file);
    }

    static boolean isBinary(Blob file) throws IOException {
        return file.size() >= Integer.BYTES && file.copy(0, Integer.BYTES).getInt() == GLB_MAGIC;
    }

    ObjectNode root() {
        return root;
    }

    /** Returns the objects in an array as it is now, so that the caller may add to it. */
    static List<ObjectNode> objects(JsonNode array) {
        return array.valueStream()
                .filter(JsonNode::isObject)
                .map(ObjectNode.class::cast)
                .toList();
    }

    List<ObjectNode> all(String array) {
        return objects(root.path(array));
    }

    List<ObjectNode> primitives() {
        return all("meshes").stream()
                .flatMap(mesh -> objects(mesh.path("primitives")).stream())
                .toList();
    }

    ObjectNode at(String array, JsonNode index) throws IOException {
        if (index.isIntegralNumber() && root.path(array).path(index.asInt()) instanceof ObjectNode found) {
            return found;
        }
        throw new IOException("it refers to " + array + "[" + index + "], which is not there");
    }

    /** Returns the new element's index. */
    int append(String array, ObjectNode element) {
        return root.withArrayProperty(array).add(element).size() - 1;
    }

    /** Returns the bytes that a buffer view, or anything with the same three members, stands for. */
    Blob bytes(JsonNode view) throws IOException {
        Blob buffer = buffers.get(view.path("buffer").asInt(-1));
        if (buffer == null) {
            throw new IOException("buffer " + view.path("buffer") + " has no data");
        }
        return buffer.slice(
                view.path("byteOffset").asLong(), view.path("byteLength").asLong());
    }

    long bufferBytes() {
        return buffers.values().stream().mapToLong(Blob::size).sum();
    }

    /** Makes {@code view} show the whole of a new buffer. */
    ObjectNode point(ObjectNode view, byte[] bytes) {
        int buffer = append("buffers", root.objectNode().put("byteLength", bytes.length));
        buffers.put(buffer, Blob.of(bytes));
        return view.put("buffer", buffer).put("byteOffset", 0).put("byteLength", bytes.length);
    }

    /** Returns the JSON under {@code name}, and each buffer under the name that the JSON now gives it. */
    Map<String, Blob> files(String name) throws IOException {
        Map<String, Blob> files = new HashMap<>();
        buffers.forEach((index, bytes) -> {
            String uri = "buffer" + index + ".bin";
            root.withObject("/buffers/" + index).put("uri", uri);
            files.put(uri, bytes);
        });
        files.put(name, Blob.of(JsonTree.write(root)));
        return files;
    }

    private static List<Blob> chunks(Blob glb) throws IOException {
        ByteBuffer header = glb.copy(0, GLB_HEADER_BYTES + CHUNK_HEADER_BYTES);
        if (header.getInt(4) != 2) {
            throw new IOException("it is version " + header.getInt(4) + " of GLB, and only 2 is supported");
        }
        Blob file = glb.slice(0, Integer.toUnsignedLong(header.getInt(8)));
        Blob json = chunk(file, GLB_HEADER_BYTES);
        long next = (GLB_HEADER_BYTES + CHUNK_HEADER_BYTES + json.size() + 3) / 4 * 4;
        return next < file.size() ? List.of(json, chunk(file, next)) : List.of(json);
    }

    private static Blob chunk(Blob file, long start) throws IOException {
        long length = Integer.toUnsignedLong(file.copy(start, Integer.BYTES).getInt());
        return file.slice(start + CHUNK_HEADER_BYTES, length);
    }

    private static ObjectNode parse(Blob json) throws IOException {
        try {
            if (JsonTree.read(json.copy(0, json.size()).array()) instanceof ObjectNode root
                    && root.at("/asset/version").asText().startsWith("2")) {
                return root;
            }
            throw new IOException("it is not glTF 2.0");
        } catch (JsonProcessingException e) {
            String where =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
            throw new IOException("its JSON is damaged or cut short" + where, e);
        }
    }

    private static Blob open(String uri, FileFinder finder) throws IOException {
        if (uri.startsWith("data:")) {
            try {
                return Blob.of(Base64.getMimeDecoder().decode(uri.substring(uri.indexOf(',') + 1)));
            } catch (IllegalArgumentException e) {
                throw new IOException("an embedded buffer is not valid Base64", e);
            }
        }
        return Blob.of(finder.find(uri).orElseThrow(() -> new IOException("its buffer " + FileNames.notFound(uri))));
    }

    private static Blob whole(Blob bytes, JsonNode buffer) throws IOException {
        long declared = buffer.path("byteLength").asLong();
        if (bytes.size() < declared) {
            String uri = buffer.path("uri").asText("data:");
            throw new IOException("its buffer " + (uri.startsWith("data:") ? "" : uri + " ") + "is cut short: it has "
                    + bytes.size() + " bytes of " + declared);
        }
        return bytes.slice(0, declared);
    }
}
