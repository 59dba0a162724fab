package wattframe.governor;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** Estimates a few constants, or slowly drifting terms, from noisy measurements of weighted sums of them. */
final class KalmanFilter {
    /** These are the next measurement's weights for each term. The caller fills them in. */
    final double[] exposure;

    private final double[] terms;
    private final double[] factors;
    private final double[] gains;
    private final double[][] covariance;

    /** Every term starts at zero, with the given standard deviation. */
    KalmanFilter(int count, IntToDoubleFunction spread) {
        terms = new double[count];
        factors = new double[count];
        exposure = new double[count];
        gains = new double[count];
        covariance = new double[count][count];
        Arrays.fill(factors, 1);
        for (int term = 0; term < count; term++) {
            addProcessNoise(term, Math.pow(spread.applyAsDouble(term), 2));
        }
    }

    double term(int term) {
        return terms[term];
    }

    /** Returns the term's exponential. */
    double factor(int term) {
        return factors[term];
    }

    void addProcessNoise(int term, double variance) {
        covariance[term][term] += variance;
    }

    /** The innovation is the measurement less its prediction, and the noise is its variance. */
    void update(double innovation, double noise) {
        double variance = noise;
        for (int row = 0; row < terms.length; row++) {
            gains[row] = 0;
            for (int column = 0; column < terms.length; column++) {
                gains[row] += covariance[row][column] * exposure[column];
            }
            variance += exposure[row] * gains[row];
        }
        for (int row = 0; row < terms.length; row++) {
            terms[row] += gains[row] * innovation / variance;
            factors[row] = Math.exp(terms[row]);
            for (int column = 0; column < terms.length; column++) {
                covariance[row][column] -= gains[row] * gains[column] / variance;
            }
        }
    }
}
