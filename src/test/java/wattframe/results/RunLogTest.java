package wattframe.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.report.Report;
import wattframe.report.Results;
import wattframe.report.Summary;
import wattframe.task.BadInputException;
import wattframe.task.Progress;
import wattframe.testing.Flown;

class RunLogTest {
    private final RunLog log = new RunLog(Flown.run("adaptive", 0, 0).label(), 10);
    private OutputFolder out;
    private ResultFolder results;
    private Path file;

    @BeforeEach
    void open(@TempDir Path folder) {
        out = OutputFolder.claim(folder, Progress.SILENT);
        results = out.open(Flown.conditions("-a \"scene\",\nof two lines"));
        results.add(log);
        file = folder.resolve("01-adaptive.csv");
    }

    @AfterEach
    void close() {
        out.close();
    }

    @Test
    void aCheckpointWritesOnlyTheNewFramesAndLetsThemGo() throws IOException {
        LoggedFrame frame = Flown.frame(0, null, 28, Double.NaN);
        WeakReference<LoggedFrame> first = new WeakReference<>(frame);
        log.add(frame);
        frame = null;
        add(1, 5);
        results.checkpoint();
        String marked = Files.readString(file).replace("28.00000", "27.00000");
        Files.writeString(file, marked);

        add(5, 10);
        results.checkpoint();

        assertThat(file).content().startsWith(marked).contains(",9,0.90000,28.00000");
        System.gc();
        assertThat(first.get()).isNull();
    }

    @Test
    void scoresThatComeLaterGiveTheSameFileAndFiguresAsScoresThatCameAtOnce(@TempDir Path other) {
        add(0, 15);
        results.checkpoint();
        add(15, 40);
        IntStream.range(0, 40).forEach(frame -> log.score(frame, 1, Score.ofError(0.02)));
        Summary late = results.write(true).summary();

        Summary atOnce = Flown.write(other, Flown.conditions(late.scene()), true, Flown.run("adaptive", 28, 0.02))
                .summary();
        assertThat(late).isEqualTo(atOnce);
        assertThat(file).hasSameBinaryContentAs(other.resolve("01-adaptive.csv"));
    }

    @Test
    void halfARowThatAKilledProcessLeftIsPassedOverAndOneThatAFailureLeftIsReplaced() throws IOException {
        add(0, 5);
        results.checkpoint();
        Files.writeString(file, "1,\"'-a \"\"sce", StandardOpenOption.APPEND);
        Report.write(new Results(out.path()));
        assertThat(out.path().resolve("exports/mangohud-01-adaptive.csv"))
                .content()
                .hasLineCount(3 + 5);

        add(5, 10);
        assertThat(results.write(true).summary().runs().get(0).frames()).isEqualTo(10);
    }

    @Test
    void framesThatCouldNotBeSavedAreSavedTheNextTime() throws IOException {
        add(0, 5);
        results.checkpoint();
        Path aside = Files.move(file, file.resolveSibling("aside"));
        Files.createDirectory(file);
        add(5, 10);
        assertThatThrownBy(results::checkpoint).isInstanceOf(BadInputException.class);
        Files.delete(file);
        Files.move(aside, file);

        add(10, 15);
        results.write(true);
        assertThat(out.path().resolve("exports/mangohud-01-adaptive.csv"))
                .content()
                .hasLineCount(3 + 15);
    }

    @Test
    void aRunThatIsTakenOffTheListAfterACheckpointLeavesNoLog() {
        add(0, 5);
        results.checkpoint();
        results.removeLast();
        List.of("max", "adaptive").forEach(policy -> results.add(Flown.run(policy, 28, 0)));
        results.write(true);
        assertThat(out.path().toFile().list())
                .contains("01-max.csv", "02-adaptive.csv")
                .doesNotContain("01-adaptive.csv");
    }

    private void add(int from, int to) {
        IntStream.range(from, to).forEach(tick -> log.add(Flown.frame(tick, null, 28, Double.NaN)));
    }
}
