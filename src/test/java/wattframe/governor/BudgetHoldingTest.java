package wattframe.governor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.engine.FramePacer;
import wattframe.frame.Blend;
import wattframe.frame.Effect;
import wattframe.frame.FrameStats;
import wattframe.frame.HeldEffect;
import wattframe.frame.PowerReading;
import wattframe.frame.SettingSpace;
import wattframe.frame.WattKind;

/** A made-up engine of two effects, whose true watts may differ from its model's. Its scale is held between levels. */
class BudgetHoldingTest {
    private static final int RATE = 30;
    private static final double IDLE = 4;
    private static final int SCALE = 0;
    private static final int FILTER = 1;
    private static final SettingSpace SPACE = new SettingSpace(
            List.of(
                    new Effect(
                            "scale", Effect.Kind.SCALE, List.of(level("max", 1), level("mid", 0.5), level("min", 0.2))),
                    new Effect("filter", Effect.Kind.FILTER, List.of(level("on", 1), level("off", 0)))),
            List.of());
    private static final HeldEffect HELD = new HeldEffect(
            SCALE, List.of(new HeldEffect.Step(0, 0), new HeldEffect.Step(0, 0.5)), List.of(1.0, 1.0, 1.0));
    private static final FrameStats VIEW = new FrameStats(List.of(), new double[0]);

    /** This gives the true net power over the model's, by time. */
    private DoubleUnaryOperator load = time -> 1;

    /** This gives how much longer everything takes, by time, which a meter of time reads as more power. */
    private DoubleUnaryOperator slowness = time -> Double.NaN;

    /** This gives what a view costs, by time, which the model knows. */
    private DoubleUnaryOperator viewCost = time -> 1;

    private double viewTime;
    private double noise;
    private double restingWatts = IDLE;

    /** The governor is told an idle that is so much too high. */
    private double idleExcess;

    private Policy policy = Policy.adaptive(SPACE, HELD, SceneMemory.NONE);

    /** One tick, with the watts of the frame that was showing spread over all of that frame's ticks. */
    private record Tick(Blend blend, Decision decision, double watts) {}

    @ParameterizedTest
    @ValueSource(doubles = {6, 8, 10.5, 13, 17, 20})
    void whatWholeLevelsLeaveIsSpent(double net) {
        List<Tick> ticks = fly(budget(net), 10);
        assertThat(netWatts(ticks, 5, 10) / net).isBetween(0.96, 1.0);
        assertThat(ticks.subList(8 * RATE, 10 * RATE).stream().map(Tick::blend).distinct())
                .as("on a steady load and a quiet meter, it stays")
                .hasSize(1);
    }

    @Test
    void aLoadThatFlickersDoesNotStirThePictureAndALastingDropIsSpent() {
        viewCost = time -> time < 12 && time % 0.4 < 0.2 ? 1.1 : 1;
        List<Tick> ticks = fly(budget(16), 15);
        assertThat(ticks.subList(8 * RATE, 12 * RATE).stream().map(Tick::blend).distinct())
                .hasSize(1);
        assertThat(netWatts(ticks, 13, 15) / 16).isBetween(0.96, 1.0);
    }

    @Test
    void anotherEffectIsGivenUpBeforeAJumpInError() {
        // The middle scale with the filter takes 11 W, and a scale just below it would have four times the error.
        Blend settled = last(fly(budget(10.8), 10)).blend();
        assertThat(settled.level(FILTER)).isEqualTo(1);
        assertThat(settled.level(SCALE)).isBetween(0.9, 1.0);
    }

    @Test
    void theSettingOfADecisionIsNeverDearerThanItsBlendAndFloorsHold() {
        assertThat(fly(budget(8), 3))
                .anyMatch(tick -> !tick.decision().blend().isSettled())
                .allMatch(tick -> tick.decision().setting().level(SCALE)
                        == Math.ceil(tick.decision().blend().level(SCALE)));
        policy = Policy.adaptive(SPACE, HELD, SceneMemory.NONE);
        assertThat(fly(budget(8).flooring(SCALE, 1), 3))
                .allMatch(tick -> tick.blend().level(SCALE) <= 1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 2, 4})
    void theFirstSecondIsWithinTheBudgetThoughTheModelIsFarOut(double wrongness) {
        load = time -> wrongness;
        double net = 8 * wrongness;
        List<Tick> ticks = fly(budget(net), 5);
        assertThat(netWatts(ticks, 0, 1)).isLessThan(net);
        assertThat(netWatts(ticks, 4, 5) / net).isBetween(0.93, 1.0);
    }

