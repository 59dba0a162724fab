package wattframe.clocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.engine.Statistics;
import wattframe.learn.network.OnnxSession;
import wattframe.meter.sensor.ClockPair;
import wattframe.task.Progress;
import wattframe.testing.Machine;

class EvaluationTest {
    @TempDir
    private Path folder;

    @Test
    void bothClocksTogetherSaveMoreThanEitherAloneOnKernelsNeverSeen() throws IOException {
        Evaluation evaluation = Evaluation.of(Kernels.read(folder, Kernels.lines(8, 1)), 0.02, 1, 1, Progress.SILENT);
        Map<String, Double> saved = evaluation.policies().stream()
                .collect(Collectors.toMap(Evaluation.Score::name, Evaluation.Score::energySaved));
        // Half of the kernels can shed 20 W of 110 by the core, and the other half as much by the memory.
        assertThat(saved.get("oracle")).isCloseTo(20.0 / 110, within(1e-9));
        assertThat(saved.get("top")).isZero();
        assertThat(List.of(saved.get("core-only"), saved.get("memory-only")))
                .allMatch(share -> share > 0.07 && share < 0.091);
        assertThat(List.of(saved.get("linear"), saved.get("bp"), saved.get("ga-bp")))
                .allMatch(share -> share > 0.14);
        assertThat(evaluation.policies()).allMatch(score -> score.slowdown() <= 0.02);
    }

    @Test
    void theOracleSavesTheKnownShareOnARealCard() {
        Grid grid = GridFile.read(Machine.shared("data/dvfs-grids/gtx980-low.csv"));
        assertThat(Statistics.mean(grid.workloads.stream()
                        .mapToDouble(kernel ->
                                1 - kernel.best(0.05).joules() / kernel.top().joules())))
                .isCloseTo(0.0806, within(5e-5));
    }

    @Test
    void eachProgramIsHeldOutOnceAndWhole() throws IOException {
        Grid grid = Kernels.read(folder, Kernels.lines(7, 1));
        List<Grid.Fold> folds = grid.folds(3, 5);
        assertThat(folds.stream().flatMap(fold -> fold.heldOut().stream()))
                .containsExactlyInAnyOrderElementsOf(grid.workloads);
        assertThat(folds)
                .hasSize(3)
                .allSatisfy(fold -> assertThat(fold.training().workloads)
                        .hasSize(7 - fold.heldOut().size())
                        .doesNotContainAnyElementsOf(fold.heldOut()));
    }

    @Test
    void theExportedModelGivesTheTrainedNetworksClocks() throws IOException {
        Grid grid = Kernels.read(folder, Kernels.lines(4, 1));
        ClockTraining trained = new ClockTraining(grid, 0.02, ClockTraining.Method.GA_BP, 1);
        float[] core = new float[1];
        float[] memory = new float[1];
        try (OnnxSession session = new OnnxSession(trained.toOnnx(), 1, Measurement.FEATURES, ClockTraining.OUTPUTS)) {
            for (Workload workload : grid.workloads) {
                session.run(workload.top().features(grid.range.top()), core, memory);
                ClockPair preferredClocks = trained.preferredClocks(workload.top());
                assertThat(new float[] {core[0], memory[0]})
                        .containsExactly(
                                new float[] {preferredClocks.coreMhz(), preferredClocks.memoryMhz()}, within(0.6f));
            }
        }
    }

    @Test
    void theGradientOfTheLossIsItsSlope() throws IOException {
        Grid grid = Kernels.read(folder, Kernels.lines(2, 1));
        ClockLoss loss = new ClockLoss(grid, grid.workloads.get(1), 0.02);
        double[] gradient = new double[2];
        double here = loss.at(new double[] {0.3, 0.6}, gradient);
        double step = 1e-7;
        double[] slopes = {
            (loss.at(new double[] {0.3 + step, 0.6}, new double[2]) - here) / step,
            (loss.at(new double[] {0.3, 0.6 + step}, new double[2]) - here) / step
        };
        assertThat(gradient).containsExactly(slopes, within(1e-5));
    }
}
