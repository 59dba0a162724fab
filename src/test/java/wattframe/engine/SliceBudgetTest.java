package wattframe.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SliceBudgetTest {
    private static final int RATE = 15;
    private static final int SLICES = 60;
    private static final int SECONDS = 20;
    private static final double BASE_WATTS = 5;

    /** A meter that lags gives the mean of the last second. */
    @ParameterizedTest
    @CsvSource({
        "20, 35, 1, false",
        "8, 65, 1, false",
        "20, 35, 1.8, false",
        "8, 65, 1.8, false",
        "6, 35, 1.5, false",
        "20, 35, 1, true",
        "12, 65, 0.9, true"
    })
    void noSecondIsOverAndOverHalfOfTheBudgetIsUsedThoughSlicesCostMoreThanPredicted(
            double budgetWatts, double maxWatts, double trueOverPredicted, boolean lags) {
        SlidingMean earlier = new SlidingMean(1);
        earlier.add(1, budgetWatts);
        SlidingMean truth = new SlidingMean(1);
        truth.add(1, budgetWatts);
        SliceBudget budget = budget(budgetWatts, budgetWatts, maxWatts, earlier);
        double[] weights = new Random(1).doubles(SLICES).map(x -> x * x).toArray();
        double wattsPerWeight = trueOverPredicted
                * (maxWatts - BASE_WATTS)
                / DoubleStream.of(weights).sum();

        double netJoules = 0;
        for (int tick = 0, next = 0; tick < SECONDS * RATE; tick++) {
            int slices = budget.slicesAllowed(next < SLICES / 3);
            double watts = BASE_WATTS;
            for (int i = 0; i < slices; i++) {
                // The first frame starts with a shadow map, at fifteen times a slice's prediction.
                watts += next < 8 ? 15 * (maxWatts - BASE_WATTS) / SLICES : wattsPerWeight * weights[next % SLICES];
                next++;
            }
            truth.add(1.0 / RATE, watts);
            budget.spent(1.0 / RATE, lags ? slices : 0, lags ? truth.value() : watts);
            netJoules += (watts - BASE_WATTS) / RATE;
            assertThat(truth.value()).isLessThanOrEqualTo(budgetWatts + 1e-9);
        }
        assertThat(netJoules / SECONDS).isGreaterThan(0.5 * (budgetWatts - BASE_WATTS));
    }

    @Test
    void withNoBudgetItWorksNoHarderThanTheFramesDid() {
        assertThat(budget(Double.POSITIVE_INFINITY, 20, 35, new SlidingMean(1)).slicesAllowed(false))
                .isEqualTo(SLICES / 2);
    }

    @Test
    void aBudgetBelowTheBaseAllowsNothing() {
        assertThat(budget(4, 20, 35, new SlidingMean(1)).slicesAllowed(false)).isZero();
    }

    private static SliceBudget budget(double budgetWatts, double drawnWatts, double maxWatts, SlidingMean earlier) {
        return new SliceBudget(
                new Refiner.Power(budgetWatts, drawnWatts, maxWatts, BASE_WATTS, 0),
                earlier,
                1.0 / RATE,
                RATE * SLICES);
    }
}
