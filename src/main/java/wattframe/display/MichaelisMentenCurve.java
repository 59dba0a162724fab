package wattframe.display;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/**
 * Power that falls as an inverse Michaelis-Menten curve, as in the PowerGS supplement's section B: in units of its
 * span, {@code 1 - v x / (k + x)}.
 *
 * @param spanWatts the highest sample less the lowest
 */
record MichaelisMentenCurve(double spanWatts, double v, double k) {
    /** The range of k takes the curve from a step to a straight line. */
    private static final double MAX_LOG_K = 7;

    private static final int K_STEPS = 1400;

    /** Fits by least squares. For any k the best v has a closed form, so only k is searched for. */
    static MichaelisMentenCurve fit(double[] x, double[] watts) {
        DoubleSummaryStatistics range = Arrays.stream(watts).summaryStatistics();
        double span = range.getMax() - range.getMin();
        MichaelisMentenCurve best = new MichaelisMentenCurve(span, 0, 1);
        double mostExplained = 0;
        for (int step = 0; step <= K_STEPS && span > 0; step++) {
            double k = Math.exp(MAX_LOG_K * (2.0 * step / K_STEPS - 1));
            double product = 0;
            double squares = 0;
            for (int i = 0; i < x.length; i++) {
                double shape = x[i] / (k + x[i]);
                product += shape * (range.getMax() - watts[i]) / span;
                squares += shape * shape;
            }
            if (product * product / squares > mostExplained) {
                mostExplained = product * product / squares;
                best = new MichaelisMentenCurve(span, product / squares, k);
            }
        }
        return best;
    }

    /** Returns where rendering, which falls with x, and the display, which falls with 1 - x, draw least together. */
    static double optimum(MichaelisMentenCurve rendering, MichaelisMentenCurve display) {
        double a = Math.sqrt(rendering.spanWatts * rendering.v * rendering.k);
        double b = Math.sqrt(display.spanWatts * display.v * display.k);
        return a + b == 0 ? 0 : Math.max(0, Math.min(1, (a * (display.k + 1) - b * rendering.k) / (a + b)));
    }
}
