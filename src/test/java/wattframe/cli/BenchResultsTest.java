package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import wattframe.report.Results;
import wattframe.report.Summary;
import wattframe.session.Installation;
import wattframe.testing.Machine;

class BenchResultsTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void needsOpenGl() {
        Machine.openGl().close();
    }

    @Test
    void checkFailsOnlyForTheBrokenBudgetAndTheResultsAreStillWritten() throws IOException {
        Launch.Result result = bench(folder, "--policy max,min --budget 1kW,1mW --check --fps 2 --seconds 2")
                .await();
        assertThat(result.exitCode()).as(result.err()).isEqualTo(4);
        assertThat(result.err()).contains("min did not hold the budget 1mW").doesNotContain("hold the budget 1kW");

        Summary summary = new Results(folder).summary();
        Summary.Run best = summary.runs().get(0);
        Summary.Run cheapest = summary.runs().get(1);
        assertThat(best.ssim()).isCloseTo(1, within(1e-9));
        assertThat(best.psnrDb()).isNull();
        assertThat(cheapest.ssim()).isBetween(0.1, 0.99);
        assertThat(cheapest.psnrDb()).isBetween(10.0, 45.0);
        assertThat(picture(cheapest.pictures().frame()))
                .isEqualTo(picture(cheapest.pictures().min()))
                .isNotEqualTo(picture(cheapest.pictures().max()));

        String page = Files.readString(folder.resolve("report.html"));
        Files.delete(folder.resolve("report.html"));
        assertThat(report(folder))
                .contains("max gave the best picture within the budget of 1kW. No policy held the budget of 1mW.");
        assertThat(folder.resolve("report.html")).hasContent(page);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A process can only be killed there")
    void aRunThatIsStoppedOrKilledKeepsWhatItMeasured() throws Exception {
        Path stoppedFolder = folder.resolve("stopped");
        Path killedFolder = folder.resolve("killed");
        // Tens of thousands of frames each, so neither ends by itself.
        Launch stopped = bench(stoppedFolder, "--budget 50% --fps 1000");
        Launch killed = bench(killedFolder, "--policy min --fps 1000");
        try {
            killed.awaitFile(killedFolder.resolve(Summary.FILE));
            killed.process().destroyForcibly().waitFor();
            stopped.awaitFile(stoppedFolder.resolve(Summary.FILE));
            assertThat(InProcess.attempt(Installation.current(), "run", "--policy", "min", "--out", stoppedFolder)
                            .err())
                    .contains("another Wattframe is writing");
            stopped.process().destroy();
            assertThat(stopped.await().err()).contains("Interrupted");
        } finally {
            List.of(stopped, killed).forEach(launch -> launch.process().destroyForcibly());
        }
        assertThat(stoppedFolder.resolve("report.html")).content().contains("Until it was interrupted, ");
        assertThat(report(killedFolder)).contains("Until it was interrupted, min", "simulated watts");
        Summary.Run kept = new Results(stoppedFolder).summary().runs().get(0);
        assertThat(Files.readAllLines(stoppedFolder.resolve(kept.csv()))).hasSize(kept.frames() + 1);
    }

    private static Launch bench(Path out, String options) {
        String words = "bench hall --meter simulated --no-calibrate --size 96x54 " + options + " --out";
        return Launch.start(
                Map.of(),
                Stream.concat(Stream.of(words.split(" ")), Stream.of(out)).toArray());
    }

    private static String report(Path results) {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        PrintStream stream = new PrintStream(said, true, StandardCharsets.UTF_8);
        assertThat(Main.execute(stream, stream, "report", results.toString())).isZero();
        return said.toString(StandardCharsets.UTF_8);
    }

    private byte[] picture(String name) throws IOException {
        return Files.readAllBytes(folder.resolve(name));
    }
}
