package wattframe.clocks;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/**
 * The share of its net watts at the driver's clocks that a frame draws at managed ones, by the share of its interval
 * that it needs at the top clocks. It is a table, so that another thread can read it.
 */
final class SavingCurve {
    /** Loads are spaced evenly in their logarithm, and closely, since watts leap where the memory clock must. */
    private static final int STEPS = 100;

    private static final double LIGHTEST_LOAD = 0.01;

    static final SavingCurve NONE = of(load -> 1);

    private final double[] shares;

    private SavingCurve(double[] shares) {
        this.shares = shares;
    }

    static SavingCurve of(DoubleUnaryOperator shareAtLoad) {
        double[] shares = new double[STEPS + 1];
        Arrays.setAll(shares, step -> shareAtLoad.applyAsDouble(Math.pow(LIGHTEST_LOAD, 1 - (double) step / STEPS)));
        return new SavingCurve(shares);
    }

    double at(double load) {
        double position = STEPS * (1 - Math.log(Math.max(LIGHTEST_LOAD, Math.min(1, load))) / Math.log(LIGHTEST_LOAD));
        int below = Math.min(STEPS - 1, (int) position);
        return shares[below] + (position - below) * (shares[below + 1] - shares[below]);
    }
}
