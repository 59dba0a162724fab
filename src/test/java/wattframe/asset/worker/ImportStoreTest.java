package wattframe.asset.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Random;
import org.joml.Matrix4dc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.asset.Model;
import wattframe.asset.zip.ZipFolder;
import wattframe.task.Progress;
import wattframe.testing.Machine;

class ImportStoreTest {
    private static final Path MODELS = Machine.root().resolve("src/test/resources/models");
    private static final String TRIANGLE = "mtllib parts/paint.mtl\nusemtl paint\n"
            + "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nvn 0 0 1\nf 1/1/1 2/2/1 3/3/1\n";

    @TempDir
    Path folder;

    private Path model;
    private Path library;
    private int imports;

    @BeforeEach
    void writeModel() throws IOException {
        model = Files.writeString(folder.resolve("triangle.obj"), TRIANGLE);
        library = Files.createDirectory(folder.resolve("parts")).resolve("paint.mtl");
        Files.writeString(library, "newmtl paint\nKd 1 0 0\nmap_Kd skin.ppm\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"moving.fbx", "quad.dae", "quad.gltf"})
    void aModelIsImportedOnceAndComesBackWhole(String name) {
        Model first = read(MODELS.resolve(name));

        assertSame(read(MODELS.resolve(name)), first);
        assertThat(imports).isEqualTo(1);
    }

    @Test
    void anEditShowsEvenIfItKeepsTheFilesSizeAndTime() throws IOException {
        read(model);

        replaceUnnoticed(model, "v 1 0 0", "v 7 0 0");
        assertThat(read(model).parts().get(0).mesh().bounds().diagonal()).isGreaterThan(7);
        replaceUnnoticed(library, "Kd 1 0 0\nmap_Kd", "Kd 0 1 0\n#ap_Kd");
        assertThat(read(model).parts().get(0).material().baseColour().y()).isEqualTo(1);
        assertThat(entries()).hasSize(1);
    }

    @Test
    void aTextureThatArrivesIsOutrankedOrLeavesIsNoticed() throws IOException {
        assertThat(read(model).warnings()).hasSize(1);

        Path besideModel = writeTexture(folder.resolve("skin.ppm"), 1);
        assertThat(textureWidth()).isEqualTo(1);
        Path besideLibrary = writeTexture(library.resolveSibling("skin.ppm"), 2);
        assertThat(textureWidth()).isEqualTo(2);
        assertThat(textureWidth()).isEqualTo(2);
        Files.delete(besideLibrary);
        Files.delete(besideModel);
        assertThat(read(model).warnings()).hasSize(1);
        assertThat(read(model).warnings()).hasSize(1);
        assertThat(imports).isEqualTo(4);
    }

    @Test
    void aModelThatIsGoneIsAnError() throws IOException {
        read(model);
        Files.delete(model);

        assertThatThrownBy(() -> read(model)).hasMessageContaining("triangle.obj");
    }

    @Test
    void anotherBuildImportsAgain() {
        read(model);
        store("later").read(model, Progress.SILENT);

        assertThat(imports).isEqualTo(2);
    }

    @Test
    void aDamagedEntryNeverChangesTheModel() throws IOException {
        Model sound = read(model);
        Path entry = entries()[0];
        byte[] whole = Files.readAllBytes(entry);
        Random random = new Random(1);
        for (int trial = 0; trial < 40; trial++) {
            int at = random.nextInt(whole.length);
            byte[] damaged = Arrays.copyOf(whole, trial % 4 == 0 ? at + 1 : whole.length);
            damaged[at] ^= 1 << random.nextInt(8);
            Files.write(entry, damaged);

            assertSame(read(model), sound);
        }
    }

    @Test
    void aFolderThatCannotBeWrittenCostsOnlyTime() throws IOException {
        Files.createFile(folder.resolve("imports"));

        assertThat(read(model).parts()).hasSize(1);
    }

    @Test
    void nothingOfAZipIsKept() throws IOException {
        try (ZipFolder unpacked = new ZipFolder()) {
            read(Files.copy(model, unpacked.root().resolve("triangle.obj")));
        }

        assertThat(folder.resolve("imports")).doesNotExist();
    }

    private Model read(Path file) {
        return store("this").read(file, Progress.SILENT);
    }

    private ImportStore store(String build) {
        return new ImportStore(folder.resolve("imports"), build, (file, progress) -> {
            imports++;
            try {
                return Import.of(file, progress, bytes -> {});
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private Path[] entries() throws IOException {
        try (var files = Files.list(folder.resolve("imports"))) {
            return files.toArray(Path[]::new);
        }
    }

    private int textureWidth() {
        Model.Part part = read(model).parts().get(0);
        return part.material().maps().values().iterator().next().image().width();
    }

    private static Path writeTexture(Path file, int width) throws IOException {
        return Files.writeString(file, "P6 " + width + " 1 255\n" + "abc".repeat(width));
    }

    private static void replaceUnnoticed(Path file, String old, String now) throws IOException {
        FileTime time = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(Files.writeString(file, Files.readString(file).replace(old, now)), time);
    }

    private static void assertSame(Model actual, Model expected) {
        assertThat(actual)
                .usingRecursiveComparison()
                .withEqualsForType(Object::equals, Matrix4dc.class)
                .isEqualTo(expected);
    }
}
