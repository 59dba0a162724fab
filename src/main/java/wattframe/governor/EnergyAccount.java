package wattframe.governor;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The joules that the meter read over the last second, beside those that were expected. It only ever holds spending
 * back: the model is corrected slowly, and this covers the time until then, when the device really draws more.
 */
final class EnergyAccount {
    private static final double SECONDS = 1;
    /** The last second may reach this share of the net budget, plus the meter's noise, before anything is done. */
    private static final double CEILING = 1.02;

    private static final double LEAST_ALLOWANCE = 0.1;

    private final Deque<Entry> entries = new ArrayDeque<>();
    private final MeterNoise noise = new MeterNoise();

    /** The metered and the modelled watts are both above idle. */
    private record Entry(double time, double seconds, double idleWatts, double meteredWatts, double modelledWatts) {}

    void add(double time, double seconds, double idleWatts, double meteredWatts, double modelledWatts) {
        entries.add(new Entry(time, seconds, idleWatts, meteredWatts, modelledWatts));
        noise.add(seconds, meteredWatts, modelledWatts);
    }

    /** Forgets what was spent under another budget. */
    void clear() {
        entries.clear();
    }

    /**
     * Returns the utilisation that the next frames may be predicted to have.
     *
     * @param factor what the modelled watts are now multiplied by
     */
    double allowance(double now, double budgetWatts, double factor) {
        double ceiling = CEILING + Math.sqrt(noise.variance());
        while (!entries.isEmpty() && entries.getFirst().time() <= now - SECONDS) {
            entries.removeFirst();
        }
        double seconds = 0;
        double metered = 0;
        double expected = 0;
        double budgeted = 0;
        for (Entry entry : entries) {
            seconds += entry.seconds();
            metered += entry.seconds() * entry.meteredWatts();
            expected += entry.seconds() * entry.modelledWatts() * factor;
            budgeted += entry.seconds() * (budgetWatts - entry.idleWatts());
        }
        if (!(metered > 0 && budgeted > 0)) {
            return Double.POSITIVE_INFINITY;
        }
        // What was spent above the ceiling is taken from the next frames.
        double overspent = Math.max(0, metered / budgeted - ceiling) * Math.min(1, seconds);
        return Math.max(LEAST_ALLOWANCE, (ceiling - overspent) * expected / metered);
    }
}