    @Test
    void aDeviceThatSuddenlyDrawsMoreIsHeldBackBeforeTheModelHasLearnedIt() {
        noise = 0.1;
        load = time -> time < 10 ? 1 : 1.3;
        List<Tick> ticks = fly(budget(16), 14);
        assertThat(netWatts(ticks, 10, 11)).isLessThan(1.12 * 16);
        assertThat(IntStream.range(11, 14)).allMatch(second -> netWatts(ticks, second, second + 1) < 1.05 * 16);
    }

    @Test
    void aNoisyMeterCostsLittleOfTheBudgetAndNeverBreaksIt() {
        noise = 0.3;
        List<Tick> ticks = fly(budget(16), 60);
        assertThat(netWatts(ticks, 5, 60)).isGreaterThan(0.93 * 16);
        assertThat(IntStream.range(0, 60)).allMatch(second -> netWatts(ticks, second, second + 1) < 1.05 * 16);
    }

    @Test
    void aDeviceThatIsFasterForAWhileIsNotTakenForACheaperScene() {
        restingWatts = 0;
        slowness = time -> time > 30 && time < 34 ? 0.8 : 1;
        assertThat(netWatts(fly(budget(16), 35), 33, 35)).isLessThan(1.01 * 16);
    }

    @Test
    void anEffectThatAddsToTheFixedWorkIsNotTakenForASlowerDevice() {
        HeldEffect held = new HeldEffect(
                SCALE, HELD.steps(), List.of(4.0, 1.0, 1.0), new HeldEffect.Surcharge(FILTER, List.of(5.0, 3.0, 3.0)));
        Mix unfiltered = Mix.of(SPACE.cheapest().asBlend().with(SCALE, 0.5), held);
        Mix filtered = Mix.of(SPACE.best().asBlend().with(SCALE, 0.5), held);
        Slowness device = new Slowness(held);
        device.of(1.5 * 1.5, unfiltered, 60);

        assertThat(device.of(2.5 * 2.5, filtered, 0.01)).isCloseTo(1, within(1e-3));
        assertThat(device.of(1.2 * 2.5 * 2.5, filtered, 0.01)).isCloseTo(1.2, within(1e-3));
    }

    @ParameterizedTest
    @ValueSource(doubles = {IDLE, 0})
    void whenNothingFitsTheFrameRateFallsJustEnough(double resting) {
        restingWatts = resting;
        List<Tick> ticks = fly(budget(2.5).slowingTo(5), 10);
        assertThat(netWatts(ticks, 4, 10) / 2.5).isBetween(0.94, 1.0);
        assertThat(last(ticks).blend()).isEqualTo(SPACE.cheapest().asBlend());
        assertThat(last(ticks).decision().reason()).isEqualTo(Reason.LOWERED_FRAME_RATE);
    }

    @Test
    void theFrameRateFallsNoFurtherThanTheGoalAllows() {
        Decision limited = last(fly(budget(0.5).slowingTo(12), 3)).decision();
        assertThat(limited.frameShare()).isEqualTo(0.4);
        assertThat(limited.reason()).isEqualTo(Reason.LEAST_FRAME_RATE);

        policy = Policy.adaptive(SPACE, HELD, SceneMemory.NONE);
        Decision forbidden = last(fly(budget(0.5), 3)).decision();
        assertThat(forbidden.frameShare()).isEqualTo(1);
        assertThat(forbidden.reason()).isEqualTo(Reason.NOTHING_FITS);
    }

    @Test
    void theFrameRateIsWholeAgainBeforeQualityRises() {
        load = time -> time < 4 ? 3 : 1;
        List<Tick> ticks = fly(budget(9).slowingTo(5), 20);
        assertThat(ticks.get(3 * RATE).decision().frameShare()).isLessThan(0.8);
        assertThat(ticks.subList(3 * RATE, ticks.size()))
                .allMatch(tick -> tick.decision().frameShare() == 1
                        || tick.blend().equals(SPACE.cheapest().asBlend()));
        assertThat(last(ticks).blend().level(SCALE)).isLessThan(1.5);
    }

