package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.cli.option.ClocksGridArguments;
import wattframe.clocks.Kernels;
import wattframe.io.Json;
import wattframe.testing.Machine;

/** Only ever on the simulated GPU. */
class ClocksCommandTest {
    @TempDir
    private Path folder;

    @Test
    void evaluateWritesEveryPolicyAsFractions() throws IOException {
        Path grid = Files.write(folder.resolve("grid.csv"), Kernels.lines(2, 1));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int exitCode = Main.execute(
                new PrintStream(out),
                new PrintStream(new ByteArrayOutputStream()),
                "clocks",
                "evaluate",
                grid.toString(),
                "--seeds",
                "1",
                "--slowdown",
                "5 %",
                "--json");
        assertThat(exitCode).isZero();
        JsonNode json = Json.parse(out.toByteArray(), JsonNode.class);
        assertThat(json.get("allowed_slowdown").asDouble()).isEqualTo(0.05);
        assertThat(json.get("policies").findValuesAsText("name"))
                .containsExactly("top", "linear", "core-only", "memory-only", "bp", "ga-bp", "oracle", "probe");
        assertThat(json.at("/policies/6/energy_saved").asDouble()).isCloseTo(20.0 / 110, within(1e-9));
        assertThat(json.at("/policies/6/slowdown").asDouble(-1)).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"5%|0.05", "5|0.05", "0.05|0.05", "2,5 %|0.025", "0.5%|0.005", "0|0"})
    void aSlowdownIsReadAsItIsTyped(String text, double share) {
        assertThat(new ClocksGridArguments.Share().convert(text)).isEqualTo(share);
    }

    @Test
    void aSlowdownThatCouldBeHalfOrHalfAPercentIsRefused() {
        assertThatThrownBy(() -> new ClocksGridArguments.Share().convert("0.5"))
                .hasMessageContaining("write 0.5% or 50%");
    }

    @Test
    void theFlightThatSetsAPercentageIsManagedToo() {
        Machine.openGl().close();
        String bench = "bench hall --meter simulated --size 64x36 --fps 30 --seconds 1 --budget 50% --no-calibrate";
        Object[] arguments = Stream.concat(
                        Stream.of(bench.split(" ")), Stream.of("--manage-clocks", "--out", folder.resolve("out")))
                .toArray();
        Launch.Result result = Launch.start(Map.of("WATTFRAME_HOME", folder.toString()), arguments)
                .await();
        assertThat(result.exitCode()).isZero();
        assertThat(result.out()).contains("max: Clocks were", "adaptive at 50%: Clocks were");
    }

    @Test
    void anyCommandUndoesTheLockOfAKilledSweep() throws InterruptedException {
        Machine.openGl().close();
        Map<String, String> home = Map.of("WATTFRAME_HOME", folder.toString());
        Process sweep =
                Launch.start(home, "clocks", "sweep", "--meter", "simulated").process();
        Path note = folder.resolve("clocks/locks/simulated-" + sweep.pid() + ".json");
        while (sweep.isAlive() && !Files.exists(note)) {
            Thread.sleep(20);
        }
        sweep.destroyForcibly().waitFor();
        assertThat(note).exists();
        assertThat(Launch.start(home, "--version").await().err()).contains("they are restored");
        assertThat(note).doesNotExist();
    }
}
