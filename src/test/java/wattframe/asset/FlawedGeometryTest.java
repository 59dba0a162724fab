package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wattframe.asset.Fixtures.assertRefused;
import static wattframe.asset.Fixtures.corners;
import static wattframe.asset.Fixtures.firstOf;
import static wattframe.asset.Fixtures.load;
import static wattframe.asset.Fixtures.sample;
import static wattframe.asset.Fixtures.text;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.asset.assimp.AssimpImporter;
import wattframe.scene.Instance;
import wattframe.scene.Mesh;
import wattframe.task.Progress;

class FlawedGeometryTest {
    private static final String TRIANGLE = "v 0 0 0\nv 1.5 0 0\nv 1.5 1 0\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {"nan", "-nan", "NaN", "inf", "-Infinity", "1e99", "-nan(ind)", "1.#QNAN0", "-1.#IND00", "1.#INF"
            })
    void aTriangleWithANonFiniteCornerIsDroppedFromText(String number) throws IOException {
        String corner = "0 " + number + " 0";

        assertOneDropped(changed("quad.stl", "vertex 0 1 0", "vertex " + corner));
        assertOneDropped(changed("quad.ply", "0 1 0 0 1", corner + " 0 1"));
        assertOneDropped(text(folder.resolve("a.obj"), "v " + corner + "\n" + TRIANGLE + "f 2 3 4\nf 2 4 1\n"));
    }

    @Test
    void aTriangleWithANonFiniteCornerIsDroppedFromBinaryFiles() throws IOException {
        float[] corners = {0, 0, 0, 1.5f, 0, 0, 1.5f, 1, 0, 0, 0, 0, 1.5f, 1, 0, 0, Float.NaN, 0};
        ByteBuffer stl = ByteBuffer.allocate(184).order(ByteOrder.LITTLE_ENDIAN).putInt(80, 2);
        stl.position(96).asFloatBuffer().put(corners, 0, 9);
        stl.position(146).asFloatBuffer().put(corners, 9, 9);
        ByteBuffer positions = ByteBuffer.allocate(72).order(ByteOrder.LITTLE_ENDIAN);
        positions.asFloatBuffer().put(corners);

        assertOneDropped(Files.write(folder.resolve("a.stl"), stl.array()));
        assertOneDropped(text(folder.resolve("a.gltf"), """
                {'asset':{'version':'2.0'},'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0}],
                 'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],
                 'accessors':[{'bufferView':0,'componentType':5126,'count':6,'type':'VEC3'}],
                 'bufferViews':[{'buffer':0,'byteLength':72}],'buffers':[{'byteLength':72,'uri':'%s'}]}
                """.formatted(
                        QuadGltf.dataUri("application/octet-stream", positions.array()))));
    }

    @Test
    void aPolygonWithANonFiniteCornerSpoilsNothingElse() {
        Path file = text(folder.resolve("a.obj"), TRIANGLE + "v nan 1 0\nv 0 1 0\nf 1 2 3\nf 1 2 3 4 5\n");

        assertThat(Inventory.of(load(file)).bounds().max()).containsExactly(1.5, 1.0, 0.0);
        assertThat(load(file).warnings()).extracting(Warning::code).contains("non-finite-triangles");
    }

    @Test
    void aModelWithNoFiniteTriangleSaysSo() throws IOException {
        assertRefused(changed("quad.stl", "vertex 0 0 0", "vertex nan 0 0"), "no triangles", "NaN");
    }

    @Test
    void anStlWithAnOpposedNormalIsLitFromEitherSide() throws IOException {
        Path file = changed("quad.stl", "quad\nfacet normal 0 0 1", "quad\nfacet normal 0 0 -1");

        assertFacesForward(firstOf(file));
        assertThat(firstOf(file).material().doubleSided()).isTrue();
        assertThat(load(file).warnings()).containsExactly(Warning.opposedNormals(1));
        assertThat(firstOf(sample("quad.stl")).material().doubleSided()).isFalse();
    }

    @Test
    void anStlThatIsWoundInsideOutIsTurnedOutwards() {
        String facet = "facet normal %s\nouter loop\nvertex %s\nvertex %s\nvertex %s\nendloop\nendfacet\n";
        Mesh slab = firstOf(text(
                        folder.resolve("slab.stl"),
                        "solid\n"
                                + facet.formatted("0 0 1", "0 0 1", "0 1 1", "1 0 1")
                                + facet.formatted("0 0 -1", "0 0 0", "1 0 0", "0 1 0")
                                + "endsolid\n"))
                .mesh();

        for (int z = 2; z < slab.positions().length; z += 3) {
            assertThat(slab.normals()[z]).isEqualTo(2 * slab.positions()[z] - 1);
        }
    }

    @Test
    void otherFormatsHaveTheirNormalsReversedOnlyIfNearlyAllAreOpposed() {
        String quad = TRIANGLE + "v 0 1 0\nvn 0 0 -1\nvn 0 0 1\nf 1//1 2//1 3//1\n";
        Path reversed = text(folder.resolve("reversed.obj"), quad + "f 1//1 3//1 4//1\n");
        Path bent = text(folder.resolve("bent.obj"), quad + "f 1//2 3//2 4//2\n");

        assertFacesForward(firstOf(reversed));
        assertThat(firstOf(reversed).material().doubleSided()).isFalse();
        assertThat(load(reversed).warnings()).containsExactly(Warning.opposedNormals(1));
        assertThat(load(bent).warnings()).isEmpty();
    }

    private Path changed(String name, String from, String to) throws IOException {
        return text(
                folder.resolve(name),
                Files.readString(sample(name)).replace(from, to).replaceAll("comment.*\\R", ""));
    }

    private static void assertOneDropped(Path file) {
        Model model = AssimpImporter.read(file, Progress.SILENT);

        assertThat(model.parts().get(0).mesh().positions())
                .as("%s", file)
                .containsExactlyInAnyOrder(0, 0, 0, 1.5f, 0, 0, 1.5f, 1, 0);
        assertThat(model.warnings()).contains(Warning.nonFiniteTriangles(1));
    }

    private static void assertFacesForward(Instance quad) {
        assertThat(quad.mesh().normals())
                .containsExactly(new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1}, within(1e-6f));
    }
}
