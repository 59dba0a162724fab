package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The real window, driven as a user drives it. Each step waits for its result, so a slow machine only takes longer. */
@Timeout(240)
class WindowTest {
    private static final int POLLS = 600;

    @TempDir
    private Path out;

    private Desktop desktop;
    private Launch launch;
    private String window;

    @BeforeEach
    void open() throws IOException {
        desktop = new Desktop();
        launch = desktop.launch(
                "run",
                "hall",
                "--budget",
                "1000W",
                "--size",
                "320x180",
                "--fps",
                "10",
                "--meter",
                "simulated",
                "--out",
                out);
        window = await(() -> desktop.xdotool("search", "--name", "Wattframe: hall"), found -> !found.isEmpty());
        desktop.xdotool("windowfocus", "--sync", window);
        // The armillary turns, and the viewer rests only once that is paused.
        desktop.xdotool("key", "space");
        awaitTitle("W simulated of 1000.0 W .* max .* at rest$");
    }

    @AfterEach
    void close() {
        if (launch != null) {
            launch.process().destroyForcibly();
            desktop.close();
        }
    }

    @Test
    void theSettingFollowsTheSliderAndTheKeys() {
        click(130, 64);
        awaitTitle(" of \\d\\d\\.\\d W ");
        pressUntilTitle("minus", "\\| min \\|");
        pressUntilTitle("equal", "\\| max \\| the best setting fits.* at rest$");
    }

    @Test
    void thePanelsButtonsPinALevelAndChooseAPolicy() {
        desktop.xdotool("windowsize", "--sync", window, "320", "300");
        awaitRedrawing();
        click(98, 116);
        click(172, 174);
        awaitTitle("\\| ssr=min \\|");

        click(218, 116);
        click(208, 181);
        awaitTitle("\\| min \\| the setting is fixed");
    }

    @Test
    void losingTheDisplayKeepsTheReportAndSaysWhatHappened() {
        desktop.close();

        Launch.Result result = launch.await();
        assertThat(result.exitCode()).as(result.err()).isEqualTo(3);
        assertThat(result.err()).contains("display was lost");
        assertThat(out.resolve("report.html")).isNotEmptyFile();
    }

    @Test
    void aUserResizesRecordsReplaysAndQuits() throws IOException {
        BufferedImage paused = resizeTo(200, 120);
        desktop.xdotool("key", "bracketright");
        awaitRedrawing();
        assertThat(difference(paused, screenshot())).as("the exposure changes").isGreaterThan(0.02);
        // Playing a path starts the scene's time again, and Home then stops the flight.
        desktop.xdotool("key", "bracketleft", "p", "Home");
        awaitRedrawing();
        BufferedImage start = screenshot();
        Path recorded = recordAMove();
        BufferedImage end = screenshot();
        assertThat(difference(start, end)).as("moving changes the picture").isGreaterThan(0.02);

        desktop.xdotool("key", "Home");
        awaitRedrawing();
        assertThat(difference(start, screenshot())).as("Home goes back").isZero();
        desktop.xdotool("key", "p");
        awaitRedrawing();
        assertThat(difference(end, screenshot()))
                .as("the replay ends where the recording did")
                .isLessThan(0.002);

        desktop.xdotool("key", "Escape");
        Launch.Result result = launch.await();
        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(result.out()).containsPattern("Drew \\d+ frames .* W simulated.* Rested for");
        assertThat(out.resolve("report.html")).isNotEmptyFile();
        assertThat(out.resolve("summary.json")).content().contains("\"adaptive\"");

        Launch.Result bench = Launch.run(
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
        assertThat(bench.exitCode()).as(bench.err()).isZero();
    }

    private void click(int x, int y) {
        desktop.xdotool("mousemove", "--window", window, String.valueOf(x), String.valueOf(y), "click", "1");
    }

    /** The slider's ends follow the frame rate, so a user presses again if the viewer comes to rest short of them. */
    private void pressUntilTitle(String key, String pattern) {
        Predicate<String> wanted = Pattern.compile(pattern).asPredicate();
        desktop.xdotool("key", "--repeat", "25", key);
        await(
                () -> {
                    String title = desktop.xdotool("getwindowname", window);
                    if (title.endsWith("at rest") && !wanted.test(title)) {
                        desktop.xdotool("key", "--repeat", "25", key);
                    }
                    return title;
                },
                wanted);
    }

    private BufferedImage resizeTo(int width, int height) throws IOException {
        desktop.xdotool("key", "F1", "windowsize", "--sync", window, String.valueOf(width), String.valueOf(height));
        awaitRedrawing();
        BufferedImage picture = screenshot();
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(width, height);
        return picture;
    }

    private Path recordAMove() {
        desktop.xdotool("key", "r", "keydown", "w");
        awaitTitle("fits the budget$");
        desktop.xdotool("keyup", "w");
        awaitTitle("at rest$");
        desktop.xdotool("key", "r");
        return await(() -> saved(".path.json"), files -> !files.isEmpty()).get(0);
    }

    private BufferedImage screenshot() throws IOException {
        desktop.xdotool("key", "F12");
        Path file = await(() -> saved(".png"), files -> !files.isEmpty()).get(0);
        BufferedImage picture = ImageIO.read(file.toFile());
        Files.delete(file);
        return picture;
    }

    private void awaitRedrawing() {
        awaitTitle("fits the budget$");
        awaitTitle("at rest$");
    }

    private void awaitTitle(String pattern) {
        await(
                () -> desktop.xdotool("getwindowname", window),
                Pattern.compile(pattern).asPredicate());
    }

    private List<Path> saved(String ending) {
        return Stream.of(Objects.requireNonNull(out.toFile().list()))
                .filter(name -> name.startsWith("hall-") && name.endsWith(ending))
                .map(out::resolve)
                .toList();
    }

    private <T> T await(Supplier<T> look, Predicate<T> wanted) {
        T seen = look.get();
        for (int poll = 0;
                poll < POLLS && !wanted.test(seen) && launch.process().isAlive();
                poll++) {
            LockSupport.parkNanos(100_000_000);
            seen = look.get();
        }
        assertThat(seen).matches(wanted);
        return seen;
    }

    /** The mean difference in green, from 0 to 1. */
    private static double difference(BufferedImage one, BufferedImage other) {
        int width = one.getWidth();
        return IntStream.range(0, width * one.getHeight())
                        .mapToDouble(i -> Math.abs((one.getRGB(i % width, i / width) >> 8 & 255)
                                - (other.getRGB(i % width, i / width) >> 8 & 255)))
                        .average()
                        .orElseThrow()
                / 255;
    }
}
