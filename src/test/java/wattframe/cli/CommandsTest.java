package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.testing.Machine;

class CommandsTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void needsOpenGl() {
        Machine.openGl().close();
    }

    @Test
    void shotWritesThePicture() throws IOException {
        Path file = folder.resolve("new folder/hall.png");
        assertThat(Launch.run("shot", "hall", "--setting", "mid", "--size", "96x54", "--out", file)
                        .exitCode())
                .isZero();
        BufferedImage picture = ImageIO.read(file.toFile());
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(96, 54);
        assertThat(Arrays.stream(picture.getRGB(0, 0, 96, 54, null, 0, 96))
                        .distinct()
                        .count())
                .isGreaterThan(1000);
    }

    @Test
    void shotTakesThePoseAtItsTimeAndTheExposureInStops() throws IOException {
        double start = brightness("--time", "0");

        assertThat(brightness("--time", "5")).isNotEqualTo(start);
        assertThat(brightness("--time", "20", "--exposure", "-1")).isCloseTo(start / 2, withinPercentage(15));
    }

    /** The hall's armillary turns once in 20 s. */
    private double brightness(String... options) throws IOException {
        Path file = folder.resolve("armillary.png");
        Stream<Object> shot = Stream.of("shot", "hall", "--size", "48x27", "--out", file);
        assertThat(Launch.run(Stream.concat(shot, Stream.of(options)).toArray()).exitCode())
                .isZero();
        return Arrays.stream(ImageIO.read(file.toFile()).getRGB(0, 0, 48, 27, null, 0, 48))
                .mapToDouble(rgb -> Math.pow((rgb >> 8 & 255) / 255.0, 2.2))
                .sum();
    }

    @Test
    void benchMetersScoresAndLogsEveryPolicy() throws IOException {
        Launch.Result result = Launch.run(
                "bench",
                "hall",
                "--budget",
                "75%",
                "--policy",
                "powernet,max,min",
                "--meter",
                "cpu-time",
                "--no-calibrate",
                "--size",
                "256x144",
                "--fps",
                "2",
                "--seconds",
                "7",
                "--out",
                folder);
        assertThat(result.exitCode()).as(result.err()).isZero();

        JsonNode summary =
                new ObjectMapper().readTree(folder.resolve("summary.json").toFile());
        assertThat(summary.fieldNames())
                .toIterable()
                .contains("format", "scene", "size", "fps", "seed", "renderer", "idle_w");
        assertThat(summary.get("backend").asText()).isEqualTo("mesh");
        assertThat(summary.at("/meter/kind").asText()).isEqualTo("estimated");
        JsonNode governed = summary.at("/runs/0");
        JsonNode best = summary.at("/runs/1");
        assertThat(governed.fieldNames())
                .toIterable()
                .contains(
                        "policy",
                        "budget",
                        "missed_frames",
                        "over_budget_share",
                        "switches",
                        "reversals",
                        "power_mape",
                        "decision_ms_p50",
                        "frame_ms_p50");
        double idle = summary.get("idle_w").asDouble();
        assertThat(governed.get("budget_w").asDouble())
                .isCloseTo(idle + 0.75 * (best.get("mean_w").asDouble() - idle), within(1e-9));
        assertThat(best.get("mean_error").asDouble()).isZero();
        assertThat(summary.at("/runs/2/mean_error").asDouble())
                .isGreaterThan(0.02)
                .isGreaterThanOrEqualTo(governed.get("mean_error").asDouble());

        List<CSVRecord> rows = CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(
                        Files.readString(folder.resolve(governed.get("csv").asText()))))
                .getRecords();
        assertThat(rows).hasSize(14);
        assertThat(rows.stream()
                        .mapToDouble(row -> Double.parseDouble(row.get("power_w")))
                        .average()
                        .orElseThrow())
                .isCloseTo(governed.get("mean_w").asDouble(), within(1e-4));
    }

    @Test
    void thePapersLevelsAreGovernedWithModelsOfTheirOwn() throws IOException {
        Launch.Result result = Launch.run(
                "bench",
                "hall",
                "--upscale",
                "bilinear",
                "--budget",
                "60%",
                "--no-calibrate",
                "--size",
                "96x54",
                "--seconds",
                "1",
                "--out",
                folder);
        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(Files.readString(folder.resolve("summary.json"))).contains("mesh-bilinear");
    }

    @Test
    void withNoDisplayRunFliesThePathAndATinyBudgetGetsTheCheapest() {
        Launch.Result result = Launch.run("run", "hall", "--budget", "1mW", "--size", "96x54", "--seconds", "2");
        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(result.err()).contains("no display", "below what even the cheapest setting draws");
        assertThat(result.out()).contains("| min | no setting fits the budget");
    }

    @Test
    void aRunUnderABudgetWaitsForTheClocksThatItsOwnMeasuringRaised() {
        Launch.Result result = Launch.run((Object[])
                "run hall --meter simulated --budget +10W --policy min --size 96x54 --fps 30 --seconds 1".split(" "));
        assertThat(result.exitCode()).as(result.err()).isZero();
        // Idle is 12 W, and held clocks draw 26 W.
        assertThat(result.out()).containsPattern("at a mean of 1[2-4]\\.\\d+ W simulated");
    }
}
