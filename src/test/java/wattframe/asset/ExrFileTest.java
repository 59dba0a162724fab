package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.asset.texture.ExrFile;
import wattframe.image.HdrImage;

class ExrFileTest {
    private static final List<String> COLOURS = List.of("B", "G", "R");
    private static final int UNCOMPRESSED = 0;
    private static final int B44 = 6;
    private static final int DWAB = 9;

    @TempDir
    Path folder;

    /** A picture that is one pixel wide, with a value for each channel in each row. */
    private static final class Exr {
        private final ByteBuffer bytes = ByteBuffer.allocate(1024).order(ByteOrder.LITTLE_ENDIAN);
        private List<String> channels = COLOURS;
        private int compression = UNCOMPRESSED;
        private int width = 1;
        private boolean bottomRowFirst;

        byte[] with(float... values) {
            int height = values.length / channels.size();
            bytes.putInt(20_000_630).putInt(2);
            attribute(
                    "channels",
                    "chlist",
                    channels.stream().mapToInt(name -> name.length() + 17).sum() + 1);
            channels.forEach(name -> text(name).putInt(2).putInt(0).putInt(1).putInt(1));
            text("");
            attribute("compression", "compression", 1).put((byte) compression);
            for (String window : List.of("dataWindow", "displayWindow")) {
                attribute(window, "box2i", 16).putLong(0).putInt(width - 1).putInt(height - 1);
            }
            attribute("lineOrder", "lineOrder", 1).put((byte) (bottomRowFirst ? 1 : 0));
            attribute("pixelAspectRatio", "float", 4).putFloat(1);
            attribute("screenWindowCenter", "v2f", 8).putLong(0);
            attribute("screenWindowWidth", "float", 4).putFloat(1);
            int offsets = text("").position();
            bytes.position(offsets + Long.BYTES * height);
            IntStream.range(0, height)
                    .map(i -> bottomRowFirst ? height - 1 - i : i)
                    .forEach(row -> {
                        bytes.putLong(offsets + Long.BYTES * row, bytes.position())
                                .putInt(row)
                                .putInt(4 * channels.size());
                        IntStream.range(0, channels.size())
                                .forEach(i -> bytes.putFloat(values[row * channels.size() + i]));
                    });
            return Arrays.copyOf(bytes.array(), bytes.position());
        }

        private ByteBuffer attribute(String name, String type, int size) {
            text(name);
            return text(type).putInt(size);
        }

        private ByteBuffer text(String text) {
            return bytes.put(text.getBytes(StandardCharsets.US_ASCII)).put((byte) 0);
        }
    }

    @Test
    void aPanoramaIsToldByItsContentAndLightsTheScene() throws IOException {
        Path file = Files.write(folder.resolve("sky.hdr"), new Exr().with(1, 2, 200_000, 0, 0, 0.5f));
        Path scene = Fixtures.text(
                folder.resolve("scene.json"),
                "{'model':'quad.stl','environment':{'file':'" + file.getFileName() + "'}}");
        Files.copy(Fixtures.sample("quad.stl"), folder.resolve("quad.stl"));

        HdrImage image = Fixtures.load(scene).scene().lighting().environment().radiance();

        assertThat(image.height()).isEqualTo(2);
        assertThat(image.rgb()).containsExactly(200_000, 2, 1, 0.5f, 0, 0);
    }

    @Test
    void theTopRowComesFirstInWhicheverOrderTheRowsAreStored() throws IOException {
        Exr exr = new Exr();
        exr.bottomRowFirst = true;

        assertThat(read(exr.with(1, 2, 3, 4, 5, 6))).containsExactly(3, 2, 1, 6, 5, 4);
    }

    @Test
    void valuesThatAreNotRadiancesAreClamped() throws IOException {
        assertThat(read(new Exr().with(-1, Float.NaN, Float.POSITIVE_INFINITY))).containsExactly(65_504, 0, 0);
    }

    @Test
    void greyAndLayeredPicturesAreRead() throws IOException {
        Exr grey = new Exr();
        grey.channels = List.of("Y");
        Exr layered = new Exr();
        layered.channels = List.of("V.AO.B", "V.AO.G", "V.AO.R", "V.Combined.B", "V.Combined.G", "V.Combined.R");

        assertThat(read(grey.with(7))).containsExactly(7, 7, 7);
        assertThat(read(layered.with(1, 2, 3, 4, 5, 6))).containsExactly(6, 5, 4);
    }

    @Test
    void faultsAreToldApart() {
        Exr vast = new Exr();
        vast.width = 200_000_000;
        byte[] whole = new Exr().with(1, 2, 3);

        for (int compression : new int[] {B44, DWAB}) {
            Exr lossy = new Exr();
            lossy.compression = compression;
            assertThatThrownBy(() -> read(lossy.with(1, 2, 3))).hasMessageContainingAll("compression", "ZIP or PIZ");
        }
        assertThatThrownBy(() -> read(vast.with(1, 2, 3))).hasMessageContaining("the limit is 16384x8192");
        for (int length : new int[] {4, 40, whole.length - 1}) {
            assertThatThrownBy(() -> read(Arrays.copyOf(whole, length))).hasMessageContaining("cut short");
        }
    }

    private float[] read(byte[] exr) throws IOException {
        return ExrFile.read(Files.write(folder.resolve("sky.exr"), exr), bytes -> {})
                .rgb();
    }
}
