package wattframe.governor;

import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Estimates a few constant or slowly drifting factors, from noisy measurements of weighted sums of their logarithms,
 * which are its terms.
 */
final class KalmanFilter {
    /** These are the next measurement's weights for each term. The caller fills them in. */
    final double[] exposure;

    private final List<String> names;
    private final double[] terms;
    private final double[] factors;
    private final double[] gains;
    private final double[][] covariance;

    /** Each factor starts as it is known by its name, or else at 1. The spread is its term's standard deviation. */
    KalmanFilter(List<String> names, Map<String, Double> known, IntToDoubleFunction spread) {
        this.names = names;
        int count = names.size();
        terms = new double[count];
        factors = new double[count];
        exposure = new double[count];
        gains = new double[count];
        covariance = new double[count][count];
        for (int term = 0; term < count; term++) {
            factors[term] = known.getOrDefault(names.get(term), 1.0);
            terms[term] = Math.log(factors[term]);
            addProcessNoise(term, Math.pow(spread.applyAsDouble(term), 2));
        }
    }

    double factor(int term) {
        return factors[term];
    }

    Map<String, Double> factorsByName() {
        return IntStream.range(0, terms.length).boxed().collect(Collectors.toMap(names::get, term -> factors[term]));
    }

    /** Returns the standard deviation of its estimate of the sum that {@link #exposure} weighs. */
    double spreadOfSum() {
        return Math.sqrt(varianceOfSum());
    }

    void addProcessNoise(int term, double variance) {
        covariance[term][term] += variance;
    }

    /** The innovation is the measurement less its prediction, and the noise is its variance. */
    void update(double innovation, double noise) {
        double variance = noise + varianceOfSum();
        for (int row = 0; row < terms.length; row++) {
            terms[row] += gains[row] * innovation / variance;
            factors[row] = Math.exp(terms[row]);
            for (int column = 0; column < terms.length; column++) {
                covariance[row][column] -= gains[row] * gains[column] / variance;
            }
        }
    }

    /** It leaves each term's covariance with the sum in {@link #gains}. */
    private double varianceOfSum() {
        double variance = 0;
        for (int row = 0; row < terms.length; row++) {
            gains[row] = 0;
            for (int column = 0; column < terms.length; column++) {
                gains[row] += covariance[row][column] * exposure[column];
            }
            variance += exposure[row] * gains[row];
        }
        return variance;
    }
}
