package wattframe.asset.splat;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import wattframe.scene.splat.Splats;
import wattframe.task.Progress;
import wattframe.testing.Garbled;
import wattframe.testing.Machine;

class GarbledSplatsTest {
    private static final Splats SOUND = Sample.of(6, 1);

    @Property(tries = 50, seed = "1")
    void aBinaryFileIsReadOrRefused(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        check("a.ply", Garbled.bytes(SampleFiles.ply(SOUND, "binary_little_endian"), random));
        check("a.ply", Garbled.bytes(SampleFiles.compressedPly(SOUND), random));
        check("a.splat", Garbled.bytes(SampleFiles.dotSplat(SOUND), random));
        check("a.spz", Garbled.bytes(SampleFiles.spz(SOUND, 3), random));
        check("a.spz", Garbled.bytes(SampleFiles.spz(SOUND, 4), random));
    }

    @Property(tries = 80, seed = "2")
    void aTextFileIsReadOrRefused(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        check("a.ply", garbledText(SampleFiles.ply(SOUND, "ascii"), random));
        String gltf = SampleGltf.text(SOUND, "{'mesh':0,'scale':[1,2,3],'rotation':[0,1,0,0]}")
                .replace('\'', '"');
        check("a.gltf", garbledText(gltf.getBytes(StandardCharsets.UTF_8), random));
    }

    @Property(tries = 20, seed = "3")
    void aSogIsReadOrRefused(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Map<String, byte[]> files = SampleSog.files(SOUND, 1);
        String victim =
                random.nextBoolean() ? "meta.json" : List.copyOf(files.keySet()).get(random.nextInt(files.size()));
        byte[] sound = files.get(victim);
        files.put(victim, victim.endsWith("json") ? garbledText(sound, random) : Garbled.bytes(sound, random));
        check("a.sog", SampleFiles.zip(files));
    }

    private static byte[] garbledText(byte[] sound, Random random) {
        return Garbled.text(new String(sound, StandardCharsets.UTF_8), random).getBytes(StandardCharsets.UTF_8);
    }

    private static void check(String name, byte[] content) throws IOException {
        Garbled.assertReadOrRefused(Machine.scratch("splats").resolve(name), content, GarbledSplatsTest::read);
    }

    private static void read(Path file) {
        SplatFiles.read(file, Progress.SILENT).map(SplatModel::splats).ifPresent(splats -> {
            for (float[] values : List.of(splats.positions(), splats.scales(), splats.rotations(), splats.colours())) {
                assertThat(IntStream.range(0, values.length).allMatch(i -> Float.isFinite(values[i])))
                        .isTrue();
            }
        });
    }
}
