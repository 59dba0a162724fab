package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import wattframe.session.Installation;

/** The real window, driven as a user drives it. */
@Timeout(300)
class WindowTest {
    // These are places in the panel, in points.
    private static final int SLIDER = 80;
    private static final int TABS = 177;
    private static final int EFFECTS_TAB = 93;
    private static final int CONTROLS_TAB = 200;
    private static final int SCENES = 225;
    private static final int MOTION = 277;
    private static final int FRAME_RATE = 301;
    private static final int EXPOSURE = 325;
    private static final int LEFT = 98;
    private static final int RIGHT = 212;

    @TempDir
    private Path out;

    @Test
    void theDemoToursUntilAKeyIsPressedAndEveryControlOfThePanelActs() throws IOException {
        try (OpenViewer viewer = new OpenViewer(out, "--size 240x400 --fps 15")) {
            viewer.focus();
            viewer.awaitTitle("^Wattframe: hall .* W simulated of ");
            // The tour ends even for a key that does nothing else, or the viewer would not rest below.
            viewer.press("x");
            viewer.press("F1");
            moveTheBudget(viewer);
            pinALevel(viewer);
            useTheControls(viewer);
            assertThat(viewer.quit().err()).contains("The budget 50% is");
            try (Stream<Path> files = Files.walk(out)) {
                assertThat(files).anyMatch(file -> file.toString().endsWith("-powernet.csv"));
            }
        }
    }

    private static void moveTheBudget(OpenViewer viewer) {
        viewer.click(226, SLIDER);
        viewer.awaitTitle("W simulated \\| .* \\| max \\| the best setting fits");
        viewer.click(120, SLIDER);
        String middle = budget(viewer.awaitTitle(" of "));
        viewer.press("--repeat 25 minus");
        viewer.awaitTitle("\\| min \\|");
        viewer.click(120, SLIDER);
        // The scale is fixed, so the same place is the same budget.
        viewer.awaitTitle(middle);
        viewer.press("--repeat 25 equal");
        viewer.awaitTitle("W simulated \\| .* \\| max \\|");
    }

    private static void pinALevel(OpenViewer viewer) {
        viewer.click(EFFECTS_TAB, TABS);
        viewer.click(RIGHT, 249);
        viewer.awaitTitle("\\| ssr=min \\|");
    }

    private static void useTheControls(OpenViewer viewer) throws IOException {
        viewer.click(CONTROLS_TAB, TABS);
        viewer.click(LEFT, FRAME_RATE);
        viewer.click(LEFT, FRAME_RATE);
        viewer.awaitTitle("\\| 4 fps \\|");
        viewer.click(RIGHT, FRAME_RATE);
        viewer.click(RIGHT, MOTION);
        viewer.awaitRest();

        BufferedImage dim = viewer.screenshot();
        viewer.click(RIGHT, EXPOSURE);
        viewer.awaitWaking();
        BufferedImage bright = viewer.screenshot();
        assertThat(greenBesidePanel(bright)).isGreaterThan(1.05 * greenBesidePanel(dim));

        viewer.click(RIGHT, 421);
        viewer.awaitWaking();
        viewer.awaitRest();
        viewer.click(RIGHT, 492);
        viewer.awaitTitle("\\| min \\| the setting is fixed.* at rest$");
        viewer.click(LEFT, MOTION);
        viewer.awaitWaking();
        viewer.click(LEFT, SCENES);
        // The lifted budget goes on with the other renderer.
        viewer.awaitTitle("^Wattframe: footbridge \\| [\\d.]+ W simulated \\|");
    }

    @Test
    void losingTheDisplayKeepsTheReportAndSaysWhatHappened() throws IOException {
        try (OpenViewer viewer = new OpenViewer(out, "footbridge --policy min --size 64x36 --fps 10")) {
            viewer.focus();
            viewer.awaitRest();
            viewer.desktop.close();

            Launch.Result result = viewer.launch.await();
            assertThat(result.exitCode()).as(result.err()).isEqualTo(3);
            assertThat(result.err()).contains("display was lost");
            assertThat(out.resolve("report.html")).isNotEmptyFile();
        }
    }

