package wattframe.governor;

/** Estimates how much a meter's one-second means scatter, from how their ratio to the model's differs in turn. */
final class MeterNoise {
    private static final double AT_FIRST = 0.05;
    private static final double LEAST = 0.015;
    /** A greater difference, in standard deviations, is mostly a real change. */
    private static final double OUTLIER = 3;

    private static final int SECONDS_AVERAGED = 15;
    private static final int READINGS_AVERAGED = 100;

    private double variance = AT_FIRST * AT_FIRST;
    private double readingVariance = AT_FIRST * AT_FIRST;
    private double lastReading = Double.NaN;
    private int readings;
    private int differences;
    private double seconds;
    private double meteredJoules;
    private double modelledJoules;
    private double lastRatio = Double.NaN;

    /** Returns the variance of a fraction. That of single readings bounds it, and shows a quiet meter sooner. */
    double variance() {
        return Math.max(LEAST * LEAST, Math.min(variance, readingVariance));
    }

    /** Returns the step in the ratio's logarithm if this ends a second that noise cannot explain, or else zero. */
    double add(double readingSeconds, double meteredWatts, double modelledWatts) {
        double difference = Math.log(meteredWatts / modelledWatts) - lastReading;
        lastReading = Math.log(meteredWatts / modelledWatts);
        if (Double.isFinite(difference)) {
            readings = Math.min(READINGS_AVERAGED, readings + 1);
            readingVariance += (difference * difference / 2 - readingVariance) / (readings + 1);
        }
        seconds += readingSeconds;
        meteredJoules += readingSeconds * meteredWatts;
        modelledJoules += readingSeconds * modelledWatts;
        if (seconds < 1) {
            return 0;
        }
        double ratio = Math.log(meteredJoules / modelledJoules);
        double step = ratio - lastRatio;
        double sample = step * step / 2;
        boolean isChange = sample > OUTLIER * OUTLIER * variance();
        if (Double.isFinite(sample)) {
            differences = Math.min(SECONDS_AVERAGED, differences + 1);
            variance += (Math.min(sample, OUTLIER * OUTLIER * Math.max(LEAST * LEAST, variance)) - variance)
                    / (differences + 1);
        }
        lastRatio = ratio;
        seconds = 0;
        meteredJoules = 0;
        modelledJoules = 0;
        return isChange ? step : 0;
    }
}
