package wattframe.asset.splat;

import static org.assertj.core.api.Assertions.assertThat;
import static wattframe.asset.Fixtures.assertRefused;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.asset.Fixtures;
import wattframe.asset.LoadedScene;
import wattframe.asset.Warning;
import wattframe.scene.splat.Splats;

class SplatFormatsTest {
    private static final String BINARY = "binary_little_endian";
    private static final Splats FEW = Sample.of(20, 1);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"binary_little_endian, 3", "binary_big_endian, 1", "ascii, 2", "binary_little_endian, 0"})
    void aPlyIsReadInAnyOrderOfProperties(String format, int bands) throws IOException {
        Splats splats = Sample.of(30, bands);
        Sample.assertSame(Sample.load(file("a.ply", SampleFiles.ply(splats, format))), splats);
    }

    @Test
    void aCompressedPlyIsReadByTheLimitsOfEachChunk() throws IOException {
        Splats splats = Sample.of(300, 2);
        Sample.assertSame(Sample.load(file("a.ply", SampleFiles.compressedPly(splats))), splats);
    }

    @Test
    void aDotSplatIsRead() throws IOException {
        Splats splats = Sample.of(17_000, 0);
        Sample.assertSame(Sample.load(file("a.SPLAT", SampleFiles.dotSplat(splats))), splats);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void anSpzIsRead(int version) throws IOException {
        Splats splats = Sample.of(4_200, 1);
        Splats loaded = Sample.load(file("a.spz", SampleFiles.spz(splats, version)));
        Sample.assertSame(loaded, splats);
        assertThat(loaded.antialiased()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aSogIsReadFromItsZipItsFolderOrItsIndex(int version) throws IOException {
        Splats splats = Sample.of(300, 2);
        Map<String, byte[]> files = SampleSog.files(splats, version);
        for (Map.Entry<String, byte[]> each : files.entrySet()) {
            file("garden/" + each.getKey(), each.getValue());
        }
        file("garden.sog", SampleFiles.zip(files));
        file("garden.zip", SampleFiles.zip(files));
        for (String name : new String[] {"garden.sog", "garden.zip", "garden", "garden/meta.json"}) {
            LoadedScene loaded = Fixtures.load(folder.resolve(name));
            Sample.assertSame(Sample.splatsOf(loaded), splats);
            assertThat(loaded.scene().name()).isEqualTo("garden");
        }
        Sample.assertSame(Sample.load(Fixtures.text(folder.resolve("s.json"), "{'model':'garden/meta.json'}")), splats);
    }

    @Test
    void splatsOpenFromADownloadedZip() throws IOException {
        byte[] sog = SampleFiles.zip(SampleSog.files(FEW, 2));
        Sample.assertSame(Sample.load(file("a.zip", SampleFiles.zip(Map.of("in/a.sog", sog, "read.me", sog)))), FEW);
        byte[] sceneFile = "{\"model\": \"b.spz\"}".getBytes(StandardCharsets.UTF_8);
        byte[] zip =
                SampleFiles.zip(Map.of("a.sog", new byte[1], "b.spz", SampleFiles.spz(FEW, 3), "s.json", sceneFile));
        Sample.assertSame(Sample.load(file("b.zip", zip)), FEW);
    }

    @Test
    void aFourthBandIsDroppedWithAWarning() throws IOException {
        Splats splats = Sample.of(10, 4);
        for (Path file : new Path[] {
            file("a.ply", SampleFiles.ply(splats, BINARY)),
            file("a.spz", SampleFiles.spz(splats, 4)),
            file("a.sog", SampleFiles.zip(SampleSog.files(splats, 2))),
            Fixtures.text(folder.resolve("a.gltf"), SampleGltf.text(splats, SampleGltf.ONE_NODE))
        }) {
            LoadedScene loaded = Fixtures.load(file);
            Sample.assertSame(Sample.splatsOf(loaded), splats);
            assertThat(loaded.warnings()).extracting(Warning::code).containsExactly("dropped-harmonics");
        }
    }

    @Test
    void splatsThatAreNotFiniteAreDroppedWithAWarning() throws IOException {
        Splats splats = Sample.of(20, 1);
        splats.positions()[0] = Float.NaN;
        splats.scales()[3] = Float.POSITIVE_INFINITY;
        // An opacity of 1 is stored as infinity, and is sound.
        splats.colours()[4 * 2 + 3] = 1;
        LoadedScene loaded = Fixtures.load(file("a.ply", SampleFiles.ply(splats, BINARY)));
        Splats kept = Sample.splatsOf(loaded);
        assertThat(kept.positions()).isEqualTo(Arrays.copyOfRange(splats.positions(), 6, 60));
        assertThat(kept.harmonics()).isEqualTo(Arrays.copyOfRange(splats.harmonics(), 18, 180));
        assertThat(loaded.warnings()).containsExactly(Warning.nonFiniteSplats(2));
    }

    @Test
    void otherFormatsAndVersionsAreRefusedByName() throws IOException {
        assertRefused(file("a.ksplat", new byte[64]), ".ksplat is not supported", "splat-transform");
        assertRefused(file("a.lcc", new byte[64]), ".lcc is not supported", "splat-transform");
        assertRefused(file("a.laz", new byte[64]), "LAZ", "CloudCompare");
        assertRefused(file("a.spz", SampleFiles.spz(FEW, 1)), "SPZ version 1", "convert");
        assertRefused(file("a.spz", SampleFiles.spz(FEW, 5)), "SPZ version 5", "convert");
        assertRefused(file("a.sog", SampleFiles.zip(SampleSog.files(FEW, 3))), "a.sog", "SOG version 3", "convert");
        assertRefused(Fixtures.text(folder.resolve("lod-meta.json"), "{'lodLevels':3}"), "streamed SOG");
    }

    @Test
    void filesThatAreCutShortAreRefused() throws IOException {
        Map<String, byte[]> files = Map.of(
                "a.ply", SampleFiles.ply(FEW, BINARY),
                "b.ply", SampleFiles.compressedPly(FEW),
                "a.splat", SampleFiles.dotSplat(FEW),
                "a.spz", SampleFiles.spz(FEW, 3),
                "b.spz", SampleFiles.spz(FEW, 4),
                "a.sog", SampleFiles.zip(SampleSog.files(FEW, 2)));
        for (Map.Entry<String, byte[]> each : files.entrySet()) {
            assertRefused(file(each.getKey(), Arrays.copyOf(each.getValue(), each.getValue().length - 5)), "cut short");
        }
    }

    @Test
    void falseCountsAndBombsAreRefused() throws IOException {
        String ply = new String(SampleFiles.ply(FEW, "ascii"), StandardCharsets.US_ASCII);
        assertRefused(
                Fixtures.text(folder.resolve("a.ply"), ply.replace("vertex 20", "vertex 20000000")), "20,000,000");
        assertRefused(
                Fixtures.text(folder.resolve("a.ply"), ply.replace("float opacity", "float alpha")),
                "lacks",
                "opacity");
        assertRefused(file("a.spz", SampleFiles.spz(FEW, 3, -1)), "limit of 16,000,000 splats");
        assertRefused(file("a.spz", SampleFiles.spz(FEW, 4, 10_000_000)), "10,000,000 splats", "limit");
        assertRefused(file("a.spz", SampleFiles.spz(FEW, 4, 900_000)), "cut short");
        ByteBuffer zeros = ByteBuffer.allocate(2 << 20).order(ByteOrder.LITTLE_ENDIAN);
        zeros.put("NGSP".getBytes(StandardCharsets.US_ASCII)).putInt(3).putInt(1);
        assertRefused(file("a.spz", SampleFiles.gzip(zeros.array())), "unpacks to far more");
        Map<String, byte[]> sog = SampleSog.files(FEW, 2);
        // These bytes are the image's width and height.
        Arrays.fill(sog.get("low.webp"), 21, 24, (byte) -1);
        assertRefused(file("a.sog", SampleFiles.zip(sog)), "low.webp is 16384x", "too large");
    }

    private Path file(String name, byte[] content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), content);
    }
}
