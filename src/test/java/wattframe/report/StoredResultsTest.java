package wattframe.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import wattframe.testing.Garbled;
import wattframe.testing.Machine;

class StoredResultsTest {
    private static final Path RESULTS = Machine.stored("results");
    private static final List<String> FILES = List.of(Summary.FILE, Scatter.FILE, "01-adaptive.csv");

    @Test
    void theFirstFormatsResultsStillOpen() {
        Results results = new Results(RESULTS);
        Summary.Run adaptive = results.summary().runs().get(0);
        assertThat(results.absent()).isEmpty();
        assertThat(results.timeline(adaptive).orElseThrow().watts()).hasSize(8).startsWith(12.04022, 12.06033);
        assertThat(results.scatter().settings()).hasSize(5);
        assertThat(String.join(" ", Verdict.lines(List.of(results))))
                .contains("within the budget of 50%", "12.05 simulated watts");
    }

    @Property(seed = "71", tries = 150)
    void garbledResultsAreRefusedOrMakeAReport(@ForAll long seed, @ForAll @IntRange(max = 2) int victim)
            throws IOException {
        Path folder = Files.createDirectories(Machine.scratch("garbled-results"));
        for (String name : FILES) {
            Files.write(folder.resolve(name), Files.readAllBytes(RESULTS.resolve(name)));
        }
        String name = FILES.get(victim);
        Garbled.assertReadOrRefused(folder.resolve(name), Garbled.textOf(RESULTS.resolve(name), seed), file -> {
            Report.write(new Results(folder));
            assertThat(folder.resolve(FolderLayout.PAGE)).isNotEmptyFile();
        });
    }
}
