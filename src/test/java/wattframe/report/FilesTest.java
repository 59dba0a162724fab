package wattframe.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import wattframe.results.Run;
import wattframe.task.BadInputException;
import wattframe.testing.Flown;

class FilesTest {
    private Path folder;

    @BeforeEach
    void write(@TempDir Path parent) throws IOException {
        folder = parent.resolve("out");
        Files.writeString(parent.resolve("private.png"), "not a result");
        Flown.everything(folder, "=1+1");
    }

    @Test
    void aNameThatLooksLikeAFormulaStaysText() throws IOException {
        assertThat(lines("01-adaptive.csv").get(1)).startsWith("1,'=1+1,adaptive,0,0.00000,28.00000,");
        assertThat(lines("exports/mangohud-01-adaptive.csv").get(1)).contains(",'=1+1 ");
    }

    @Test
    void theMangoHudLogSplitsAtCommasAndTimesFramesFromPresentToPresent() throws IOException {
        List<String> lines = lines("exports/mangohud-01-adaptive.csv");
        assertThat(lines).hasSize(43).startsWith("os,cpu,gpu,ram,kernel,driver,cpuscheduler");
        assertThat(lines.get(1).split(",", -1)).hasSize(7).contains("'=1+1 (LLVM 15 256 bits) [estimated watts]");
        assertThat(lines.get(2).split(",")[10]).isEqualTo("gpu_power");
        assertThat(lines.get(3)).isEqualTo("10.00000,100.00000,0,0,0,0,0,0,0,0,28,0,0,0,0,100000000");
        assertThat(lines.get(8)).isEqualTo("4.00000,250.00000,0,0,0,0,0,0,0,0,28,0,0,0,0,750000000");
    }

    @Test
    void theTraceHasSlicesThatNeverOverlapAndCountersWithNoNan() throws IOException {
        String text = Files.readString(folder.resolve("exports/perfetto.json"));
        assertThat(text).doesNotContain("NaN").contains("power (estimated W)", "adaptive at 30W");
        List<JsonNode> events = StreamSupport.stream(
                        new ObjectMapper().readTree(text).get("traceEvents").spliterator(), false)
                .filter(event -> event.get("pid").asInt() == 1)
                .toList();
        assertThat(events)
                .filteredOn(event -> event.get("ph").asText().equals("X"))
                .extracting(event -> event.get("ts") + "+" + event.get("dur"))
                .hasSize(40)
                .containsSequence("400000+40000", "500000+100000", "600000+40000");
        assertThat(events)
                .filteredOn(event -> event.get("name").asText().equals("ssr level"))
                .extracting(event -> event.get("ts") + ":" + event.at("/args/value"))
                .containsExactly("0:1.0", "1000000:2.0", "3900000:2.0");
    }

    @Test
    void theMangoHudLogHasANumberForTheMemoryAsCapFrameXNeeds() throws IOException {
        List<String> lines = lines("exports/mangohud-01-adaptive.csv");
        int column = List.of(lines.get(0).split(",")).indexOf("ram");
        assertThat(lines.get(1).split(",")[column]).containsOnlyDigits();
    }

    @Test
    void theTradeoffIsAnSvgFileWithALineForEachPolicyWhateverTheSceneIsCalled(@TempDir Path other) throws Exception {
        Flown.everything(other, "a <b> & \"c\" \033", Flown.under(20, Flown.run("adaptive", 19, 0.1)));
        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(other.resolve("exports/tradeoff.svg").toFile());

        assertThat(svg.getDocumentElement().getTextContent())
                .contains("a <b> & \"c\" \\u001b", "estimated watts", "budget 20W");
        assertThat(svg.getElementsByTagName("polyline").getLength()).isEqualTo(3);
        // From 15 to 50 W and 0 to 20% with 5% of room at each end, in a plot of 880 by 360 whose corner is at 64, 78.
        assertThat(((Element) svg.getElementsByTagName("polyline").item(2)).getAttribute("points"))
                .isEqualTo("195,258 401,389");
    }

