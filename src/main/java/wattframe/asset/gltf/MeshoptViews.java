package wattframe.asset.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;
import wattframe.asset.source.Blob;

/** Replaces each buffer view that EXT_meshopt_compression packed with its plain bytes. */
final class MeshoptViews {
    private static final String EXTENSION = "/extensions/EXT_meshopt_compression";

    private MeshoptViews() {}

    /** A fallback buffer serves readers without the extension, and often has no data. */
    static boolean isFallback(JsonNode buffer) {
        return buffer.at(EXTENSION).path("fallback").asBoolean();
    }

    static void decode(GltfFile file) throws IOException {
        for (ObjectNode view : file.all("bufferViews")) {
            JsonNode packing = view.at(EXTENSION);
            if (packing.isObject()) {
                file.point(view, decode(file.bytes(packing), packing)).remove("extensions");
            }
        }
    }

    private static byte[] decode(Blob source, JsonNode packing) throws IOException {
        int count = packing.path("count").asInt();
        int stride = packing.path("byteStride").asInt();
        ByteBuffer packed = ByteBuffer.allocateDirect(Math.toIntExact(source.size()));
        source.read(0, packed);
        packed.flip();
        ByteBuffer plain = ByteBuffer.allocateDirect(Math.multiplyExact(count, stride));
        String mode = packing.path("mode").asText();
        int status =
                switch (mode) {
                    case "ATTRIBUTES" -> MeshOptimizer.meshopt_decodeVertexBuffer(plain, count, stride, packed);
                    case "TRIANGLES" -> MeshOptimizer.meshopt_decodeIndexBuffer(plain, count, stride, packed);
                    case "INDICES" -> MeshOptimizer.meshopt_decodeIndexSequence(plain, count, stride, packed);
                    default -> throw new IOException("it uses the unknown meshopt mode " + mode);
                };
        if (status != 0) {
            throw new IOException("its meshopt data is damaged");
        }
        String filter = packing.path("filter").asText("NONE");
        switch (filter) {
            case "NONE" -> {}
            case "OCTAHEDRAL" -> MeshOptimizer.meshopt_decodeFilterOct(plain, count, stride);
            case "QUATERNION" -> MeshOptimizer.meshopt_decodeFilterQuat(plain, count, stride);
            case "EXPONENTIAL" -> MeshOptimizer.meshopt_decodeFilterExp(plain, count, stride);
            default -> throw new IOException("it uses the unknown meshopt filter " + filter);
        }
        byte[] bytes = new byte[plain.capacity()];
        plain.get(0, bytes);
        return bytes;
    }
}
