package wattframe.clocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.frame.WattKind;
import wattframe.testing.Machine;

/** The samples are files as the first release wrote them. They are never written again. */
class StoredFormatsTest {
    static Path sample(String name) {
        return Machine.root().resolve("src/test/resources/format-1/clocks").resolve(name);
    }

    @Test
    void aGridOpensAndIsWrittenBackTheSame(@TempDir Path folder) {
        Grid grid = GridFile.read(sample("grid.csv"));
        assertThat(grid.kind()).isEqualTo(WattKind.SIMULATED);
        assertThat(grid.workloads).hasSize(2).allMatch(workload -> workload.unlocked() != null);
        assertThat(grid.workloads.get(0).top().watts()).isEqualTo(133.72098);
        GridFile.write(folder.resolve("again.csv"), grid);
        assertThat(GridFile.read(folder.resolve("again.csv")).workloads).isEqualTo(grid.workloads);
    }

    @Test
    void aProfileOpensAndItsNetworkAsksLessOfALighterFrame() {
        Grid grid = GridFile.read(sample("grid.csv"));
        try (ClockModel model = new ClockModel(ClockProfile.read(sample("profile.json")), false, grid.pairs)) {
            assertThat(model.watts(new Load(0.8, 0.4), null)).isCloseTo(133, within(1.0));
            assertThat(model.preferredClocks(grid.workloads.get(0).top()).coreMhz())
                    .isGreaterThan(2400);
            assertThat(model.preferredClocks(grid.workloads.get(1).top()).coreMhz())
                    .isCloseTo(1904, within(2));
        }
    }
}
