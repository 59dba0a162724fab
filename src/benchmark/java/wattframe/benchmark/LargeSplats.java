package wattframe.benchmark;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wattframe.io.AtomicFile;

/** Writes random splats as INRIA's trainer would, with unused normals and three bands of harmonics. */
final class LargeSplats {
    /** Properties whose values are spread evenly over one range. */
    private record Group(List<String> names, float least, float most) {}

    private static final List<Group> GROUPS = List.of(
            new Group(List.of("x", "y", "z"), -10, 10),
            new Group(List.of("nx", "ny", "nz"), 0, 0),
            new Group(numbered("f_dc_", 3), -1.5f, 1.5f),
            new Group(numbered("f_rest_", 45), -0.2f, 0.2f),
            new Group(List.of("opacity"), -3, 5),
            new Group(numbered("scale_", 3), -6, -3),
            new Group(numbered("rot_", 4), -1, 1));

    private LargeSplats() {}

    static Path writePly(Path file, int count) {
        List<String> names =
                GROUPS.stream().flatMap(group -> group.names().stream()).toList();
        String header = Stream.concat(
                        Stream.of("ply", "format binary_little_endian 1.0", "element vertex " + count),
                        names.stream().map(name -> "property float " + name))
                .collect(Collectors.joining("\n", "", "\nend_header\n"));
        SplittableRandom random = new SplittableRandom(count);
        ByteBuffer row = ByteBuffer.allocate(Float.BYTES * names.size()).order(ByteOrder.LITTLE_ENDIAN);
        AtomicFile.write(file, out -> {
            out.write(header.getBytes(StandardCharsets.US_ASCII));
            for (int i = 0; i < count; i++) {
                row.clear();
                for (Group group : GROUPS) {
                    for (int value = 0; value < group.names().size(); value++) {
                        row.putFloat(group.least() + (group.most() - group.least()) * random.nextFloat());
                    }
                }
                out.write(row.array());
            }
        });
        return file;
    }

    private static List<String> numbered(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(i -> prefix + i).toList();
    }
}
