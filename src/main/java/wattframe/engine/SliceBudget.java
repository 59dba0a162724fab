package wattframe.engine;

/**
 * Decides how many slices of a frame may be drawn at each tick. They are spread evenly, by their predicted energy, and
 * held back whenever the meter's last second leaves no room for them.
 */
final class SliceBudget {
    /** This share of the budget above the base may be used, which leaves the rest for a meter's noise. */
    private static final double CEILING = 0.95;
    // Slices differ in cost, so there must be room for so many times a tick's prediction, and for a few slices more.
    private static final double SAFETY_FACTOR = 3;
    private static final double RESERVED_SLICES = 6;

    /** The prediction takes caches to be full, and a slice that fills a shadow map can cost this many times it. */
    private static final double CACHE_SAFETY_FACTOR = 16;

    private final Refiner.Power power;
    private final SlidingMean lastSecond;
    private final double tickSeconds;
    private final double sliceJoules;
    private double creditSlices;
    private double cacheFactor = 1;

    /** The mean is of the frames before, and goes on from them. */
    SliceBudget(Refiner.Power power, SlidingMean lastSecond, double tickSeconds, double slicesPerSecondAtMax) {
        this.power = power;
        this.lastSecond = lastSecond;
        this.tickSeconds = tickSeconds;
        sliceJoules = Math.max(Double.MIN_NORMAL, power.maxWatts() - power.baseWatts()) / slicesPerSecondAtMax;
    }

    int slicesAllowed(boolean fillsCaches) {
        double steadyWatts = Math.min(power.drawnWatts(), power.budgetWatts()) - power.baseWatts();
        creditSlices = creditSlices % 1 + Math.max(0, steadyWatts) * tickSeconds / sliceJoules;
        double earlierSeconds = Math.max(0, 1 - tickSeconds);
        double earlierWatts = lastSecond.over(earlierSeconds) - power.baseWatts();
        double slicesInEmptySecond =
                CEILING * (power.budgetWatts() - power.baseWatts()) / sliceJoules - RESERVED_SLICES;
        double room = slicesInEmptySecond - (earlierWatts > 0 ? earlierWatts * earlierSeconds / sliceJoules : 0);
        // A second that is mostly empty must always have room, or a small budget would never start.
        cacheFactor = fillsCaches ? Math.min(CACHE_SAFETY_FACTOR, slicesInEmptySecond / 2) : 1;
        return (int) Math.max(0, Math.min(creditSlices, room / Math.max(SAFETY_FACTOR, cacheFactor)));
    }

    /** The slices are those that the meter may not have read yet. Their prediction counts if it is the higher. */
    void spent(double seconds, int unreadSlices, double meteredWatts) {
        double predictedWatts = power.baseWatts() + unreadSlices * cacheFactor * sliceJoules / seconds;
        lastSecond.add(seconds, meteredWatts > predictedWatts ? meteredWatts : predictedWatts);
    }
}
