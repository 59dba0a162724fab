package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static wattframe.asset.Fixtures.assertRefused;
import static wattframe.asset.Fixtures.corners;
import static wattframe.asset.Fixtures.firstOf;
import static wattframe.asset.Fixtures.load;
import static wattframe.asset.Fixtures.sample;
import static wattframe.asset.Fixtures.text;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.image.Image;
import wattframe.io.AtomicFile;
import wattframe.scene.Instance;
import wattframe.scene.Material.Slot;

class PlyCornersTest {
    private static final String HEADER = """
            ply
            format %s 1.0
            comment TextureFile flag.png
            comment TextureFile second atlas.png
            element vertex 4
            property float x
            property float y
            property float z
            property uchar red
            property uchar green
            property uchar blue
            property float quality
            element face 2
            property list uchar int vertex_indices
            property list uchar float texcoord
            property int texnumber
            end_header
            """;
    private static final String VERTICES = "0 0 0 255 0 0 9\n1 0 0 255 0 0 9\n1 1 0 255 0 0 9\n0 1 0 255 0 0 9\n";
    private static final String FIRST_FACE = "3 0 1 2 6 0 0 0.25 0 0.25 0.25 0\n";
    // The two corners on the diagonal each have two UVs.
    private static final String[] SEAM = {
        "0,0,0 0,1", "1,0,0 0.25,1", "1,1,0 0.25,0.75", "0,0,0 0.5,0.5", "1,1,0 1,0", "0,1,0 0.5,0"
    };

    @TempDir
    Path folder;

    @BeforeEach
    void writeTextures() throws IOException {
        Files.write(folder.resolve("flag.png"), Fixtures.png());
        AtomicFile.write(folder.resolve("second atlas.png"), new Image(1, 1, new byte[] {0, -1, 0, -1})::writePng);
    }

    @Test
    void eachCornerKeepsItsOwnUv() {
        Path file = scan("3 0 2 3 6 0.5 0.5 1 1 0.5 1 0");

        assertThat(corners(file)).containsExactlyInAnyOrder(SEAM);
        assertThat(firstOf(file).mesh().colours()).startsWith(1, 0, 0, 1);
    }

    @Test
    void binaryIsReadInBothByteOrders() throws IOException {
        for (ByteOrder order : List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN)) {
            String format = order == ByteOrder.BIG_ENDIAN ? "binary_big_endian" : "binary_little_endian";
            byte[] header = HEADER.formatted(format).getBytes(StandardCharsets.US_ASCII);
            ByteBuffer ply = ByteBuffer.allocate(header.length + 4 * 19 + 2 * 42)
                    .order(order)
                    .put(header);
            for (int[] at : new int[][] {{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
                ply.putFloat(at[0])
                        .putFloat(at[1])
                        .putFloat(0)
                        .put(new byte[] {-1, 0, 0})
                        .putFloat(9);
            }
            ply.put((byte) 3).putInt(0).putInt(1).putInt(2).put((byte) 6);
            List.of(0f, 0f, 0.25f, 0f, 0.25f, 0.25f).forEach(ply::putFloat);
            ply.putInt(0).put((byte) 3).putInt(0).putInt(2).putInt(3).put((byte) 6);
            List.of(0.5f, 0.5f, 1f, 1f, 0.5f, 1f).forEach(ply::putFloat);
            Path file = Files.write(folder.resolve("scan.ply"), ply.array());

            assertThat(corners(file)).containsExactlyInAnyOrder(SEAM);
            assertThat(firstOf(file).mesh().colours()).startsWith(1, 0, 0, 1);
        }
    }

    @Test
    void eachFaceShowsTheTextureThatItNames() {
        List<Instance> parts =
                load(scan("3 0 2 3 6 0.5 0.5 1 1 0.5 1 1")).scene().instances();

        assertThat(parts)
                .extracting(part ->
                        part.material().maps().get(Slot.BASE_COLOUR).image().height())
                .containsExactly(2, 1);
    }

    @Test
    void aFaceWithoutUvsHasNoTexture() {
        assertThat(load(scan("3 0 2 3 0 0")).scene().instances())
                .extracting(part -> part.material().maps().size())
                .containsExactlyInAnyOrder(0, 1);
    }

    @Test
    void aPolygonWithNormalsLooksAsItDoesWithAUvForEachVertex() {
        Path file = text(folder.resolve("quad.ply"), """
                ply
                format ascii 1.0
                comment TextureFile flag.png
                element vertex 4
                property float nx
                property float ny
                property float nz
                property double x
                property double y
                property double z
                element face 1
                property list uchar float texcoord
                property list uchar uint vertex_index
                end_header
                0 0.6 0.8 0 0 0
                0 0.6 0.8 1.5 0 0
                0 0.6 0.8 1.5 1 0
                0 0.6 0.8 0 1 0
                8 0 0 1 0 1 1 0 1 4 0 1 2 3
                """);

        assertThat(corners(file)).isEqualTo(corners(sample("quad.ply")));
        Fixtures.assertNear(new Vector3f(firstOf(file).mesh().normals()), 0, 0.6, 0.8);
        assertThat(firstOf(file).material())
                .usingRecursiveComparison()
                .ignoringFields("name", "maps")
                .isEqualTo(firstOf(sample("quad.ply")).material());
    }

    @Test
    void damageIsRefused() {
        assertRefused(scan("3 0 2 4 6 0 0 0 0 0 0 0"), "a vertex that is missing");
        assertRefused(scan("3 0 2 3 6 0 0 0"), "cut short");
        assertRefused(scan("2000000000 0"), "damaged");
    }

    private Path scan(String secondFace) {
        return text(folder.resolve("scan.ply"), HEADER.formatted("ascii") + VERTICES + FIRST_FACE + secondFace + "\n");
    }
}
