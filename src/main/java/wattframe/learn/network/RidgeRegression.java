package wattframe.learn.network;

import java.util.Arrays;

/** Linear weights that are pulled toward zero, fitted a sample at a time by recursive least squares. */
public final class RidgeRegression {
    private final double[] spreads;
    private final double[] weights;
    private final double[][] covariance;

    /** Takes the standard deviation that is expected of each weight. The smaller it is, the harder the pull. */
    public RidgeRegression(double... spreads) {
        this.spreads = spreads.clone();
        weights = new double[spreads.length];
        covariance = new double[spreads.length][spreads.length];
        forget(1);
    }

    /** The variance is that of the target's noise. */
    public void add(double[] inputs, double target, double variance) {
        double[] gain = timesCovariance(inputs);
        double total = variance + NonNegativeFit.dot(inputs, gain);
        double residual = target - predict(inputs);
        for (int i = 0; i < weights.length; i++) {
            weights[i] += gain[i] * residual / total;
            for (int j = 0; j < weights.length; j++) {
                covariance[i][j] -= gain[i] * gain[j] / total;
            }
        }
    }

    public double predict(double[] inputs) {
        return NonNegativeFit.dot(inputs, weights);
    }

    /** Returns by how much a sample that was added would be missed, had it been left out. */
    public double leaveOneOutResidual(double[] inputs, double target, double variance) {
        double leverage = NonNegativeFit.dot(inputs, timesCovariance(inputs)) / variance;
        return (target - predict(inputs)) / (1 - leverage);
    }

    /** Keeps the weights, but gives up a share of the confidence in them, so that newer samples count for more. */
    public void forget(double share) {
        for (int i = 0; i < weights.length; i++) {
            for (int j = 0; j < weights.length; j++) {
                covariance[i][j] += share * ((i == j ? spreads[i] * spreads[i] : 0) - covariance[i][j]);
            }
        }
    }

    private double[] timesCovariance(double[] inputs) {
        return Arrays.stream(covariance)
                .mapToDouble(row -> NonNegativeFit.dot(row, inputs))
                .toArray();
    }
}
