package wattframe.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.engine.Statistics;
import wattframe.governor.Goal;
import wattframe.governor.Governor;
import wattframe.governor.Policy;
import wattframe.report.Summary;
import wattframe.results.LoggedFrame;
import wattframe.results.Run;
import wattframe.session.NamedPolicy;
import wattframe.session.PolicyName;
import wattframe.survey.SurveyTable;
import wattframe.survey.SurveyedDevice;
import wattframe.task.Progress;
import wattframe.testing.Machine;

class ReplayTest {
    private static final SurveyTable HALL = SurveyTable.read(Machine.root().resolve("surveys/hall.survey"));
    private static final ReplayBenchmark BENCH =
            new ReplayBenchmark(HALL, Machine.root().resolve("models"), 30, 20, 1, Progress.SILENT);
    private static final double BUDGET = 0.6 * BENCH.meanWatts(HALL.space().best());

    @AfterAll
    static void close() {
        BENCH.close();
    }

    @Test
    void theOracleIsBruteForceOnEveryFrame() {
        SurveyedDevice device = new SurveyedDevice(HALL, 30);
        for (LoggedFrame frame : fly(PolicyName.ORACLE).frames()) {
            double least = HALL.space().settings().stream()
                    .filter(setting -> device.watts(frame.time(), setting.asBlend()) <= BUDGET)
                    .mapToDouble(setting -> HALL.error(frame.time(), setting.asBlend()))
                    .min()
                    .orElseThrow();
            assertThat(frame.score().error()).isEqualTo(least);
            assertThat(frame.watts()).isLessThanOrEqualTo(BUDGET);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"adaptive", "regression", "pareto", "resolution-pid"})
    void eachPolicyUsesMostOfItsBudgetAndBuysQualityWithIt(String policy) {
        Summary.Run run = BENCH.measure(fly(PolicyName.parse(policy)));

        assertThat(run.meanW() / BUDGET).isBetween(0.65, 1.08);
        assertThat(run.meanError())
                .isLessThan(0.6 * BENCH.meanError(HALL.space().cheapest()));
    }

    @Test
    void aReplayIsRepeatableAndPaysForItsReferences() {
        List<LoggedFrame> frames = fly(PolicyName.ADAPTIVE).frames();
        SurveyedDevice device = new SurveyedDevice(HALL, 30);

        assertThat(fly(PolicyName.ADAPTIVE).frames().stream().map(LoggedFrame::blend))
                .isEqualTo(frames.stream().map(LoggedFrame::blend).toList());
        assertThat(Statistics.mean(frames.stream()
                                .mapToDouble(frame -> frame.watts() - device.watts(frame.time(), frame.blend())))
                        / BENCH.meanWatts(HALL.space().best()))
                .isBetween(0.5 / 270, 1.2 / 270);
    }

    @Test
    void aGovernorThatFailsEndsTheReplayAndGivesNoFigures() {
        NamedPolicy broken = new NamedPolicy(
                "broken",
                null,
                goal -> new Governor(
                        (view, rate, watts, busy) -> {
                            throw new ArithmeticException();
                        },
                        BENCH.policies().models().hint(),
                        Policy.adaptive(HALL.space()),
                        goal,
                        30,
                        0));

        assertThatIllegalStateException()
                .isThrownBy(() -> BENCH.fly(broken, null, Goal.budget(HALL.space(), BUDGET), true))
                .withMessageContaining("replay of broken");
    }

    private static Run fly(PolicyName policy) {
        return BENCH.fly(BENCH.policies().named(policy), null, Goal.budget(HALL.space(), BUDGET), true);
    }
}
