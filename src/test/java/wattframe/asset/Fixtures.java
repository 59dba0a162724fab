package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.asset.assimp.AssimpImporter;
import wattframe.image.Image;
import wattframe.io.AtomicFile;
import wattframe.scene.Instance;
import wattframe.scene.Mesh;
import wattframe.task.BadInputException;
import wattframe.task.Progress;
import wattframe.testing.Machine;

/** What the tests of this package share. */
public final class Fixtures {
    private Fixtures() {}

    public static LoadedScene load(Path file) {
        return load(file, SceneOptions.NONE);
    }

    /** In this process: a second JVM for each of some hundred small files would take minutes. */
    public static LoadedScene load(Path file, SceneOptions options) {
        return new SceneLoader(
                        file.resolveSibling("scenes"), Bakes.KEEPING_NOTHING, Progress.SILENT, AssimpImporter::read)
                .loadWithoutBaking(file.toString(), options);
    }

    public static Instance firstOf(Path file) {
        return load(file).scene().instances().get(0);
    }

    /** One of the files that each hold the same 1.5 by 1 quad, which shows {@link #png}. */
    public static Path sample(String name) {
        return Machine.root().resolve("src/test/resources/models").resolve(name);
    }

    /** The distinct corners of the first object, in the world, each with its UV if it has one. */
    public static Set<String> corners(Path file) {
        Instance instance = firstOf(file);
        Mesh mesh = instance.mesh();
        Set<String> corners = new HashSet<>();
        for (int i : mesh.indices()) {
            Vector3f at = instance.transform()
                    .transformPosition(new Vector3f(Arrays.copyOfRange(mesh.positions(), 3 * i, 3 * i + 3)));
            corners.add(rounded(at.x, at.y, at.z)
                    + (mesh.uv0().length == 0 ? "" : " " + rounded(mesh.uv0()[2 * i], mesh.uv0()[2 * i + 1])));
        }
        return corners;
    }

    private static String rounded(double... values) {
        return DoubleStream.of(values)
                .mapToObj(
                        value -> String.valueOf(Math.round(100 * value) / 100.0).replaceFirst("\\.0$", ""))
                .collect(Collectors.joining(","));
    }

    /** Single quotes stand for double ones, which keeps JSON legible in Java. */
    public static Path text(Path file, String content) {
        AtomicFile.write(file, content.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
        return file;
    }

    /** One pixel wide: red above blue. */
    public static byte[] png() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new Image(1, 2, new byte[] {-1, 0, 0, -1, 0, 0, -1, -1}).writePng(out);
        return out.toByteArray();
    }

    /** One pixel wide: (4, 2, 1) above (0.5, 0, 0). */
    public static Path panorama(Path file) {
        AtomicFile.write(file, out -> {
            out.write("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 1\n".getBytes(StandardCharsets.US_ASCII));
            out.write(new byte[] {(byte) 128, 64, 32, (byte) 131, (byte) 128, 0, 0, (byte) 128});
        });
        return file;
    }

    public static void assertNear(Vector3dc actual, double x, double y, double z) {
        assertThat(new double[] {actual.x(), actual.y(), actual.z()})
                .containsExactly(new double[] {x, y, z}, within(1e-4));
    }

    public static void assertNear(Vector3fc actual, double x, double y, double z) {
        assertNear(new Vector3d(actual), x, y, z);
    }

    /** Loading must fail with one line that has all of these parts. */
    public static void assertRefused(Path file, String... parts) {
        assertThatThrownBy(() -> load(file))
                .isInstanceOf(BadInputException.class)
                .message()
                .contains(parts)
                .hasLineCount(1);
    }
}
