package wattframe.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import wattframe.governor.Decision;
import wattframe.governor.Reason;
import wattframe.render.mesh.effect.Effects;

class RunMetricsTest {
    private static final double IDLE = 10;
    private static final int RATE = 10;

    @Test
    void aWindowIsOverBudgetBeyondFivePercentOfTheNetBudget() {
        double[] watts = {30, 30.9, 31.1, 40};
        assertThat(measures(4, time -> watts[(int) time], time -> "max").overBudgetShare(30, IDLE))
                .isEqualTo(0.5);
    }

    @Test
    void aLastFractionOfASecondCountsAsPartOfTheSecondBefore() {
        assertThat(overBudgetShare(2, 33)).isZero();
        assertThat(overBudgetShare(2, 60)).isEqualTo(0.25);
        assertThat(overBudgetShare(5, 33)).isEqualTo(0.2);
    }

    /** Four seconds keep to a budget of 30 W, and some more frames follow. */
    private static double overBudgetShare(int lastFrames, double lastWatts) {
        return measures(IntStream.range(0, 4 * RATE + lastFrames)
                        .mapToObj(i -> frame((double) i / RATE, "max", i < 4 * RATE ? 30 : lastWatts, 0.01))
                        .toList())
                .overBudgetShare(30, IDLE);
    }

    @Test
    void powerErrorIsOfNetPowerOverWholeWindowsAfterFiveSeconds() {
        // The prediction is 30 W. Frames alternate, so only a window's mean comes out at 26 W.
        RunMetrics measures =
                measures(8, time -> time < 5 ? 99 : Math.round(time * RATE) % 2 == 0 ? 20 : 32, time -> "max");
        assertThat(measures.powerMape(IDLE)).isCloseTo(0.25, within(1e-9));
        assertThat(measures(4, time -> 20, time -> "max").powerMape(IDLE)).isNaN();
    }

    @Test
    void aReversalIsAMoveBackWithinFiveSeconds() {
        RunMetrics measures = measures(
                20,
                time -> 20,
                time -> time < 1
                        ? "max"
                        : time < 2 ? "ssr=mid" : time < 3 ? "ssr=min" : time < 10 ? "ssr=mid" : "ssr=min");
        assertThat(measures.switches()).isEqualTo(4);
        assertThat(measures.reversals()).isEqualTo(1);
    }

    @Test
    void theOnePercentLowIsTheMeanOfTheSlowestFramesAndNotThePercentile() {
        List<LoggedFrame> frames = IntStream.range(0, 1000)
                .mapToObj(i -> frame(i, "max", 20, i == 0 ? 0.2 : i < 5 ? 0.05 : i < 15 ? 0.02 : 0.01))
                .toList();
        RunMetrics measures = measures(frames);
        assertThat(1 / measures.busySeconds.meanOfTopPercent()).isCloseTo(20, within(1e-9));
        assertThat(1000 * measures.busySeconds.percentile99()).isCloseTo(20, within(1e-9));
    }

    @Test
    void theEnergyOfSkippedTicksIsChargedToTheFramesThatWereDrawn() {
        List<LoggedFrame> frames = List.of(frame(0, "max", 20, 0.3), frame(0.3, "max", 20, 0.1));
        assertThat(measures(frames).joulesPerFrame()).isCloseTo(20 * 0.4 / 2, within(1e-9));
    }

    @Test
    void aFrameThatShowsForSeveralTicksCountsForEachAndIsNotMissed() {
        RunMetrics measures = measures(List.of(frame(0, 3, "max", 10, 0.25), frame(0.3, 1, "max", 50, 0.05)));
        assertThat(measures.meanFps()).isCloseTo(5, within(1e-9));
        assertThat(measures.joulesPerFrame()).isCloseTo((10 * 0.3 + 50 * 0.1) / 2, within(1e-9));
        assertThat(measures.overBudgetShare(21, IDLE)).isZero();
        assertThat(measures.missedFrames()).isZero();
    }

    @Test
    void noiseAloneIsNotOverBudgetButAnOvershootAndASteadyExcessAre() {
        Random random = new Random(1);
        double[] drift = random.doubles(60).map(any -> random.nextGaussian()).toArray();
        DoubleUnaryOperator noisy = time -> 30 + drift[(int) time] + 2 * random.nextGaussian();

        RunMetrics onBudget = measures(60, noisy, time -> "max");
        assertThat(onBudget.noiseWatts()).isBetween(0.9, 1.5);
        assertThat(onBudget.overBudgetShare(30, IDLE)).isGreaterThan(0.1);
        assertThat(beyondNoise(onBudget, 30)).isZero();
        assertThat(beyondNoise(onBudget, 27.5))
                .isEqualTo(onBudget.overBudgetShare(27.5, IDLE))
                .isGreaterThan(0.8);
        RunMetrics opensHigh = measures(60, time -> time < 1 ? 38 : noisy.applyAsDouble(time), time -> "max");
        assertThat(beyondNoise(opensHigh, 30)).isEqualTo(1 / 60.0, within(1e-9));
    }

    @Test
    void aQuietMeterExcusesLittleHoweverTheLoadChanges() {
        RunMetrics swelling = measures(20, time -> 25 + 9 * Math.sin(time / 3), time -> "max");
        assertThat(swelling.noiseWatts()).isLessThan(0.3);
        assertThat(beyondNoise(swelling, 30)).isGreaterThan(0.1);
    }

    private static double beyondNoise(RunMetrics measures, double budgetWatts) {
        return measures.overBudgetBeyondNoiseShare(budgetWatts, IDLE, measures.noiseWatts());
    }

    private static RunMetrics measures(int seconds, DoubleUnaryOperator watts, DoubleFunction<String> setting) {
        List<LoggedFrame> frames = IntStream.range(0, seconds * RATE)
                .mapToDouble(tick -> (double) tick / RATE)
                .mapToObj(time -> frame(time, setting.apply(time), watts.applyAsDouble(time), 0.01))
                .toList();
        return measures(frames);
    }

    private static RunMetrics measures(List<LoggedFrame> frames) {
        RunMetrics metrics = new RunMetrics(RATE);
        frames.forEach(metrics::add);
        return metrics;
    }

    private static LoggedFrame frame(double time, String setting, double watts, double busySeconds) {
        return frame(time, 1, setting, watts, busySeconds);
    }

    private static LoggedFrame frame(double time, int ticks, String setting, double watts, double busySeconds) {
        Decision decision = new Decision(Effects.SPACE.best(), Reason.FIXED, 30, 0);
        return new LoggedFrame(
                time,
                ticks,
                Effects.SPACE.parse(setting).asBlend(),
                decision,
                0,
                watts,
                Double.NaN,
                Double.NaN,
                busySeconds,
                Score.NONE,
                null,
                null);
    }
}