    @Test
    void aUserResizesRecordsReplaysAndQuits() throws IOException {
        try (OpenViewer viewer = new OpenViewer(out, "hall --budget 60% --size 200x120 --fps 30")) {
            viewer.focus();
            viewer.resize(160, 96);
            // Playing a path starts the scene's time again, and Home then stops the flight.
            viewer.press("space p Home");
            viewer.awaitRest();
            BufferedImage start = viewer.screenshot();
            assertThat(difference(start, refinedShot("160x96")))
                    .as("it rests on the best picture")
                    .isLessThan(0.001);

            viewer.press("bracketright");
            viewer.awaitWaking();
            assertThat(difference(start, viewer.screenshot()))
                    .as("the exposure changes")
                    .isGreaterThan(0.02);
            viewer.press("bracketleft");

            Path recorded = recordAMove(viewer);
            BufferedImage end = viewer.screenshot();
            assertThat(difference(start, end)).as("moving changes the picture").isGreaterThan(0.02);
            viewer.press("Home");
            assertThat(difference(start, viewer.screenshot()))
                    .as("Home goes back")
                    .isZero();
            viewer.awaitRest();
            viewer.press("p");
            viewer.awaitWaking();
            viewer.awaitRest();
            assertThat(difference(end, viewer.screenshot()))
                    .as("the replay ends where the recording did")
                    .isLessThan(0.002);

            viewer.desktop.xdotool("sleep", "1");
            assertThat(viewer.quit().out())
                    .containsPattern("Drew \\d+ frames .* W simulated.* Refined still views.* Rested for");
            assertThat(out.resolve("report.html")).isNotEmptyFile();
            assertThat(out.resolve("summary.json")).content().contains("\"adaptive\"");
            InProcess.run(
                    Installation.current(),
                    "bench",
                    "hall",
                    "--setting",
                    "min",
                    "--path",
                    recorded,
                    "--size",
                    "32x18",
                    "--fps",
                    "2",
                    "--meter",
                    "simulated",
                    "--out",
                    out.resolve("bench"));
        }
    }

    private static Path recordAMove(OpenViewer viewer) {
        viewer.desktop.xdotool("key", "r", "keydown", "w", "sleep", "0.5");
        viewer.awaitWaking();
        viewer.desktop.xdotool("keyup", "w");
        viewer.awaitTitle("(refining|at rest)$");
        viewer.press("r");
        return viewer.awaitSaved(".path.json");
    }

    private BufferedImage refinedShot(String size) throws IOException {
        Path file = out.resolve("shot.png");
        InProcess.run(Installation.current(), "shot", "hall", "--size", size, "--samples", 16, "--out", file);
        return ImageIO.read(file.toFile());
    }

    private static String budget(String title) {
        return title.replaceFirst(".*( of [\\d.]+ W).*", "$1");
    }

    private static double greenBesidePanel(BufferedImage picture) {
        return IntStream.of(picture.getRGB(200, 0, 40, 360, null, 0, 40))
                .map(rgb -> rgb >> 8 & 255)
                .average()
                .orElseThrow();
    }

    /** The mean difference in green, from 0 to 1. */
    private static double difference(BufferedImage one, BufferedImage other) {
        int width = one.getWidth();
        assertThat(new int[] {width, one.getHeight()}).containsExactly(other.getWidth(), other.getHeight());
        return IntStream.range(0, width * one.getHeight())
                        .mapToDouble(i -> Math.abs((one.getRGB(i % width, i / width) >> 8 & 255)
                                - (other.getRGB(i % width, i / width) >> 8 & 255)))
                        .average()
                        .orElseThrow()
                / 255;
    }
}