    @Test
    void aLongRunIsThinnedButKeepsItsSlowestFrameAndEverySecond(@TempDir Path other) {
        Run lasting = new Run(
                Flown.run("adaptive", 0, 0).label(),
                IntStream.range(0, 10_010)
                        .mapToObj(tick -> Flown.frame(tick, null, 20 + tick % 2, 0))
                        .toList());
        Results results = Flown.write(other, lasting);
        PlottedFrames plotted = PlottedFrames.of(
                results.timeline(results.summary().runs().get(0)).orElseThrow(), List.of());

        assertThat(plotted.frameMs()).hasSize(5005).contains(250);
        assertThat(plotted.secondWatts()).hasSize(1001).allMatch(watts -> Math.abs(watts - 20.5) < 1e-9);
    }

    @Test
    void thePageJudgesALastFractionOfASecondWithTheSecondBefore(@TempDir Path other) {
        Run run = new Run(
                Flown.run("adaptive", 0, 0).label(),
                IntStream.range(0, 22)
                        .mapToObj(tick -> Flown.frame(tick, null, tick < 20 ? 20 : 32, 0))
                        .toList());
        Results results = Flown.write(other, run);
        PlottedFrames plotted = PlottedFrames.of(
                results.timeline(results.summary().runs().get(0)).orElseThrow(), List.of());

        assertThat(plotted.secondWatts()).containsExactly(20.0, 22.0);
    }

    @Test
    void theFrontierIsTheSettingsThatNoOtherBeats() {
        Scatter scatter = new Results(folder).scatter();
        assertThat(scatter.frontier())
                .containsExactlyInAnyOrderElementsOf(scatter.settings().stream()
                        .filter(point -> scatter.settings().stream()
                                .noneMatch(other -> other.powerW() < point.powerW() && other.error() <= point.error()))
                        .toList());
    }

    @Test
    void levelsAreReadByNameAndBlankRowsAreSkipped() throws IOException {
        Files.writeString(folder.resolve("01-adaptive.csv"), """
            time_s,power_w,predicted_w,error,predicted_error,frame_ms,reason,ssr_level,resolution_level
            0,1,1,0,0,1,fixed,2,1
            ,,,,,,,,
            """);
        List<Results> results = List.of(new Results(folder));
        assertThat(ChartData.of(results, Verdict.ofAll(results))
                        .goals()
                        .get(0)
                        .runs()
                        .get(0)
                        .frames()
                        .choices())
                .containsOnlyKeys("1,2");
    }

    @Test
    void anAbsentFileIsNamedAndLeftOut() throws IOException {
        Files.delete(folder.resolve("02-max.csv"));
        Files.delete(folder.resolve(Scatter.FILE));
        Report.write(new Results(folder));
        assertThat(folder.resolve(FolderLayout.PAGE)).content().contains("lacks them: settings.json, 02-max.csv.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        summary.json    | "format" : 1           | "format" : 2         | has format 2
        summary.json    | "fps" : 10.0,          | "fps" : 10.0         | not valid JSON
        summary.json    | "fps" : 10.0           | "fps" : null         | fps is missing, or
        summary.json    | "frames" : 40          | "frames" : "many"    | runs/0/frames
        summary.json    | "policy" : "max"       | "policy" : null      | runs/1/policy must not
        summary.json    | pictures/01-adaptive.p | ../private.p         | outside its folder
        settings.json   | surveyed               | guessed              | source
        01-adaptive.csv | ,                      | ;                    | has no column time_s
        01-adaptive.csv | 0.30000,28.00000       | 0.30000,lots         | row 5, power_w 'lots'
        01-adaptive.csv | 0.30000,28.00000       | 0.30000              | row 5, it has
        01-adaptive.csv | 0.30000,28.00000       | 0.10000,28.00000     | time_s must rise
        """)
    void aDamagedFileIsRefusedByName(String name, String good, String bad, String complaint) throws IOException {
        Path file = folder.resolve(name);
        Files.writeString(file, Files.readString(file).replace(good, bad));
        assertThatThrownBy(() -> new Results(folder))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(name, complaint);
    }

    private List<String> lines(String name) throws IOException {
        return Files.readAllLines(folder.resolve(name));
    }
}
