package wattframe.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.task.BadInputException;
import wattframe.testing.Machine;

class VideoFileTest {
    private static final Size SIZE = new Size(65, 33);

    @TempDir
    Path folder;

    @Test
    void aGifKeepsItsColoursAndItsLengthAtARateThatItsDelaysCannotSay() throws IOException {
        Path file = folder.resolve("A.GIF");
        VideoFile.at(file, 30.0).write(footage(6));

        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            reader.setInput(in);
            BufferedImage shown = new BufferedImage(SIZE.width(), SIZE.height(), BufferedImage.TYPE_INT_RGB);
            int hundredths = 0;
            for (int index = 0; index < reader.getNumImages(true); index++) {
                shown.getGraphics().drawImage(reader.read(index), 0, 0, null);
                assertThat(greatestDifference(shown, frame(index))).isLessThan(12);
                IIOMetadataNode tree =
                        (IIOMetadataNode) reader.getImageMetadata(index).getAsTree("javax_imageio_gif_image_1.0");
                hundredths += Integer.parseInt(((IIOMetadataNode) tree.getElementsByTagName("GraphicControlExtension")
                                .item(0))
                        .getAttribute("delayTime"));
            }
            assertThat(hundredths).isEqualTo(20);
        }
    }

    @Test
    void anMp4OfAnOddSizeAndAnAwkwardNamePlaysBackAsItWasDrawn() throws Exception {
        Machine.requireProgram("ffmpeg");
        Path file = folder.resolve("-take: 100% $(one).mp4");
        VideoFile.at(file, null).write(footage(6));

        new ProcessBuilder(
                        "ffmpeg",
                        "-v",
                        "error",
                        "-i",
                        "file:" + file,
                        folder.resolve("%d.png").toString())
                .start()
                .waitFor();
        assertThat(folder.toFile().list()).hasSize(7);
        BufferedImage last = ImageIO.read(folder.resolve("6.png").toFile());
        assertThat(greatestDifference(last.getSubimage(0, 0, 60, 12), frame(5))).isLessThan(24);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.gif", "a.mp4"})
    void aRecordingThatIsCutShortLeavesTheEarlierOneAndNoDraft(String name) throws IOException {
        Machine.requireProgram("ffmpeg");
        Path file = Files.writeString(folder.resolve(name), "earlier");

        assertThatThrownBy(() -> VideoFile.at(file, null).write(cutShort())).isInstanceOf(CancellationException.class);
        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly(name);
    }

    @Test
    void framesReplaceAllOfAnEarlierRecordingAndNothingElse() throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "mine");
        VideoFile.at(folder, null).write(footage(3));
        VideoFile.at(folder, null).write(footage(2));
        assertThatThrownBy(() -> VideoFile.at(folder, null).write(cutShort()))
                .isInstanceOf(CancellationException.class);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("notes.txt", "frame-00001.png", "frame-00002.png");
        assertThat(greatestDifference(
                        ImageIO.read(folder.resolve("frame-00002.png").toFile()), frame(1)))
                .isZero();

        ImageIO.write(
                frame(0).toBufferedImage(),
                "png",
                folder.resolve("frame-00009.png").toFile());
        assertThatThrownBy(() -> VideoFile.at(folder, null))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("frame-00009.png is in the way");
    }

    private static Footage cutShort() {
        return new Footage(SIZE, 30, 6, index -> {
            if (index == 3) {
                throw new CancellationException();
            }
            return frame(index);
        });
    }

    private static Footage footage(int count) {
        return new Footage(SIZE, 30, count, VideoFileTest::frame);
    }

    /** It has thousands of colours, and only its upper half changes. */
    private static Image frame(int index) {
        byte[] rgba = new byte[4 * SIZE.pixels()];
        for (int pixel = 0; pixel < SIZE.pixels(); pixel++) {
            int y = pixel / SIZE.width();
            rgba[4 * pixel] = (byte) (2 * (pixel % SIZE.width()));
            rgba[4 * pixel + 1] = (byte) (3 * y);
            rgba[4 * pixel + 2] = (byte) (y < 16 ? 6 * index : 0);
        }
        return new Image(SIZE.width(), SIZE.height(), rgba);
    }

    private static int greatestDifference(BufferedImage read, Image written) {
        BufferedImage expected = written.toBufferedImage();
        int most = 0;
        for (int i = 0; i < 3 * read.getWidth() * read.getHeight(); i++) {
            int x = i / 3 % read.getWidth();
            int y = i / 3 / read.getWidth();
            int shift = 8 * (i % 3);
            most = Math.max(
                    most, Math.abs((read.getRGB(x, y) >> shift & 255) - (expected.getRGB(x, y) >> shift & 255)));
        }
        return most;
    }
}
