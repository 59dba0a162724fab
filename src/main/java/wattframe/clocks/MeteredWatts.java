package wattframe.clocks;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.engine.MeteredFrame;
import wattframe.frame.PowerReading;
import wattframe.learn.network.RidgeRegression;
import wattframe.meter.DrawnFrame;
import wattframe.meter.sensor.ClockPair;

/**
 * Predicts a card's watts at any load and clocks: a profile's, corrected by a ridge regression on the logarithm of
 * metered over predicted power. A reading is set against the very frames that it averages, whatever their clocks were.
 */
final class MeteredWatts {
    /** The profile may be of quite another card, so the first weight, which scales all watts, is nearly free. */
    private static final double[] SPREADS = {2, 0.15, 0.3, 0.15, 0.15, 0.3};

    /** This is for readings that span a second. It covers the regression's own misfit as well as the sensor's noise. */
    private static final double NOISE = 0.01;

    /** A lock can go below the driver's idle, but no work is free. */
    private static final double LEAST_NET_SHARE = 0.1;

    /** In this time a weight can drift by its whole spread, as a card warms or the picture changes. */
    private static final double DRIFT_SECONDS = 3000;

    private static final double SETTLE_SECONDS = 0.4;
    private static final double LONGEST_WINDOW_SECONDS = 1;
    private static final double HISTORY_SECONDS = 4;
    private static final double TIME_SLACK = 1e-6;

    private final ClockModel model;
    private final RidgeRegression correction = new RidgeRegression(SPREADS);
    private final Deque<Span> history = new ArrayDeque<>();
    private double unreadSeconds;
    private double windowSeconds;

    private record Span(double start, double end, double profileWatts, double[] inputs) {}

    MeteredWatts(ClockModel model) {
        this.model = model;
    }

    /** With no clocks given, here and below, the driver chooses them. */
    double at(Load load, @Nullable ClockPair clocks) {
        return model.watts(load, clocks) * Math.exp(correction.predict(inputs(load, clocks)));
    }

    /** Returns the watts above idle, as a share of those under the driver, which is chosen where it does better. */
    double netShare(Load load, @Nullable ClockPair clocks) {
        double idle = at(Load.NONE, null);
        double driver = at(load, null) - idle;
        return driver > 0 ? Math.max(LEAST_NET_SHARE, Math.min(1, (at(load, clocks) - idle) / driver)) : 1;
    }

    /** Returns the pair with the least watts at a load, among those that are safe for its bound, if any is. */
    @Nullable
    ClockPair least(Load load, Load bound) {
        ClockPair best = null;
        double leastWatts = Double.POSITIVE_INFINITY;
        for (List<ClockPair> risingCores : model.byMemory) {
            double before = Double.POSITIVE_INFINITY;
            for (ClockPair clocks : risingCores) {
                if (model.busyShare(bound, clocks) <= Workload.DEADLINE_SHARE) {
                    double watts = at(load, clocks);
                    // Watts have one minimum along the core clock, and a frame waits for a hundred of these searches.
                    if (watts > before) {
                        break;
                    }
                    best = watts < leastWatts ? clocks : best;
                    leastWatts = Math.min(leastWatts, watts);
                    before = watts;
                }
            }
        }
        return best;
    }

    /** Returns how long clocks must be held for a reading to tell of them alone. */
    double secondsToRead() {
        return Math.min(LONGEST_WINDOW_SECONDS, windowSeconds) + SETTLE_SECONDS;
    }

    void observe(MeteredFrame metered, Load load, @Nullable ClockPair clocks) {
        DrawnFrame frame = metered.drawn();
        history.add(new Span(
                frame.time() - frame.intervalSeconds(), frame.time(), model.watts(load, clocks), inputs(load, clocks)));
        unreadSeconds += frame.intervalSeconds();
        while (history.getFirst().end < frame.time() - HISTORY_SECONDS) {
            history.removeFirst();
        }
        if (metered.reading() != null) {
            learn(metered.reading(), Double.isNaN(metered.displayWatts()) ? 0 : metered.displayWatts());
        }
    }

    /** Forgets the frames, so that no reading is believed which reaches back into a pause. */
    void pause() {
        history.clear();
        unreadSeconds = 0;
    }

    private void learn(PowerReading reading, double displayWatts) {
        windowSeconds = reading.windowSeconds();
        double start = reading.time() - reading.windowSeconds();
        if (history.isEmpty() || start < history.getFirst().start - TIME_SLACK) {
            return;
        }
        double[] inputs = new double[SPREADS.length];
        double profileWatts = 0;
        for (Span span : history) {
            double overlap = Math.max(0, Math.min(reading.time(), span.end) - Math.max(start, span.start));
            double share = overlap / reading.windowSeconds();
            profileWatts += share * span.profileWatts;
            for (int i = 0; i < inputs.length; i++) {
                inputs[i] += share * span.inputs[i];
            }
        }
        double logRatio = Math.log((reading.watts() - displayWatts) / profileWatts);
        // Readings whose windows overlap share their news, so each counts for the time since the one before.
        double seconds = Math.min(reading.windowSeconds(), unreadSeconds);
        if (Double.isFinite(logRatio) && seconds > 0) {
            correction.forget(seconds / DRIFT_SECONDS);
            correction.add(inputs, logRatio, NOISE * NOISE / seconds);
            unreadSeconds = 0;
        }
    }

    private double[] inputs(Load load, @Nullable ClockPair clocks) {
        if (clocks == null) {
            return new double[] {1, 1, load.core(), 0, 0, load.core()};
        }
        double[] levels = model.range.levels(clocks);
        return new double[] {1, 0, 0, levels[0] - 0.5, levels[1] - 0.5, load.core()};
    }
}
