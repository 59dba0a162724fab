package wattframe.governor;

/** The share of the ticks at which frames are drawn. It falls only as far as the budget needs and the goal allows. */
final class FrameRate {
    private double share = 1;
    private boolean isEnough = true;

    double share() {
        return share;
    }

    boolean isLowered() {
        return share < 1;
    }

    /** Tells whether the share keeps within the budget. */
    boolean isEnough() {
        return isEnough;
    }

    /** Returns the share that was really drawn over the ticks since the last decision, in whole frames. */
    double shareOver(double ticks) {
        return isLowered() && ticks > 0 ? Math.min(1, Math.max(1, Math.floor(ticks * share)) / ticks) : 1;
    }

    /** The net watts are those of frames at every tick, or zero if there is a cheaper setting to take first. */
    void fit(Forecast forecast, Goal goal, double netWatts) {
        double resting = forecast.idleWatts(0);
        double wanted = netWatts > 0 ? (goal.budgetWatts() - resting) / (forecast.idleWatts() - resting + netWatts) : 1;
        share = Math.min(1, Math.max(wanted, goal.minFramesPerSecond() / forecast.framesPerSecond()));
        isEnough = share <= wanted;
    }
}
