package wattframe.engine;

import java.util.ArrayList;
import java.util.List;
import wattframe.frame.PowerReading;

/** Gathers a meter's readings in spans of time, until one span agrees with the one before. */
final class SettledWatts {
    private static final double AGREEMENT = 0.02;

    /** Watts that still move after so long are following something other than the picture. */
    private static final double PATIENCE_SECONDS = 8;

    private static final double DEVIATIONS_PER_MEDIAN_DISTANCE = 1.48;

    /** This is the standard deviation of rounding to a whole number. */
    private static final double ROUNDING_WATTS = 0.29;

    private final double fromSeconds;
    private final double spanSeconds;
    private final boolean drifts;
    private final List<PowerReading> span = new ArrayList<>();
    private double wattsBefore = Double.NaN;

    /**
     * Takes only the readings that reach no further back than a time.
     *
     * @param drifts whether the meter may go on moving after the picture has changed; if not, one span is enough
     */
    SettledWatts(double fromSeconds, double spanSeconds, boolean drifts) {
        this.fromSeconds = fromSeconds;
        this.spanSeconds = spanSeconds;
        this.drifts = drifts;
    }

    /** Returns whether the watts are now known. */
    boolean add(PowerReading reading) {
        if (reading.time() - reading.windowSeconds() < fromSeconds) {
            return false;
        }
        span.add(reading);
        if (reading.time() - span.get(0).time() < spanSeconds) {
            return false;
        }
        if (!drifts
                || Math.abs(watts() - wattsBefore) <= AGREEMENT * watts() + scatter()
                || reading.time() > fromSeconds + PATIENCE_SECONDS) {
            return true;
        }
        wattsBefore = watts();
        span.clear();
        span.add(reading);
        return false;
    }

    /** Returns the median, which a stray slow frame or another program's burst does not move. */
    double watts() {
        return Statistics.median(span.stream().mapToDouble(PowerReading::watts));
    }

    /** Returns the standard deviation of a reading. A sensor of whole watts is not exact for repeating itself. */
    double noiseWatts() {
        return Math.max(scatter(), span.stream().allMatch(reading -> reading.watts() % 1 == 0) ? ROUNDING_WATTS : 0);
    }

    private double scatter() {
        double median = watts();
        return DEVIATIONS_PER_MEDIAN_DISTANCE
                * Statistics.median(span.stream().mapToDouble(reading -> Math.abs(reading.watts() - median)));
    }
}
