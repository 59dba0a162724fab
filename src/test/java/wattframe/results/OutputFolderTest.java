package wattframe.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wattframe.testing.Flown.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.report.Report;
import wattframe.report.Results;
import wattframe.task.BadInputException;
import wattframe.task.Progress;
import wattframe.testing.Flown;
import wattframe.testing.Machine;

class OutputFolderTest {
    private static final String USERS = "{\"format\": 1, \"theme\": \"dark\", \"traceEvents\": []}";
    private static final List<String> OF_ONE_RUN = List.of(
            "01-powernet.csv",
            "exports/mangohud-01-powernet.csv",
            "exports/perfetto.json",
            "exports/tradeoff.svg",
            "report.html",
            "summary.json");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "settings.json",
                "summary.json",
                "report.html",
                "01-adaptive.csv",
                "pictures/07-mid.png",
                "exports/perfetto.json",
                "exports/tradeoff.svg",
                "exports/mangohud-01-adaptive.csv",
                "exports"
            })
    void aFileOfTheUsersIsNamedAndLeftAlone(String name) throws IOException {
        put(name);
        assertThatThrownBy(() -> Flown.everything(folder, "hall"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(folder.resolve(name).toString(), "is in the way");
        assertThat(files()).containsExactly(name);
        assertThat(folder.resolve(name)).hasContent(USERS);
    }

    @Test
    void aFileThatTheUserPutBesideOurResultsIsNotReplacedEither() throws IOException {
        Results results = Flown.write(folder, run("adaptive", 28, 0.02));
        put("report.html");
        assertThatThrownBy(() -> Report.write(results)).hasMessageContaining("report.html is in the way");
        assertThatThrownBy(() -> OutputFolder.claim(folder, Progress.SILENT)).hasMessageContaining("report.html");
        assertThat(folder.resolve("report.html")).hasContent(USERS);
    }

    @Test
    void aSecondRunLeavesNothingOfTheFirstAndAllThatIsTheUsers() throws IOException {
        Flown.everything(folder, "hall");
        Files.copy(folder.resolve("01-adaptive.csv"), folder.resolve("01-adaptive-kept.csv"));
        put("pictures/holiday.png");
        Flown.write(folder, run("powernet", 28, 0.02));
        assertThat(files())
                .containsOnlyOnceElementsOf(OF_ONE_RUN)
                .contains("01-adaptive-kept.csv", "pictures/holiday.png")
                .hasSize(OF_ONE_RUN.size() + 2);
    }

    @Test
    void whatIsLeftAfterRemovingTheTopFilesIsStillOurs() throws IOException {
        Flown.everything(folder, "hall");
        files().stream()
                .filter(name -> !name.contains("/"))
                .forEach(name -> folder.resolve(name).toFile().delete());
        Flown.write(folder, run("powernet", 28, 0.02));
        assertThat(files()).isEqualTo(OF_ONE_RUN);
    }

    @Test
    void theFirstReleasesResultsAreOurs() throws IOException {
        Path stored = Machine.stored("results");
        try (Stream<Path> walk = Files.walk(stored).skip(1)) {
            for (Path file : walk.toList()) {
                Files.copy(file, folder.resolve(stored.relativize(file)));
            }
        }
        Files.writeString(
                Files.createDirectory(folder.resolve("exports")).resolve("perfetto.json"),
                "{\"traceEvents\":[{\"ph\":\"M\",\"args\":{\"name\":\"frames\"}}],\"format\":1}");
        Flown.write(folder, run("powernet", 28, 0.02));
        assertThat(files()).isEqualTo(OF_ONE_RUN);
    }

    @Test
    void earlierResultsStayUntilThereAreNewOnesAndThenNoPageOutlivesThem() throws IOException {
        Flown.everything(folder, "hall");
        List<String> before = files();
        try (OutputFolder out = OutputFolder.claim(folder, Progress.SILENT)) {
            ResultFolder stoppedAtOnce = out.open(Flown.conditions("valley"));
            stoppedAtOnce.add(Flown.first(1, run("powernet", 20, Double.NaN)));
            stoppedAtOnce.writeStopped();
        }
        assertThat(files()).isEqualTo(before);
        try (OutputFolder out = OutputFolder.claim(folder, Progress.SILENT)) {
            ResultFolder results = out.open(Flown.conditions("valley"));
            results.add(run("powernet", 20, Double.NaN));
            results.checkpoint();
        }
        assertThat(files()).containsExactly("01-powernet.csv", "summary.json");
    }

    @Test
    void anEarlierRunsPartsGoButABenchmarkInAFolderOfSuchANameStays() throws IOException {
        Flown.write(folder.resolve("part-2"), run("powernet", 28, 0.02));
        try (OutputFolder out = OutputFolder.claim(folder, Progress.SILENT)) {
            for (String scene : List.of("hall", "valley")) {
                ResultFolder part = out.openPart(Flown.conditions(scene));
                part.add(run("adaptive", 28, 0.02));
                part.write(true);
            }
        }
        assertThat(new Results(folder.resolve("part-3")).summary().scene()).isEqualTo("valley");

        Flown.write(folder, run("powernet", 28, 0.02));
        assertThat(folder.resolve("part-3")).doesNotExist();
        assertThat(files()).hasSize(2 * OF_ONE_RUN.size()).contains("part-2/summary.json");
    }

    @Test
    void aFolderIsRefusedOnlyWhileItIsHeld() throws IOException {
        try (OutputFolder held = OutputFolder.claim(folder, Progress.SILENT)) {
            assertThatThrownBy(() -> OutputFolder.claim(held.path(), Progress.SILENT))
                    .hasMessageContaining("another Wattframe is writing");
        }
        // A killed process leaves this.
        Files.createFile(folder.resolve(".wattframe-lock"));
        OutputFolder.claim(folder, Progress.SILENT).close();
        assertThat(files()).isEmpty();
    }

    private void put(String name) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), USERS);
    }

    private List<String> files() throws IOException {
        try (Stream<Path> walk = Files.walk(folder)) {
            return walk.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }
}