    @ParameterizedTest
    @CsvSource({"9, 13", "9, 17", "20, 13", "20, 8"})
    void anIdleThatWasReadTooHighIsCorrectedAndTheBudgetIsSpentButKept(double excess, double net) {
        idleExcess = excess;
        noise = 0.02;

        List<Tick> ticks = fly(budget(net).slowingTo(7.5), 20);

        assertThat(IntStream.range(0, 20)).allMatch(second -> netWatts(ticks, second, second + 1) < 1.05 * net);
        assertThat(netWatts(ticks, 12, 20) / net).isBetween(0.9, 1.0);
        assertThat(last(ticks).decision().frameShare()).isEqualTo(1);
    }

    @Test
    void aLongTimeAtIdleDoesNotLeaveItDeafToALoad() {
        load = time -> time < 30 ? 0 : 1;

        List<Tick> ticks = fly(budget(10), 40);

        assertThat(IntStream.range(33, 40)).allMatch(second -> netWatts(ticks, second, second + 1) < 1.05 * 10);
    }

    @Test
    void whatOneRunLearnsTheNextKnowsBeforeAnyReading() {
        load = time -> 1.5;
        assertThat(firstPrediction(rememberingARun())).isCloseTo(IDLE + 1.5 * 21, within(0.7));
    }

    @Test
    void aSceneIsNeverRememberedAsCheaperOverallThanTheModelSays() {
        load = time -> 0.5;
        assertThat(firstPrediction(rememberingARun())).isCloseTo(IDLE + 21, within(1.0));
    }

    private Policy rememberingARun() {
        fly(budget(100), 5);
        return Policy.adaptive(SPACE, HELD, policy.memory());
    }

    private double firstPrediction(Policy next) {
        policy = next;
        return governor(budget(100)).decide(VIEW, SPACE.best().asBlend(), 0).drawnWatts();
    }

    private static Effect.Level level(String name, double share) {
        return new Effect.Level(name, share);
    }

    private static Goal budget(double netWatts) {
        return Goal.budget(SPACE, IDLE + netWatts);
    }

    private double netWattsOf(Blend blend) {
        double scale = blend.level(SCALE);
        return viewCost.applyAsDouble(viewTime)
                * ((scale < 1 ? 20 - 10 * scale : 16 - 6 * scale) + 1 - blend.level(FILTER));
    }

    private Governor governor(Goal goal) {
        double[] scaleErrors = {0, 0.01, 0.08};
        return new Governor(
                (view, rate, watts, busy) -> fill(watts, this::netWattsOf),
                (view, known, errors) ->
                        fill(errors, blend -> scaleErrors[(int) blend.level(SCALE)] + 0.01 * blend.level(FILTER)),
                policy,
                goal,
                RATE,
                IDLE + idleExcess,
                restingWatts + idleExcess);
    }

    private static void fill(float[] bySetting, ToDoubleFunction<Blend> value) {
        SPACE.settings().forEach(each -> bySetting[each.index()] = (float) value.applyAsDouble(each.asBlend()));
    }

    private List<Tick> fly(Goal goal, int seconds) {
        Governor governor = governor(goal);
        Random random = new Random(1);
        FramePacer pacer = new FramePacer(RATE, false);
        Decision decision = governor.decide(VIEW, goal.worst().asBlend(), 0);
        Transition transition = policy.newTransition(decision.setting());
        List<Tick> ticks = new ArrayList<>();
        for (double now = pacer.awaitTick(); now < seconds; now = pacer.awaitTick()) {
            viewTime = now;
            Blend blend = transition.blendAt(now, decision);
            int shown = pacer.showFor(decision.frameShare());
            double framesOwn = IDLE - restingWatts + load.applyAsDouble(now) * netWattsOf(blend);
            double watts = restingWatts + framesOwn / shown;
            ticks.addAll(Collections.nCopies(shown, new Tick(blend, decision, watts)));
            double length = (double) shown / RATE;
            double metered = watts + noise * random.nextGaussian() * (watts - IDLE);
            double fixedWork = slowness.applyAsDouble(now);
            metered *= Double.isNaN(fixedWork) ? 1 : fixedWork;
            governor.observe(new PowerReading(now + length, metered, length, WattKind.SIMULATED, fixedWork));
            decision = governor.decide(VIEW, blend, now + length);
        }
        return ticks;
    }

    private static double netWatts(List<Tick> ticks, int fromSecond, int toSecond) {
        return ticks.subList(fromSecond * RATE, toSecond * RATE).stream()
                        .mapToDouble(Tick::watts)
                        .average()
                        .orElseThrow()
                - IDLE;
    }

    private static Tick last(List<Tick> ticks) {
        return ticks.get(ticks.size() - 1);
    }
}
