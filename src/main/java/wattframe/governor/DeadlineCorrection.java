package wattframe.governor;

/**
 * Learns from frame times how wrong the predicted busy share is. A GPU with time to spare lowers its clock, so a
 * measured share is only an upper bound on the share at full speed, until it nears the deadline.
 */
final class DeadlineCorrection {
    /** Above this, a device is at full speed. */
    private static final double SATURATED = 0.8;

    private static final double SECONDS_TO_LEARN = 0.7;
    // One stalled frame is no reason to drop.
    private static final double MAX_SURPRISE = 0.5;
    private static final double MAX_WEIGHT = 0.25;

    private double factor = 1;

    double factor() {
        return factor;
    }

    void learn(double measuredShare, double predictedShare, double seconds) {
        double innovation = measuredShare / (factor * predictedShare) - 1;
        if (Double.isFinite(innovation) && measuredShare > 0 && (innovation < 0 || measuredShare > SATURATED)) {
            factor *= 1 + Math.min(MAX_WEIGHT, seconds / SECONDS_TO_LEARN) * Math.min(MAX_SURPRISE, innovation);
        }
    }
}
