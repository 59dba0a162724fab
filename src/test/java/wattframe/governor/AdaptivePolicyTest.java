package wattframe.governor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.frame.WattKind;
import wattframe.render.mesh.effect.Effects;
import wattframe.testing.Views;

/** On made-up models: every level down saves a watt and adds to the error, but FXAA is free and shadows never show. */
class AdaptivePolicyTest {
    private static final SettingSpace SPACE = Effects.SPACE;
    private static final FrameStats VIEW = Views.random(new Random(1));
    private static final double[] WATTS_PER_LEVEL = {1, 1, 1, 1, 1, 0};
    private static final double[] ERROR_PER_LEVEL = {0.05, 0.04, 0, 0.02, 0.01, 0};

    private double load = 1;

    @Test
    void aGenerousBudgetGivesExactlyTheBestSetting() {
        Decision decision =
                governor(Goal.budget(SPACE, 20)).decide(VIEW, SPACE.cheapest().asBlend(), 0);
        assertThat(decision.setting()).isSameAs(SPACE.best());
        assertThat(decision.reason()).isEqualTo(Reason.BEST_FITS);
    }

    @Test
    void ofEqualPicturesTheCheaperIsTakenButNothingIsLoweredWithoutASaving() {
        assertThat(firstChoice(Goal.budget(SPACE, 11.6))).hasToString("shadows=min");
    }

    @Test
    void pinsAndFloorsHoldEvenWhenNothingFits() {
        Goal goal = Goal.budget(SPACE, 1).pinning(Effects.SSR.index(), 0).flooring(Effects.RESOLUTION.index(), 1);
        assertThat(firstChoice(goal)).hasToString("resolution=mid,shadows=min,shading=min,metals=min,fxaa=min");
        assertThat(firstChoice(Goal.budget(SPACE, 99).pinning(Effects.METALS.index(), 1)))
                .hasToString("metals=mid");
    }

    @Test
    void withEveryEffectPinnedTheBudgetIsNotGivenAsTheReason() {
        Goal goal = Goal.budget(SPACE, 1);
        for (int effect = 0; effect < SPACE.effects().size(); effect++) {
            goal = goal.pinning(effect, 1);
        }
        assertThat(governor(goal).decide(VIEW, SPACE.best().asBlend(), 0).reason())
                .isEqualTo(Reason.FIXED);
    }

    @Test
    void aQualityLimitGetsTheLeastPowerWithinIt() {
        assertThat(firstChoice(Goal.quality(SPACE, 0.045))).hasToString("shadows=min,shading=mid,metals=min");
    }

    @Test
    void itDropsAtOnceAndRisesOnlyAfterAWhile() {
        Governor governor = governor(Goal.budget(SPACE, 13));
        governor.decide(VIEW, SPACE.best().asBlend(), 0);
        load = 2;
        Decision dropped = governor.decide(VIEW, SPACE.best().asBlend(), 0.1);
        assertThat(dropped.reason()).isEqualTo(Reason.OVER_BUDGET);

        load = 1;
        Decision waiting = governor.decide(VIEW, dropped.setting().asBlend(), 1);
        assertThat(waiting.setting()).isSameAs(dropped.setting());
        assertThat(waiting.reason()).isEqualTo(Reason.WAITING);
        assertThat(governor.decide(VIEW, dropped.setting().asBlend(), 1.5).setting())
                .isSameAs(SPACE.best());
    }

    @Property(seed = "5", tries = 100)
    void aTransitionIsContinuousArrivesAndIsNeverDearerThanBothEnds(@ForAll long seed) {
        Random random = new Random(seed);
        Setting from = Views.setting(random);
        Setting to = Views.setting(random);
        Transition transition = Policy.adaptive(SPACE).newTransition(from);
        Blend before = from.asBlend();
        for (int frame = 0; frame <= 60; frame++) {
            Blend blend = transition.blendAt(frame / 30.0, new Decision(to, Reason.LEAST_ERROR, 0, 0));
            for (int effect = 0; effect < 6; effect++) {
                assertThat(blend.level(effect)).isCloseTo(before.level(effect), within(0.1));
            }
            assertThat(List.of(from, to))
                    .anyMatch(
                            end -> IntStream.range(0, 6).allMatch(effect -> blend.level(effect) >= end.level(effect)));
            before = blend;
        }
        assertThat(before).isEqualTo(to.asBlend());
    }

    @Property(seed = "6", tries = 20)
    void noReadingMakesItLeaveTheAllowedSettingsOrPredictNonsense(@ForAll long seed) {
        Random random = new Random(seed);
        Goal goal = Goal.budget(SPACE, 8).flooring(random.nextInt(6), 1);
        Governor governor = governor(goal);
        Decision decision = governor.decide(VIEW, goal.worst().asBlend(), 0);
        double[] oddWatts = {0, -5, 1e9, Double.NaN, Double.POSITIVE_INFINITY, 7};
        for (int frame = 1; frame < 100; frame++) {
            governor.observe(
                    new PowerReading(frame * 0.1, oddWatts[random.nextInt(oddWatts.length)], 0.1, WattKind.MEASURED));
            governor.observeBusyShare(oddWatts[random.nextInt(oddWatts.length)]);
            decision = governor.decide(VIEW, decision.setting().asBlend(), frame * 0.1);
            assertThat(goal.allows(decision.setting())).isTrue();
            assertThat(decision.drawnWatts()).isFinite().isPositive();
        }
    }

    private Setting firstChoice(Goal goal) {
        return governor(goal).decide(VIEW, goal.worst().asBlend(), 0).setting();
    }

    private Governor governor(Goal goal) {
        PowerModel power = (view, rate, watts, busy) -> SPACE.settings()
                .forEach(setting -> watts[setting.index()] = (float) (load * (12 - sum(setting, WATTS_PER_LEVEL))));
        QualityModel quality = (view, known, errors) ->
                SPACE.settings().forEach(setting -> errors[setting.index()] = (float) sum(setting, ERROR_PER_LEVEL));
        return new Governor(power, quality, Policy.adaptive(SPACE), goal, 30, 0);
    }

    private static double sum(Setting setting, double[] perLevel) {
        return IntStream.range(0, perLevel.length)
                .mapToDouble(effect -> perLevel[effect] * setting.level(effect))
                .sum();
    }
}
