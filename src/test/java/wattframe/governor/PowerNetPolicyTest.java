package wattframe.governor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import wattframe.frame.SettingSpace;
import wattframe.render.mesh.effect.Effects;
import wattframe.testing.Views;

class PowerNetPolicyTest {
    private static final SettingSpace SPACE = Effects.SPACE;
    private static final double IDLE = 5;

    @Property(seed = "3", tries = 200)
    void selectionEqualsBruteForce(@ForAll long seed) {
        Random random = new Random(seed);
        double[] watts =
                random.doubles(SPACE.size(), 1, 30).map(value -> (float) value).toArray();
        double[] errors = random.doubles(SPACE.size(), 0.001, 0.2)
                .map(value -> (float) value)
                .toArray();
        errors[0] = 0;
        double budget = random.nextDouble(IDLE, IDLE + 32);

        int expected = IntStream.range(0, SPACE.size())
                .filter(i -> IDLE + watts[i] <= budget)
                .boxed()
                .min(Comparator.comparingDouble(i -> errors[i]))
                .orElse(SPACE.cheapest().index());
        assertThat(decide(i -> watts[i], i -> errors[i], budget).setting().index())
                .isEqualTo(expected);
    }

    @Test
    void theBestSettingIsTakenWhenItFitsWhateverErrorIsPredictedForIt() {
        Decision decision = decide(i -> 10, i -> i == 0 ? 0.5 : 0, IDLE + 10);
        assertThat(decision.setting()).isSameAs(SPACE.best());
        assertThat(decision.reason()).isEqualTo(Reason.BEST_FITS);
    }

    @Test
    void theCheapestIsTakenWhenNothingFits() {
        Decision decision = decide(i -> 10, i -> 0.1, IDLE + 9);
        assertThat(decision.setting()).isSameAs(SPACE.cheapest());
        assertThat(decision.reason()).isEqualTo(Reason.NOTHING_FITS);
    }

    @Test
    void aChangeFollowsEquationSevenAndEndsBeforeTheNextBegins() {
        Transition transition = Policy.powerNet().newTransition(SPACE.best());
        Decision first = new Decision(SPACE.parse("ssr=min,fxaa=mid"), Reason.LEAST_ERROR, 0, 0);
        Decision second = new Decision(SPACE.parse("shadows=mid"), Reason.LEAST_ERROR, 0, 0);

        assertThat(transition.blendAt(10, first).nearest()).hasToString("max");
        assertThat(Stream.of(10.4, 10.6, 11.1, 11.6, 12.0, 14.0)
                        .map(time -> transition.blendAt(time, second).nearest().toString()))
                .containsExactly(
                        "max", "ssr=mid", "ssr=mid,fxaa=mid", "ssr=min,fxaa=mid", "ssr=min,fxaa=mid", "shadows=mid");
    }

    private static Decision decide(IntToDoubleFunction watts, IntToDoubleFunction errors, double budget) {
        PowerModel power = (view, rate, netWatts, busyShares) -> fill(netWatts, watts);
        QualityModel quality = (view, known, into) -> fill(into, errors);
        return new Governor(power, quality, Policy.powerNet(), Goal.budget(SPACE, budget), 30, IDLE)
                .decide(Views.random(new Random(1)), SPACE.best().asBlend(), 0);
    }

    private static void fill(float[] values, IntToDoubleFunction valueOf) {
        IntStream.range(0, values.length).forEach(i -> values[i] = (float) valueOf.applyAsDouble(i));
    }
}
