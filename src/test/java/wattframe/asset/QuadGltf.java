package wattframe.asset;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a glTF file around one unit quad in the XY plane. A test replaces the top-level members it cares about. */
public final class QuadGltf {
    private static final float[] POSITIONS = {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0};
    private static final float[] UV0 = {0, 1, 1, 1, 1, 0, 0, 0};
    private static final float[] UV1 = {0, 0.25f, 0.5f, 0.25f, 0.5f, 0, 0, 0};
    private static final float[] COLOURS = {1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 1, 1, 1, 0.5f};
    // Too long, zero, and two that are sound.
    private static final float[] NORMALS = {0, 0, 2, 0, 0, 0, 0, 0.6f, 0.8f, 0, 0, 1};
    private static final int[] INDICES = {0, 1, 2, 0, 2, 3};

    private final Map<String, String> members = new LinkedHashMap<>();
    private int addedBuffers;

    public QuadGltf() {
        ByteBuffer data = ByteBuffer.allocate(248).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer().put(POSITIONS).put(UV0).put(UV1).put(COLOURS).put(NORMALS);
        data.asIntBuffer().put(56, INDICES);
        with("asset", "{'version':'2.0'}");
        with(
                "extensionsUsed",
                "['KHR_lights_punctual','KHR_texture_transform',"
                        + "'KHR_materials_unlit','KHR_materials_emissive_strength']");
        with("buffers", "[{'byteLength':248,'uri':'" + dataUri("application/octet-stream", data.array()) + "'}]");
        with("bufferViews", "[{'buffer':0,'byteLength':248}]");
        with("accessors", """
                [{'bufferView':0,'byteOffset':0,'componentType':5126,'count':4,'type':'VEC3'},
                 {'bufferView':0,'byteOffset':48,'componentType':5126,'count':4,'type':'VEC2'},
                 {'bufferView':0,'byteOffset':80,'componentType':5126,'count':4,'type':'VEC2'},
                 {'bufferView':0,'byteOffset':112,'componentType':5126,'count':4,'type':'VEC4'},
                 {'bufferView':0,'byteOffset':176,'componentType':5126,'count':4,'type':'VEC3'},
                 {'bufferView':0,'byteOffset':224,'componentType':5125,'count':6,'type':'SCALAR'}]""");
        attributes("'TEXCOORD_0':1,'TEXCOORD_1':2,'COLOR_0':3");
        material("{}");
        with("scene", "0");
        nodes("{'mesh':0}");
    }

    public static String dataUri(String type, byte[] bytes) {
        return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(bytes);
    }

    public QuadGltf with(String member, String json) {
        members.put(member, json);
        return this;
    }

    /** Adds an element to the end of a top-level array. */
    public QuadGltf plus(String member, String json) {
        return with(member, members.get(member).replaceFirst("]$", "") + "," + json + "]");
    }

    /** Adds an accessor, from 6 on, with a view and a buffer of its own, from 1 on. */
    public QuadGltf accessor(String json, ByteBuffer data) {
        int index = ++addedBuffers;
        return plus(
                        "buffers",
                        "{'byteLength':" + data.capacity() + ",'uri':'"
                                + dataUri("application/octet-stream", data.array()) + "'}")
                .plus("bufferViews", "{'buffer':" + index + ",'byteLength':" + data.capacity() + "}")
                .plus("accessors", "{'bufferView':" + index + "," + json + "}");
    }

    public QuadGltf floats(String type, int count, float... values) {
        ByteBuffer data = ByteBuffer.allocate(Float.BYTES * values.length).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer().put(values);
        return accessor("'componentType':5126,'type':'" + type + "','count':" + count, data);
    }

    public QuadGltf requiring(String extension) {
        return plus("extensionsUsed", "'" + extension + "'").with("extensionsRequired", "['" + extension + "']");
    }

    public QuadGltf attributes(String json) {
        return with("meshes", "[{'primitives':[{'attributes':{'POSITION':0," + json + "},'indices':5,'material':0}]}]");
    }

    public QuadGltf material(String json) {
        return with("materials", "[" + json + "]");
    }

    /** Each is a root of the scene. */
    public QuadGltf nodes(String... nodes) {
        with("scenes", "[{'nodes':" + IntStream.range(0, nodes.length).boxed().toList() + "}]");
        return with("nodes", List.of(nodes).toString());
    }

    /** Texture {@code i} shows image {@code i}. */
    public QuadGltf images(String... uris) {
        with(
                "images",
                Stream.of(uris).map(uri -> "{'uri':'" + uri + "'}").toList().toString());
        return with(
                "textures",
                IntStream.range(0, uris.length)
                        .mapToObj(i -> "{'source':" + i + "}")
                        .toList()
                        .toString());
    }

    public Path writeIn(Path folder) {
        return Fixtures.text(
                folder.resolve("quad.gltf"),
                members.entrySet().stream()
                        .map(member -> "'" + member.getKey() + "':" + member.getValue())
                        .collect(Collectors.joining(",", "{", "}")));
    }
}
