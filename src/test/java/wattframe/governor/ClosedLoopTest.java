package wattframe.governor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.calibrate.Calibration;
import wattframe.calibrate.Models;
import wattframe.calibrate.Profile;
import wattframe.calibrate.ProfileStore;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.SteadyStateReading;
import wattframe.frame.ErrorSample;
import wattframe.frame.FrameStats;
import wattframe.frame.SettingSpace;
import wattframe.image.Size;
import wattframe.meter.SimulatedGpu;
import wattframe.render.Effects;
import wattframe.scene.Scene;
import wattframe.task.Progress;
import wattframe.testing.Machine;
import wattframe.testing.Scenes;
import wattframe.window.Context;

/** The adaptive policy on the simulated GPU, calibrated on dummy scenes and flown on views of the hall. */
class ClosedLoopTest {
    private static final SettingSpace SPACE = Effects.SPACE;
    private static final double SLOW_SENSOR_SECONDS = 1;
    /** A setting nearer than this to the budget is taken or not as the noise falls. */
    private static final double SURE_FIT = 0.97;

    private static final List<FrameStats> VIEWS = new ArrayList<>();

    private static Models models;
    private static FrameStats view;
    private static ErrorSample firstSample;
    private static double idle;

    @BeforeAll
    static void calibrate(@TempDir Path folder) {
        try (Context context = Machine.openGl();
                MeteredRenderer rig =
                        new MeteredRenderer(context.gl(), new Size(640, 360), new SimulatedGpu(1), Progress.SILENT)) {
            Profile profile = new Calibration(rig, 1, new Calibration.Effort(1e6, 14, 10, 200), Progress.SILENT)
                    .run(new ProfileStore(folder));
            models = new Models(Machine.root().resolve("models"), profile);
            idle = SteadyStateReading.idle(rig, LoopSimulation.RATE, () -> {}).watts();
            Scene hall = Scenes.hall();
            rig.load(hall);
            for (int second = 0; second < 60; second += 2) {
                VIEWS.add(rig.renderer()
                        .renderAndWait(hall.path().at(second), SPACE.cheapest().asBlend()));
            }
            view = rig.renderer().renderAndWait(hall.camera(), SPACE.cheapest().asBlend());
            rig.renderer().reference().draw(hall.camera());
            firstSample =
                    new ErrorSample(SPACE.cheapest(), rig.renderer().reference().errorOfLastFrame());
        }
    }

    @AfterAll
    static void closeModels() {
        if (models != null) {
            models.close();
        }
    }

