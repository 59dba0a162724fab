package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.session.Installation;
import wattframe.testing.Machine;

class RecordCommandTest {
    private static final int WIDTH = 320;

    @TempDir
    Path folder;

    @Test
    void theBudgetFallsAndRisesAgainOnTheDisplayAndEveryTickHasAFrame() throws IOException {
        Machine.openGl().close();
        String options = "--meter mobile --size 320x180 --fps 5 --seconds 3 --budget 100%,60%,100% --split min --out";
        String said = InProcess.run(
                Installation.current(),
                Stream.of(
                                Stream.of("record", Machine.root().resolve("src/test/resources/models/quad.gltf")),
                                Stream.of(options.split(" ")),
                                Stream.of(folder))
                        .flatMap(words -> words)
                        .toArray());

        assertThat(said).containsPattern("Recorded 15 frames of 320x180 .* W simulated, where max drew");
        assertThat(folder.toFile().list()).hasSize(15);
        assertThat(budgetMark(frame(8))).isPositive().isLessThan(budgetMark(frame(3)) - 10);
        assertThat(budgetMark(frame(13))).isEqualTo(budgetMark(frame(3)));
        assertThat(frame(8).getRGB(WIDTH / 2, 150) & 255).as("the divider").isGreaterThan(200);
    }

    @Test
    void aMissingFfmpegIsNamedBeforeAnyWork() {
        Launch.Result result = Launch.start(
                        Map.of("PATH", folder.toString()),
                        "record",
                        "hall",
                        "--budget",
                        "50%",
                        "--out",
                        folder.resolve("a.mp4"))
                .await();

        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(result.err()).contains("needs ffmpeg").hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }

    private BufferedImage frame(int number) throws IOException {
        return ImageIO.read(folder.resolve("frame-%05d.png".formatted(number)).toFile());
    }

    /** Returns the column of the amber mark on the bar of watts, or -1. */
    private static int budgetMark(BufferedImage frame) {
        return IntStream.range(10, 170)
                .filter(x -> (frame.getRGB(x, 60) >> 16 & 255) > 180 && (frame.getRGB(x, 60) & 255) < 90)
                .findFirst()
                .orElse(-1);
    }
}
