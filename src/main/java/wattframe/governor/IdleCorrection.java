package wattframe.governor;

/**
 * Finds that idle was measured too high, as it is while a card holds its clocks or another program is busy. Readings
 * above idle cannot show that, since a wrong model explains them as well. A second of readings below it can.
 */
final class IdleCorrection {
    private static final double SECONDS = 1;

    /** Idle never rises again, so one stray reading must not lower it, however long it stands for. */
    private static final int LEAST_READINGS = 3;

    /** Every reading must be this far below idle, which is more than a sensor's noise. */
    private static final double MARGIN = 0.03;

    /** The model may be far out, so no more than this share of a reading is put down to the frames. */
    private static final double MOST_NET_SHARE = 0.5;

    private int readings;
    private double seconds;
    private double meteredJoules;
    private double idleJoules;
    private double modelledJoules;

    /** Returns the watts by which idle is too high, if this reading ends a second that shows it, and otherwise zero. */
    double add(double readingSeconds, double meteredWatts, double idleWatts, double modelledNetWatts) {
        readings++;
        seconds += readingSeconds;
        meteredJoules += readingSeconds * meteredWatts;
        idleJoules += readingSeconds * idleWatts;
        modelledJoules += readingSeconds * modelledNetWatts;
        boolean isBelow = meteredWatts > 0 && meteredWatts < (1 - MARGIN) * idleWatts;
        if (isBelow && (seconds < SECONDS || readings < LEAST_READINGS)) {
            return 0;
        }
        double netJoules = Math.min(modelledJoules, MOST_NET_SHARE * meteredJoules);
        double excessWatts = isBelow ? (idleJoules - meteredJoules + netJoules) / seconds : 0;
        readings = 0;
        seconds = 0;
        meteredJoules = 0;
        idleJoules = 0;
        modelledJoules = 0;
        return excessWatts;
    }
}
