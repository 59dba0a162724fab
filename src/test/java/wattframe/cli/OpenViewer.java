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
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A viewer on a desktop of its own. Each step waits for its result, so a slow machine only takes longer. */
final class OpenViewer implements AutoCloseable {
    private static final int POLLS = 900;

    /** This holds for a small window that is at least 360 pixels high. */
    private static final double PIXELS_PER_POINT = 0.8;

    final Desktop desktop = new Desktop();
    final Launch launch;
    private final Path out;
    private String window = "";

    /** The arguments are those of {@code run}, with spaces between them. */
    OpenViewer(Path out, String arguments) throws IOException {
        this.out = out;
        launch = desktop.launch(
                Stream.concat(Stream.of(("run --meter simulated " + arguments).split(" ")), Stream.of("--out", out))
                        .toArray());
    }

    void focus() {
        window = await(() -> desktop.xdotool("search", "--name", "Wattframe: "), found -> !found.isEmpty());
        desktop.xdotool("windowfocus", "--sync", window);
    }

    /** The words are those of xdotool's {@code key}, with spaces between them. */
    void press(String keys) {
        desktop.xdotool(("key " + keys).split(" "));
    }

    /** The place is in points. */
    void click(int x, int y) {
        desktop.xdotool("mousemove", "--window", window, pixels(x), pixels(y), "click", "1");
    }

    void resize(int width, int height) {
        desktop.xdotool("windowsize", "--sync", window, String.valueOf(width), String.valueOf(height));
    }

    String title() {
        return desktop.xdotool("getwindowname", window);
    }

    String awaitTitle(String pattern) {
        return await(this::title, Pattern.compile(pattern).asPredicate());
    }

    void awaitWaking() {
        awaitTitle("(?<!at rest)$");
    }

    void awaitRest() {
        awaitTitle("at rest$");
    }

    BufferedImage screenshot() throws IOException {
        press("F12");
        Path file = awaitSaved(".png");
        BufferedImage picture = ImageIO.read(file.toFile());
        Files.delete(file);
        return picture;
    }

    Path awaitSaved(String ending) {
        Supplier<List<Path>> saved =
                () -> Stream.of(Objects.requireNonNull(out.toFile().list()))
                        .filter(name -> name.matches("\\w+-\\d{8}-.*") && name.endsWith(ending))
                        .map(out::resolve)
                        .toList();
        return await(saved, files -> !files.isEmpty()).get(0);
    }

    Launch.Result quit() {
        press("Escape");
        Launch.Result result = launch.await();
        assertThat(result.exitCode()).as(result.err()).isZero();
        return result;
    }

    private static String pixels(int points) {
        return String.valueOf(Math.round(PIXELS_PER_POINT * points));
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

    @Override
    public void close() {
        launch.process().destroyForcibly();
        desktop.close();
    }
}
