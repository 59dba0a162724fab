package wattframe.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MichaelisMentenCurveTest {
    private static final double[] X = {0, 0.1, 0.3, 0.6, 1};

    @Test
    void theClosedFormFindsWhatANumericSearchFinds() {
        Random random = new Random(1);
        int clamped = 0;
        for (int trial = 0; trial < 300; trial++) {
            MichaelisMentenCurve rendering = any(random);
            MichaelisMentenCurve display = any(random);
            double searched = IntStream.rangeClosed(0, 2000)
                    .mapToObj(step -> step / 2000.0)
                    .min(Comparator.comparingDouble(x -> watts(rendering, x) + watts(display, 1 - x)))
                    .orElseThrow();
            assertThat(MichaelisMentenCurve.optimum(rendering, display)).isCloseTo(searched, within(1e-3));
            clamped += searched == 0 || searched == 1 ? 1 : 0;
        }
        assertThat(clamped).as("both the ends and the inside are tried").isBetween(30, 270);
    }

    @Test
    void fiveSamplesGiveBackTheirCurve() {
        MichaelisMentenCurve truth = new MichaelisMentenCurve(0.4, 1.25, 0.25);
        MichaelisMentenCurve fitted = MichaelisMentenCurve.fit(
                X, Arrays.stream(X).map(x -> 2 + watts(truth, x)).toArray());
        assertThat(fitted.spanWatts()).isCloseTo(0.4, within(1e-9));
        assertThat(fitted.v()).isCloseTo(1.25, within(0.01));
        assertThat(fitted.k()).isCloseTo(0.25, within(0.005));
    }

    @Test
    void whatSavesNothingGetsNothing() {
        MichaelisMentenCurve flat = MichaelisMentenCurve.fit(X, new double[] {1, 1, 1, 1, 1});
        MichaelisMentenCurve falling = new MichaelisMentenCurve(1, 2, 1);
        assertThat(MichaelisMentenCurve.optimum(flat, falling)).isZero();
        assertThat(MichaelisMentenCurve.optimum(falling, flat)).isOne();
        assertThat(MichaelisMentenCurve.optimum(flat, flat)).isZero();
    }

    private static MichaelisMentenCurve any(Random random) {
        return new MichaelisMentenCurve(
                random.nextDouble(0.01, 2), random.nextDouble(0.5, 3), Math.exp(random.nextDouble(-3, 2)));
    }

    private static double watts(MichaelisMentenCurve curve, double x) {
        return curve.spanWatts() * (1 - curve.v() * x / (curve.k() + x));
    }
}
