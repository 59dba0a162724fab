package wattframe.asset.source;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector3d;
import wattframe.asset.Limit;

/** Textured triangles that share no vertices, gathered by texture and handed to Assimp as glTF. */
final class TriangleSoup {
    private static final String NAME = "model.gltf";
    private static final int UNTEXTURED = -1;
    private static final int GL_FLOAT = 0x1406;

    private final boolean hasNormals;
    private final boolean hasColours;
    private final List<String> textures;
    private final ByteBuffer corner;
    private final Map<Integer, GrowingBlob> byTexture = new TreeMap<>();
    private long corners;

    TriangleSoup(boolean hasNormals, boolean hasColours, List<String> textures) {
        this.hasNormals = hasNormals;
        this.hasColours = hasColours;
        this.textures = textures;
        int floats = 2 + 3 + (hasNormals ? 3 : 0) + (hasColours ? 3 : 0);
        corner = ByteBuffer.allocate(Float.BYTES * floats).order(ByteOrder.LITTLE_ENDIAN);
    }

    /**
     * Adds the next corner of a triangle.
     *
     * @param texture an index among the textures; any other number means none
     * @param vertices has a position, a normal and a colour from {@code start} on, whether they are used or not
     * @param v is 0 at the picture's bottom row
     */
    void addCorner(int texture, float[] vertices, int start, float u, float v) throws IOException {
        Limit.TRIANGLES.check(corners++ / 3 + 1);
        corner.asFloatBuffer()
                .put(u)
                .put(1 - v)
                .put(vertices, start, hasNormals ? 6 : 3)
                .put(vertices, start + 6, hasColours ? 3 : 0);
        byTexture
                .computeIfAbsent(
                        texture >= 0 && texture < textures.size() ? texture : UNTEXTURED, key -> new GrowingBlob())
                .append(corner.array());
    }

    ModelSource asGltf() throws IOException {
        if (corners == 0) {
            throw new IOException("it has no triangles to draw");
        }
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        root.putObject("asset").put("version", "2.0");
        root.putArray("scenes").addObject().putArray("nodes").add(0);
        root.putArray("nodes").addObject().put("mesh", 0);
        root.putArray("meshes").addObject().putArray("primitives");
        Map<String, Blob> files = new HashMap<>();
        byTexture.forEach((texture, bytes) -> {
            String uri = "buffer" + texture + ".bin";
            files.put(uri, bytes);
            addPrimitive(root, uri, bytes.size()).put("material", addMaterial(root, texture));
        });
        files.put(NAME, Blob.of(root.toString().getBytes(StandardCharsets.UTF_8)));
        return new ModelSource(NAME, files, new Vector3d());
    }

    private ObjectNode addPrimitive(ObjectNode root, String uri, long bytes) {
        int view = add(
                root,
                "bufferViews",
                root.objectNode()
                        .put(
                                "buffer",
                                add(
                                        root,
                                        "buffers",
                                        root.objectNode().put("uri", uri).put("byteLength", bytes)))
                        .put("byteLength", bytes)
                        .put("byteStride", corner.capacity()));
        ObjectNode primitive = root.withArray("/meshes/0/primitives").addObject();
        ObjectNode attributes = primitive.putObject("attributes");
        int offset = 0;
        for (String attribute : attributes()) {
            int floats = attribute.equals("TEXCOORD_0") ? 2 : 3;
            attributes.put(
                    attribute,
                    add(
                            root,
                            "accessors",
                            root.objectNode()
                                    .put("bufferView", view)
                                    .put("byteOffset", offset)
                                    .put("componentType", GL_FLOAT)
                                    .put("type", "VEC" + floats)
                                    .put("count", bytes / corner.capacity())));
            offset += Float.BYTES * floats;
        }
        return primitive;
    }

    private List<String> attributes() {
        List<String> names = new ArrayList<>(List.of("TEXCOORD_0", "POSITION"));
        if (hasNormals) {
            names.add("NORMAL");
        }
        if (hasColours) {
            names.add("COLOR_0");
        }
        return names;
    }

    // This is the material that Assimp gives to any other PLY: white, matte and seen from both sides.
    private int addMaterial(ObjectNode root, int texture) {
        ObjectNode material = root.objectNode().put("doubleSided", true);
        ObjectNode surface = material.putObject("pbrMetallicRoughness").put("metallicFactor", 0);
        if (texture != UNTEXTURED) {
            int image = add(root, "images", root.objectNode().put("uri", textures.get(texture)));
            surface.putObject("baseColorTexture")
                    .put("index", add(root, "textures", root.objectNode().put("source", image)));
        }
        return add(root, "materials", material);
    }

    /** Returns the new element's index. */
    private static int add(ObjectNode root, String array, ObjectNode element) {
        return root.withArrayProperty(array).add(element).size() - 1;
    }
}
