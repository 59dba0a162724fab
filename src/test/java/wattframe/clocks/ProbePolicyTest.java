package wattframe.clocks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.meter.sensor.ClockPair;
import wattframe.testing.Machine;

class ProbePolicyTest {
    @TempDir
    private Path folder;

    @Test
    void itMeasuresTheTopClocksTheLowestCoreAndTheLowestMemoryAndNoMore() throws IOException {
        assertThat(measured(Kernels.read(folder, Kernels.lines(4, 1))))
                .containsExactly(new ClockPair(1000, 4000), new ClockPair(500, 4000), new ClockPair(1000, 2000));
    }

    @Test
    void withOneMemoryClockTheMiddleCoreClockIsTheSecondProbe() throws IOException {
        Grid grid = Kernels.read(folder, Kernels.lines(4, 1)).ofClocks(clocks -> clocks.memoryMhz() == 4000);
        assertThat(measured(grid))
                .containsExactly(new ClockPair(1000, 4000), new ClockPair(500, 4000), new ClockPair(750, 4000));
    }

    @Test
    void aSweepWhoseWorkloadsLackEachOthersRowsIsChosenFromToo() {
        Grid sweep = GridFile.read(StoredFormatsTest.sample("grid.csv"));
        for (int i = 0; i < 2; i++) {
            Workload workload = sweep.workloads.get(i);
            Grid.Fold fold =
                    new Grid.Fold(new Grid(List.of(sweep.workloads.get(1 - i)), sweep.kind()), List.of(workload));
            assertThat(chosen(fold, workload, 0.02).seconds())
                    .isLessThan(workload.top().intervalSeconds());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gtx980-low", "gtx1080ti"})
    void onARealCardItSavesFourFifthsOfWhatTheOracleDoesAndIsSeldomLate(String card) {
        Grid grid = GridFile.read(Machine.shared("data/dvfs-grids/" + card + ".csv"));
        double saved = 0;
        double oracleSaved = 0;
        int late = 0;
        for (Grid.Fold fold : grid.folds(grid.programs().size(), 1)) {
            for (Workload kernel : fold.heldOut()) {
                Measurement chosen = chosen(fold, kernel, 0.05);
                saved += 1 - chosen.joules() / kernel.top().joules();
                oracleSaved += 1 - kernel.best(0.05).joules() / kernel.top().joules();
                late += chosen.seconds() > kernel.allowedSeconds(0.05) ? 1 : 0;
            }
        }
        assertThat(saved / oracleSaved).isGreaterThan(0.8);
        assertThat((double) late / grid.workloads.size()).isLessThan(0.05);
    }

    private static Measurement chosen(Grid.Fold fold, Workload workload, double slowdown) {
        List<ClockPair> offered =
                workload.rows().stream().map(Measurement::clocks).toList();
        return workload.row(new ProbePolicy(fold.training(), slowdown).choose(offered, workload::row));
    }

    private static List<ClockPair> measured(Grid grid) {
        Grid.Fold fold = grid.folds(4, 1).get(0);
        List<ClockPair> measured = new ArrayList<>();
        new ProbePolicy(fold.training(), 0.02).choose(grid.pairs, clocks -> {
            measured.add(clocks);
            return fold.heldOut().get(0).row(clocks);
        });
        return measured;
    }
}
