package wattframe.governor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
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
import wattframe.engine.Approach;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.Presenter;
import wattframe.engine.SteadyStateReading;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.image.Image;
import wattframe.image.ImageError;
import wattframe.image.Size;
import wattframe.meter.SimulatedGpu;
import wattframe.render.FrameInput;
import wattframe.render.mesh.effect.Effects;
import wattframe.scene.Scene;
import wattframe.task.Progress;
import wattframe.testing.Machine;
import wattframe.testing.Meshes;
import wattframe.testing.Scenes;

/** The adaptive policy on the simulated GPU, calibrated on training scenes and flown on views of the hall. */
class ClosedLoopTest {
    private static final SettingSpace SPACE = Effects.SPACE;
    private static final double SLOW_SENSOR_SECONDS = 1;
    /** A setting nearer than this to the budget is taken or not as the noise falls. */
    private static final double SURE_FIT = 0.97;

    private static final List<SimulatedRun.View> VIEWS = new ArrayList<>();

    private static final Owner SHARED = new Owner();
    private static Models models;
    private static SimulatedRun.View view;
    private static double idle;

    private final Owner loops = new Owner();

    @BeforeAll
    static void calibrate(@TempDir Path folder) {
        Gl gl = SHARED.own(Machine.openGl()).gl();
        MeteredRenderer metered = SHARED.own(new MeteredRenderer(
                gl, Meshes.BACKEND, new Size(640, 360), new SimulatedGpu(Meshes.PRICES, 1), Progress.SILENT));
        Profile profile = new Calibration(metered, 1, new Calibration.Effort(1e6, 14, 10, 200), Progress.SILENT)
                .run(new ProfileStore(folder));
        models = SHARED.own(new Models(SPACE, Machine.root().resolve("models"), profile));
        idle = SteadyStateReading.idle(metered, SimulatedRun.RATE, Presenter.NONE)
                .watts();
        Scene hall = Scenes.hall();
        metered.load(hall);
        for (int second = 0; second < 60; second += 2) {
            VIEWS.add(record(metered, FrameInput.along(hall.path(), second)));
        }
        view = record(metered, FrameInput.of(hall.camera()));
    }

    /** A setting's error is measured from pictures when it is first asked for. */
    private static SimulatedRun.View record(MeteredRenderer metered, FrameInput input) {
        Map<Setting, Double> errors = new HashMap<>();
        Function<Setting, Image> picture = setting -> {
            metered.preview(Approach.still(input), setting);
            return metered.viewport().output().readImage();
        };
        Image best = picture.apply(SPACE.best());
        return new SimulatedRun.View(
                input,
                metered.preview(Approach.still(input), SPACE.cheapest()),
                setting -> errors.computeIfAbsent(
                        setting, unmeasured -> ImageError.between(best, picture.apply(setting))));
    }

    @AfterAll
    static void close() {
        SHARED.close();
    }

    @AfterEach
    void closeLoops() {
        loops.close();
    }

