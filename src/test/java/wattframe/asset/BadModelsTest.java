package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static wattframe.asset.Fixtures.assertRefused;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadModelsTest {
    @TempDir
    Path folder;

    @Test
    void aMissingFileAFolderAndAnEmptyFileAreToldApart() {
        assertRefused(folder.resolve("gone.glb"), "gone.glb", "no such file");
        assertRefused(folder, "it is a folder");
        assertRefused(Fixtures.text(folder.resolve("empty.glb"), ""), "empty.glb", "the file is empty");
    }

    @ParameterizedTest
    @ValueSource(strings = {"glb", "gltf", "obj", "fbx", "dae", "ply", "stl", "txt"})
    void noiseIsRefusedWhateverItIsCalled(String extension) throws IOException {
        byte[] noise = new byte[2000];
        new Random(1).nextBytes(noise);

        assertRefused(Files.write(folder.resolve("noise." + extension), noise), "cannot load", "noise." + extension);
    }

    @Test
    void aModelCutShortAnywhereIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(new QuadGltf().writeIn(folder));

        for (int length = 1; length < whole.length; length += 37) {
            assertRefused(Files.write(folder.resolve("cut.gltf"), Arrays.copyOf(whole, length)), "cut.gltf");
        }
    }

    @Test
    void aMissingBufferIsNamed() {
        assertRefused(
                new QuadGltf()
                        .with("buffers", "[{'byteLength':248,'uri':'gone.bin'}]")
                        .writeIn(folder),
                "gone.bin");
    }

    @Test
    void aSceneWithNothingToDrawIsRefused() {
        assertRefused(new QuadGltf().nodes("{'name':'nothing'}").writeIn(folder), "no triangles");
    }

    @Test
    void anIndexOutOfRangeIsRefusedBeforeAssimpFollowsIt() {
        assertRefused(Fixtures.text(folder.resolve("bad.ply"), """
                ply
                format ascii 1.0
                element vertex 3
                property float x
                property float y
                property float z
                element face 1
                property list uchar int vertex_indices
                end_header
                0 0 0
                1 0 0
                0 1 0
                4 0 1 2 900000000
                """), "bad.ply", "a vertex that is missing");
    }

    @Test
    void aSkeletonAloneIsNotDrawnAsTheStickFigureThatAssimpMakesOfIt() {
        assertRefused(Fixtures.text(folder.resolve("bones.dae"), """
            <?xml version='1.0'?>
            <COLLADA xmlns='http://www.collada.org/2005/11/COLLADASchema' version='1.4.1'>
              <library_visual_scenes><visual_scene id='metered'>
                <node id='hip' type='JOINT'><node id='spine' type='JOINT'><translate>0 1 0</translate></node></node>
              </visual_scene></library_visual_scenes>
              <scene><instance_visual_scene url='#metered'/></scene>
            </COLLADA>
            """), "no triangles");
    }

    @ParameterizedTest
    @ValueSource(strings = {"quad.obj", "quad.ply", "quad.stl"})
    void textInUtf16IsNamedAsTheCause(String name) throws IOException {
        for (String mark : List.of("\uFEFF", "")) {
            for (Charset encoding : List.of(StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
                String text = mark + Files.readString(Fixtures.sample(name));

                assertRefused(Files.writeString(folder.resolve(name), text, encoding), name, "UTF-16", "as UTF-8");
            }
        }
    }

    @Test
    void aMaterialLibraryInUtf16IsNamedAsTheCauseOfGreySurfaces() throws IOException {
        Files.writeString(
                folder.resolve("quad.mtl"), Files.readString(Fixtures.sample("quad.mtl")), StandardCharsets.UTF_16);

        assertThat(Fixtures.load(Files.copy(Fixtures.sample("quad.obj"), folder.resolve("quad.obj")))
                        .warnings())
                .containsExactly(Warning.unreadableMaterials("quad.mtl", "it is UTF-16 text; save it as UTF-8"));
    }
}
