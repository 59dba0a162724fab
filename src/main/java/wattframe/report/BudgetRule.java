package wattframe.report;

/** When a second is over its budget. The summary's figures and the page's marks both go by this. */
public final class BudgetRule {
    private static final double TOLERANCE = 0.05;
    /** A frame's time is a tick over the rate, and must not fall short of a whole second by rounding. */
    private static final double ROUNDING = 1e-9;

    private BudgetRule() {}

    /** Returns the most that a second's mean may be. */
    public static double limitWatts(double budgetWatts, double idleWatts) {
        return budgetWatts + TOLERANCE * Math.max(0, budgetWatts - idleWatts);
    }

    /** Tells whether a run's last window is so short that it counts as part of the one before, and not by itself. */
    public static boolean joinsPrevious(WeightedMean last, WeightedMean previous) {
        return 2 * last.weight() < previous.weight();
    }

    public static long windowOf(double time, double windowSeconds) {
        return (long) Math.floor((time + ROUNDING) / windowSeconds);
    }
}