    @ParameterizedTest
    @CsvSource({"true, 0.05", "false, 0.10"})
    void powerIsPredictedOnAnUnseenScene(boolean feedback, double allowed) {
        DoubleSummaryStatistics misses = new DoubleSummaryStatistics();
        for (double share : new double[] {0.35, 0.55, 0.8}) {
            LoopSimulation loop = loop(1, budget(share), 0.1);
            loop.meterWorks = feedback;
            for (FrameStats seen : VIEWS) {
                LoopSimulation.Step settled = loop.hold(seen, 2).last();
                misses.accept(Math.abs(settled.decision().drawnWatts() - settled.watts()) / (settled.watts() - idle));
            }
        }
        assertThat(misses.getAverage()).isLessThanOrEqualTo(allowed);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.6, 1.4})
    void aModelThatIsFortyPercentWrongIsPutRightInFiveSecondsWithoutOscillating(double wrongness) {
        for (int percent = 25; percent < 100; percent += 5) {
            Goal goal = budget(percent / 100.0);
            double errorWithRightModel = loop(1, budget(SURE_FIT * percent / 100), SLOW_SENSOR_SECONDS)
                    .hold(view, 6)
                    .last()
                    .decision()
                    .drawnError();
            LoopSimulation loop = loop(wrongness, goal, SLOW_SENSOR_SECONDS).hold(view, 14);
            DoubleSummaryStatistics watts = loop.after(5).stream()
                    .mapToDouble(LoopSimulation.Step::watts)
                    .summaryStatistics();
            assertThat(watts.getMax()).as("at %d%%", percent).isLessThanOrEqualTo(1.05 * goal.budgetWatts());
            // Settings are steps, so more than 5% of a budget may be left over, but only if it buys no better picture.
            if (watts.getMin() < 0.95 * goal.budgetWatts()) {
                assertThat(loop.after(10).get(0).decision().drawnError())
                        .as("at %d%%", percent)
                        .isLessThan(1.06 * errorWithRightModel);
            }
            assertThat(loop.reversalsAfter(5) + loop.returnsAfter(5))
                    .as("at %d%%", percent)
                    .isZero();
        }
    }

    @Test
    void aStillCameraSettlesOnEveryViewAndBudget() {
        for (int i = 0; i < VIEWS.size(); i += 3) {
            LoopSimulation loop =
                    loop(i % 2 == 0 ? 0.8 : 1.2, budget(0.3 + 0.02 * i), 0.1).hold(VIEWS.get(i), 20);
            assertThat(loop.reversalsAfter(5) + loop.returnsAfter(5))
                    .as("view %d", i)
                    .isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.55, 0.7, 0.9})
    void whenTheLoadDoublesPowerIsBackUnderBudgetInASecondAndWhenItHalvesQualityInFour(double share) {
        Goal goal = budget(share);
        LoopSimulation loop = loop(1, goal, 0.1).hold(view, 10);
        double errorBefore = loop.last().decision().drawnError();

        loop.hold(scaled(view, 2), 3);
        assertThat(loop.after(11))
                .allSatisfy(step ->
                        assertThat(step.watts()).as("at %.1f s", step.time()).isLessThanOrEqualTo(goal.budgetWatts()));
        assertThat(loop.last().decision().drawnError()).isGreaterThan(1.2 * errorBefore);

        assertThat(loop.hold(view, 4).last().blend().isSettled()).isTrue();
        assertThat(loop.last().decision().drawnError()).isLessThanOrEqualTo(1.1 * errorBefore);
    }

    @Test
    void theFrameRateIsHeldEvenWhenTheBudgetAllowsMoreAndTheModelIsTooHopeful() {
        Governor governor = new Governor(
                models.work().scaled(1, 0.6),
                models.hint(),
                Policy.adaptive(SPACE),
                Goal.budget(SPACE, 1000),
                LoopSimulation.RATE,
                idle);
        LoopSimulation loop = new LoopSimulation(governor, new SimulatedGpu(1), firstSample).hold(scaled(view, 5), 30);
        assertThat(loop.after(0).get(0).busyShare()).isGreaterThan(1);
        assertThat(loop.after(4)).allMatch(step -> step.busyShare() < 1);
        assertThat(loop.last().decision().reason()).isEqualTo(Reason.FRAME_RATE);
    }

    @Test
    void whenTheMeterDiesWhatItTaughtIsKept() {
        Goal goal = budget(0.6);
        LoopSimulation loop = loop(0.6, goal, 0.1).hold(view, 8);
        loop.meterWorks = false;
        loop.hold(scaled(view, 1.5), 5);
        assertThat(loop.after(10)).allMatch(step -> step.watts() < 1.05 * goal.budgetWatts());
    }

    private static Goal budget(double share) {
        Governor best = new Governor(
                models.work(),
                models.hint(),
                Policy.fixed(SPACE.best()),
                Goal.budget(SPACE, 1),
                LoopSimulation.RATE,
                idle);
        return Goal.budget(
                SPACE,
                idle
                        + share
                                * (new LoopSimulation(best, new SimulatedGpu(1), firstSample)
                                                .hold(view, 1)
                                                .last()
                                                .watts()
                                        - idle));
    }

    private static LoopSimulation loop(double wrongness, Goal goal, double sensorSeconds) {
        Governor governor = new Governor(
                models.work().scaled(wrongness, 1),
                models.hint(),
                Policy.adaptive(SPACE),
                goal,
                LoopSimulation.RATE,
                idle);
        return new LoopSimulation(governor, new SimulatedGpu(2, sensorSeconds), firstSample);
    }

    /** So many times the scene's work, in a picture of the same size. */
    private static FrameStats scaled(FrameStats stats, double factor) {
        Set<String> fixed = Set.of("frames", "output_pixels");
        return new FrameStats(
                stats.effects(),
                IntStream.range(0, stats.counters().length)
                        .mapToDouble(i -> stats.counters()[i]
                                * (fixed.contains(SPACE.counters().get(i).name()) ? 1 : factor))
                        .toArray());
    }
}
