package wattframe.asset.splat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import wattframe.scene.splat.Splats;

/** Writes a {@link Sample} as the text of a glTF file, with single quotes, and with rotations in shorts. */
final class SampleGltf {
    static final String ONE_NODE = "{'mesh':0}";
    static final String EXTENSION =
            ",'extensions':{'KHR_gaussian_splatting':{'kernel':'ellipse','colorSpace':'srgb_rec709_display'}}";

    private static final String PREFIX = "KHR_gaussian_splatting:";

    private final int count;
    private final ByteBuffer data;
    private final List<String> accessors = new ArrayList<>();
    private final List<String> attributes = new ArrayList<>();

    private SampleGltf(Splats splats) {
        count = splats.count();
        data = SampleFiles.buffer(splats);
    }

    /** The first node is the scene's root. */
    static String text(Splats splats, String nodes) {
        SampleGltf file = new SampleGltf(splats);
        file.add("POSITION", 3, (i, axis) -> splats.positions()[3 * i + axis]);
        file.add("COLOR_0", 3, (i, channel) -> splats.colours()[4 * i + channel]);
        file.add(PREFIX + "ROTATION", 4, (i, part) -> splats.rotations()[4 * i + part]);
        file.add(PREFIX + "SCALE", 3, (i, axis) -> splats.scales()[3 * i + axis]);
        file.add(PREFIX + "OPACITY", 1, (i, only) -> splats.colours()[4 * i + 3]);
        file.add(PREFIX + "SH_DEGREE_0_COEF_0", 3, (i, channel) -> Sample.bandZero(splats, i, channel));
        IntStream.range(0, Splats.coefficients(splats.bands())).forEach(k -> {
            int band = (int) Math.sqrt(k + 1);
            file.add(
                    PREFIX + "SH_DEGREE_" + band + "_COEF_" + (k + 1 - band * band),
                    3,
                    (i, channel) -> Sample.harmonic(splats, i, k, channel));
        });
        byte[] bytes = SampleFiles.written(file.data);
        return """
            {'asset':{'version':'2.0'},'extensionsUsed':['KHR_gaussian_splatting'],'scenes':[{'nodes':[0]}],
             'nodes':[%s],'meshes':[{'primitives':[{'mode':0,'attributes':{%s}%s}]}],
             'accessors':[%s],'bufferViews':[{'buffer':0,'byteLength':%d}],
             'buffers':[{'byteLength':%d,'uri':'data:application/octet-stream;base64,%s'}]}
            """.formatted(
                        nodes,
                        String.join(",", file.attributes),
                        EXTENSION,
                        String.join(",", file.accessors),
                        bytes.length,
                        bytes.length,
                        Base64.getEncoder().encodeToString(bytes));
    }

    private void add(String name, int width, ToDoubleBiFunction<Integer, Integer> value) {
        attributes.add("'" + name + "':" + accessors.size());
        accessors.add("{'bufferView':0,'byteOffset':%d,'count':%d,'type':'%s','componentType':%s}"
                .formatted(
                        data.position(),
                        count,
                        width == 1 ? "SCALAR" : "VEC" + width,
                        width == 4 ? "5122,'normalized':true" : "5126"));
        for (int i = 0; i < count * width; i++) {
            double next = value.applyAsDouble(i / width, i % width);
            if (width == 4) {
                data.putShort((short) Math.round(next * Short.MAX_VALUE));
            } else {
                data.putFloat((float) next);
            }
        }
    }
}