    @ParameterizedTest
    @CsvSource({"true, 0.05", "false, 0.10"})
    void powerIsPredictedOnAnUnseenScene(boolean feedback, double allowed) {
        DoubleSummaryStatistics misses = new DoubleSummaryStatistics();
        for (double share : new double[] {0.35, 0.55, 0.8}) {
            SimulatedRun loop = loop(1, budget(share), 0.1);
            loop.meterWorks = feedback;
            for (SimulatedRun.View seen : VIEWS) {
                SimulatedRun.Step settled = loop.hold(seen, 2).last();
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
            SimulatedRun.Step withRightModel = powerLoop(1, budget(SURE_FIT * percent / 100), SLOW_SENSOR_SECONDS)
                    .hold(view, 6)
                    .last();
            SimulatedRun loop = powerLoop(wrongness, goal, SLOW_SENSOR_SECONDS).hold(view, 14);
            DoubleSummaryStatistics watts =
                    loop.after(5).stream().mapToDouble(SimulatedRun.Step::watts).summaryStatistics();
            assertThat(watts.getMax()).as("at %d%%", percent).isLessThanOrEqualTo(1.05 * goal.budgetWatts());
            // Settings are steps, so more than 5% of a budget may be left over, but only if it buys no better picture.
            if (watts.getMin() < 0.95 * goal.budgetWatts()) {
                SimulatedRun.Step settled = loop.after(10).get(0);
                assertThat(settled.decision().drawnError())
                        .as("predicted at %d%%", percent)
                        .isLessThan(1.06 * withRightModel.decision().drawnError());
                // The true gap is wider, since the quality model underrates what the least shadows lose in this view.
                assertThat(settled.trueError())
                        .as("true at %d%%", percent)
                        .isLessThan(1.12 * withRightModel.trueError());
            }
            assertThat(loop.reversalsAfter(5) + loop.returnsAfter(5))
                    .as("at %d%%", percent)
                    .isZero();
        }
    }

    /** Error samples change the governor's ranking of the settings, so here it may move again after it has settled. */
    @ParameterizedTest
    @ValueSource(doubles = {0.6, 1.4})
    void whileErrorsAreSampledAWrongModelStillHoldsItsBudgetAndReversesOnceAtMost(double wrongness) {
        for (int percent = 25; percent < 100; percent += 5) {
            Goal goal = budget(percent / 100.0);
            SimulatedRun loop = loop(wrongness, goal, SLOW_SENSOR_SECONDS).hold(view, 14);
            assertThat(loop.after(5))
                    .as("at %d%%", percent)
                    .allMatch(step -> step.watts() <= 1.05 * goal.budgetWatts());
            assertThat(loop.reversalsAfter(5)).as("at %d%%", percent).isLessThanOrEqualTo(1);
        }
    }

    @Test
    void aStillCameraSettlesOnEveryViewAndBudget() {
        for (int i = 0; i < VIEWS.size(); i += 3) {
            SimulatedRun loop = powerLoop(i % 2 == 0 ? 0.8 : 1.2, budget(0.3 + 0.02 * i), 0.1)
                    .hold(VIEWS.get(i), 20);
            assertThat(loop.reversalsAfter(5) + loop.returnsAfter(5))
                    .as("view %d", i)
                    .isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.55, 0.7, 0.9})
    void whenTheLoadDoublesPowerIsBackUnderBudgetInASecondAndWhenItHalvesQualityInFour(double share) {
        Goal goal = budget(share);
        SimulatedRun loop = loop(1, goal, 0.1).hold(view, 10);
        double errorBefore = loop.last().trueError();

        loop.hold(scaled(view, 2), 3);
        assertThat(loop.after(11))
                .allSatisfy(step ->
                        assertThat(step.watts()).as("at %.1f s", step.time()).isLessThanOrEqualTo(goal.budgetWatts()));
        assertThat(loop.last().trueError()).isGreaterThan(1.2 * errorBefore);

        assertThat(loop.hold(view, 4).last().blend().isSettled()).isTrue();
        assertThat(loop.last().trueError()).isLessThanOrEqualTo(1.1 * errorBefore);
    }

    @Test
    void theFrameRateIsHeldEvenWhenTheBudgetAllowsMoreAndTheModelIsTooHopeful() {
        Governor governor = new Governor(
                models.work().scaled(1, 0.6),
                models.hint(),
                Policy.adaptive(SPACE),
                Goal.budget(SPACE, 1000),
                SimulatedRun.RATE,
                idle);
        SimulatedRun loop =
                new SimulatedRun(governor, new SimulatedGpu(Meshes.PRICES, 1), loops).hold(scaled(view, 5), 30);
        assertThat(loop.after(0).get(0).busyShare()).isGreaterThan(1);
        assertThat(loop.after(4)).allMatch(step -> step.busyShare() < 1);
        assertThat(loop.last().decision().reason()).isEqualTo(Reason.FRAME_RATE);
    }

    @Test
    void whenTheMeterDiesWhatItTaughtIsKept() {
        Goal goal = budget(0.6);
        SimulatedRun loop = loop(0.6, goal, 0.1).hold(view, 8);
        loop.meterWorks = false;
        loop.hold(scaled(view, 1.5), 5);
        assertThat(loop.after(10)).allMatch(step -> step.watts() < 1.05 * goal.budgetWatts());
    }

    private Goal budget(double share) {
        Governor best = new Governor(
                models.work(),
                models.hint(),
                Policy.fixed(SPACE.best()),
                Goal.budget(SPACE, 1),
                SimulatedRun.RATE,
                idle);
        return Goal.budget(
                SPACE,
                idle
                        + share
                                * (new SimulatedRun(best, new SimulatedGpu(Meshes.PRICES, 1), loops)
                                                .hold(view, 1)
                                                .last()
                                                .watts()
                                        - idle));
    }

    /** Returns a loop in which only the meter teaches the governor, so that the power correction is tested alone. */
    private SimulatedRun powerLoop(double wrongness, Goal goal, double sensorSeconds) {
        SimulatedRun run = loop(wrongness, goal, sensorSeconds);
        run.samplesErrors = false;
        return run;
    }

    private SimulatedRun loop(double wrongness, Goal goal, double sensorSeconds) {
        Governor governor = new Governor(
                models.work().scaled(wrongness, 1),
                models.hint(),
                Policy.adaptive(SPACE),
                goal,
                SimulatedRun.RATE,
                idle);
        return new SimulatedRun(
                governor,
                new SimulatedGpu(Meshes.PRICES, 2, SimulatedGpu.Habits.USUAL.withSensorWindow(sensorSeconds)),
                loops);
    }

    /** So many times the scene's work, in a picture of the same size. */
    private static SimulatedRun.View scaled(SimulatedRun.View usual, double factor) {
        FrameStats stats = usual.stats();
        Set<String> fixed = Set.of("frames", "output_pixels");
        return new SimulatedRun.View(
                usual.input(),
                new FrameStats(
                        stats.effects(),
                        IntStream.range(0, stats.counters().length)
                                .mapToDouble(i -> stats.counters()[i]
                                        * (fixed.contains(
                                                        SPACE.counters().get(i).name())
                                                ? 1
                                                : factor))
                                .toArray()),
                usual.error());
    }
}
