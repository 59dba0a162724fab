package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wattframe.asset.Fixtures.assertNear;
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
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.scene.Camera;
import wattframe.scene.Instance;
import wattframe.scene.Material.Slot;

class FormatsTest {
    private static final String[] TEXTURED = {"0,0,0 0,1", "1.5,0,0 1,1", "1.5,1,0 1,0", "0,1,0 0,0"};
    private static final String[] PLAIN = {"0,0,0", "1.5,0,0", "1.5,1,0", "0,1,0"};

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"quad.gltf", "draco.glb", "quad.obj", "quad.fbx", "quad.dae", "quad.ply"})
    void theSameQuadIsTheSameInEveryFormat(String name) {
        Instance quad = firstOf(sample(name));

        assertThat(corners(sample(name))).containsExactlyInAnyOrder(TEXTURED);
        assertThat(quad.mesh().triangleCount()).isEqualTo(2);
        assertNear(
                quad.transform()
                        .transformDirection(new Vector3f(quad.mesh().normals()))
                        .normalize(),
                0,
                0,
                1);
        assertThat(quad.material().maps().get(Slot.BASE_COLOUR).image().rgba())
                .containsExactly(-1, 0, 0, -1, 0, 0, -1, -1);
    }

    @Test
    void stlIsReadAsTextAndAsBinaryThatIsPaddedAndStartsLikeText() throws IOException {
        assertThat(corners(sample("quad.stl"))).containsExactlyInAnyOrder(PLAIN);
        assertThat(corners(Files.write(folder.resolve("padded.stl"), Arrays.copyOf(binaryStl(), 200))))
                .containsExactlyInAnyOrder(PLAIN);
    }

    @Test
    void binaryPlyIsReadInBothByteOrders() throws IOException {
        for (ByteOrder order : List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN)) {
            assertThat(corners(Files.write(folder.resolve("quad.ply"), binaryPly(order))))
                    .containsExactlyInAnyOrder(PLAIN);
        }
    }

    @Test
    void aPlyOrStlFileThatIsCutShortIsNotDrawnInPart() throws IOException {
        String stl = Files.readString(sample("quad.stl"));
        byte[] ply = binaryPly(ByteOrder.LITTLE_ENDIAN);

        assertRefused(text(folder.resolve("text.stl"), stl.substring(0, stl.lastIndexOf("facet normal"))), "cut short");
        assertRefused(Files.write(folder.resolve("binary.stl"), Arrays.copyOf(binaryStl(), 134)), "cut short");
        assertRefused(
                text(
                        folder.resolve("text.ply"),
                        Files.readString(sample("quad.ply")).replace("2 3\n", "2")),
                "cut short");
        assertRefused(Files.write(folder.resolve("binary.ply"), Arrays.copyOf(ply, ply.length - 2)), "cut short");
    }

    @ParameterizedTest
    @ValueSource(strings = {"quad.fbx", "quad.dae"})
    void aCameraKeepsItsViewAndALampWithNoUnitGivesWayToTheSun(String name) {
        LoadedScene loaded = load(sample(name));
        Camera camera = loaded.scene().camera();

        assertNear(camera.eye(), 0, 0, 5);
        assertNear(camera.forward(), 0, 0, -1);
        assertThat(camera.verticalFovDegrees()).isCloseTo(Math.toDegrees(2 * Math.atan(0.5)), within(0.01));
        assertThat(loaded.warnings()).contains(Warning.unitlessLights());
        assertThat(loaded.scene().lighting().sun()).isNotNull();
    }

    @Test
    void aSkinnedFbxWithZUpFollowsItsBone() throws IOException {
        // The bone was bound at the origin, and now stands 2 higher.
        String identity = "*16 {\na: 1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1\n}";
        String skin = """
                Model: 40, "Model::bone", "LimbNode" {
                    Properties70: {
                        P: "Lcl Translation", "Lcl Translation", "", "A",0,0,2
                    }
                }
                Deformer: 41, "Deformer::skin", "Skin" {
                }
                Deformer: 42, "SubDeformer::hold", "Cluster" {
                    Indexes: *4 {
                        a: 0,1,2,3
                    }
                    Weights: *4 {
                        a: 1,1,1,1
                    }
                    Transform: %1$s
                    TransformLink: %1$s
                }
                """.formatted(identity);
        String links = "C: 'OO',40,0\nC: 'OO',41,10\nC: 'OO',42,41\nC: 'OO',40,42\n";
        Path file = text(
                folder.resolve("skin.fbx"),
                Files.readString(sample("quad.fbx"))
                        .replace("Objects: {\n", "Objects: {\n" + skin)
                        .replace("Connections: {\n", "Connections: {\n" + links));

        assertThat(corners(file)).containsExactlyInAnyOrder("0,2,0 0,1", "1.5,2,0 1,1", "1.5,3,0 1,0", "0,3,0 0,0");
    }

    @Test
    void objAndMtlMayBeIndentedAndSavedOnWindows() throws IOException {
        Files.copy(sample("flag.png"), folder.resolve("flag.png"));
        for (String name : List.of("quad.obj", "quad.mtl")) {
            text(
                    folder.resolve(name),
                    "\uFEFF " + Files.readString(sample(name)).replace("\n", "\r\n\t"));
        }

        assertThat(corners(folder.resolve("quad.obj"))).containsExactlyInAnyOrder(TEXTURED);
        assertThat(load(folder.resolve("quad.obj")).warnings()).isEmpty();
    }

    @Test
    void aPlyMayBeSavedOnWindows() throws IOException {
        Files.copy(sample("flag.png"), folder.resolve("flag.png"));
        String saved = "\uFEFF" + Files.readString(sample("quad.ply")).replace("\n", "\r\n");

        assertThat(corners(text(folder.resolve("quad.ply"), saved))).containsExactlyInAnyOrder(TEXTURED);
    }

    @Test
    void aSurveyedObjKeepsItsCentimetres() {
        Path obj = text(folder.resolve("site.obj"), "v 6000000.1 0 0\nv 6000000.3 0 0\nv 6000000.3 0.1 0\nf 1 2 3\n");

        assertThat(load(obj).scene().bounds().diagonal()).isCloseTo((float) Math.hypot(0.2, 0.1), within(1e-4f));
        assertThat(Inventory.of(load(obj)).bounds().min().get(0)).isCloseTo(6_000_000.1, within(1e-3));
    }

    @Test
    void aFarPlyThatFloatsCannotHoldSaysSo() throws IOException {
        String far = Files.readString(sample("quad.ply"))
                .replace("\n1.5 ", "\n6000001.5 ")
                .replace("\n0 ", "\n6000000 ");

        assertThat(load(text(folder.resolve("far.ply"), far)).warnings()).contains(Warning.coarsePositions(1));
    }

    private static byte[] binaryStl() {
        ByteBuffer stl = ByteBuffer.allocate(184).order(ByteOrder.LITTLE_ENDIAN);
        stl.put("solid".getBytes(StandardCharsets.US_ASCII)).putInt(80, 2);
        stl.position(84).asFloatBuffer().put(new float[] {0, 0, 1, 0, 0, 0, 1.5f, 0, 0, 1.5f, 1, 0});
        stl.position(134).asFloatBuffer().put(new float[] {0, 0, 1, 0, 0, 0, 1.5f, 1, 0, 0, 1, 0});
        return stl.array();
    }

    private static byte[] binaryPly(ByteOrder order) {
        byte[] header =
                """
                ply
                format binary_%s_endian 1.0
                element vertex 4
                property float x
                property float y
                property float z
                element face 1
                property list int int vertex_indices
                end_header
                """.formatted(order == ByteOrder.BIG_ENDIAN ? "big" : "little").getBytes(StandardCharsets.US_ASCII);
        ByteBuffer ply = ByteBuffer.allocate(header.length + 68).order(order).put(header);
        ply.asFloatBuffer().put(new float[] {0, 0, 0, 1.5f, 0, 0, 1.5f, 1, 0, 0, 1, 0});
        ply.asIntBuffer().put(12, new int[] {4, 0, 1, 2, 3});
        return ply.array();
    }
}
