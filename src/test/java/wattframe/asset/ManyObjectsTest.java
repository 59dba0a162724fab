package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.asset.assimp.AssimpImporter;
import wattframe.asset.source.Blob;
import wattframe.asset.source.FileFinder;
import wattframe.asset.source.ObjSource;
import wattframe.task.Progress;

class ManyObjectsTest {
    private static final int OBJECTS = 2_000;

    @TempDir
    Path folder;

    @Test
    void assimpIsGivenNoObjectOrMaterialToSearchFor() throws IOException {
        Path file = model();
        Blob seen = ObjSource.of(file, new FileFinder(file), bytes -> {}, new HashSet<>())
                .files()
                .get("many.obj");

        assertThat(StandardCharsets.ISO_8859_1
                        .decode(seen.copy(0, seen.size()))
                        .toString()
                        .lines()
                        .filter(line -> line.matches("(o|usemtl|mtllib) .*"))
                        .distinct())
                .containsExactly("mtllib many.mtl", "usemtl DefaultMaterial");
    }

    @Test
    void eachRunOfFacesKeepsItsPlaceAndItsMaterial() throws IOException {
        Model model = AssimpImporter.read(model(), Progress.SILENT);
        List<Model.Part> parts = model.parts();

        assertThat(parts).hasSize(2 * OBJECTS + 1);
        for (int i = 0; i < OBJECTS; i++) {
            assertThat(parts.get(2 * i).mesh().bounds().min().x()).isEqualTo(i);
            assertThat(parts.get(2 * i).material().baseColour().x()).isEqualTo(i);
            assertThat(parts.get(2 * i + 1).material().name()).isEqualTo("shared");
        }
        assertThat(parts.get(2 * OBJECTS).material().baseColour().x()).isEqualTo(0.6f);
        assertThat(model.warnings()).contains(Warning.undefinedMaterial("lost"));
    }

    /** Each object has a face in a material of its own, whose name is not UTF-8, and one in a shared material. */
    private Path model() throws IOException {
        Files.writeString(
                folder.resolve("many.mtl"),
                "newmtl shared\n" + forEachObject(i -> "newmtl métal: " + i + "\nKd " + i + " 0 0\n"),
                StandardCharsets.ISO_8859_1);
        return Files.writeString(
                folder.resolve("many.obj"),
                "mtllib many.mtl\n" + forEachObject(i -> """
                                o part%1$s
                                v %1$s 0 0
                                v %1$s 1 0
                                v %1$s 0 1
                                usemtl métal: %1$s
                                f -3 -2 -1
                                usemtl shared
                                f -1 -2 -3
                                """.formatted(i)) + "usemtl lost\nf 1 2 3\n",
                StandardCharsets.ISO_8859_1);
    }

    private static String forEachObject(IntFunction<String> lines) {
        return IntStream.range(0, OBJECTS).mapToObj(lines).collect(Collectors.joining());
    }
}
