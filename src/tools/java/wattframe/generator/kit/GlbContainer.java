package wattframe.generator.kit;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A binary glTF file under construction: its JSON, and the one buffer with its views and accessors. */
final class GlbContainer {
    private static final int MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int HEADER_BYTES = 12 + 8 + 8;
    private static final int FLOAT = 5126;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;

    private final ObjectNode root = JsonNodeFactory.instance.objectNode();
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();

    ObjectNode root() {
        return root;
    }

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    /** Appends to one of the top-level arrays and returns the index. */
    int append(String array, ObjectNode element) {
        return root.withArrayProperty(array).add(element).size() - 1;
    }

    int view(byte[] bytes) {
        ObjectNode view =
                object().put("buffer", 0).put("byteOffset", buffer.size()).put("byteLength", bytes.length);
        buffer.writeBytes(bytes);
        buffer.writeBytes(new byte[padding(bytes.length)]);
        return append("bufferViews", view);
    }

    ObjectNode floatAccessor(float[] values, int components) {
        byte[] bytes = new byte[Float.BYTES * values.length];
        littleEndian(bytes).asFloatBuffer().put(values);
        return accessor(bytes, FLOAT, values.length / components, components == 1 ? "SCALAR" : "VEC" + components);
    }

    ObjectNode indexAccessor(int[] indices) {
        boolean narrow = Arrays.stream(indices).allMatch(index -> index < 0xFFFF);
        byte[] bytes = new byte[(narrow ? Short.BYTES : Integer.BYTES) * indices.length];
        ByteBuffer out = littleEndian(bytes);
        for (int index : indices) {
            if (narrow) {
                out.putShort((short) index);
            } else {
                out.putInt(index);
            }
        }
        return accessor(bytes, narrow ? UNSIGNED_SHORT : UNSIGNED_INT, indices.length, "SCALAR");
    }

    byte[] bytes() {
        root.putArray("buffers").addObject().put("byteLength", buffer.size());
        byte[] json = root.toString().getBytes(StandardCharsets.UTF_8);
        byte[] spaces = " ".repeat(padding(json.length)).getBytes(StandardCharsets.UTF_8);
        byte[] bytes = new byte[HEADER_BYTES + json.length + spaces.length + buffer.size()];
        ByteBuffer file = littleEndian(bytes);
        file.putInt(MAGIC).putInt(2).putInt(bytes.length);
        file.putInt(json.length + spaces.length).putInt(JSON_CHUNK).put(json).put(spaces);
        file.putInt(buffer.size()).putInt(BINARY_CHUNK).put(buffer.toByteArray());
        return bytes;
    }

    private ObjectNode accessor(byte[] bytes, int componentType, int count, String type) {
        return object().put("bufferView", view(bytes))
                .put("componentType", componentType)
                .put("count", count)
                .put("type", type);
    }

    private static int padding(int length) {
        return Math.floorMod(-length, 4);
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
