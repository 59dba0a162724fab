package wattframe.governor;

/** How much of a budget to aim at: less while the power model is in doubt, and less still at a cautious start. */
final class Headroom {
    /** It aims this far under the goal, and further by this many standard deviations of its own prediction. */
    private static final double LEAST = 0.005;

    private static final double PER_DEVIATION = 0.8;
    /** This is about a model's own error, and stands for the deviation when a cautious start finds no meter. */
    private static final double UNMETERED_DEVIATION = 0.05;
    /** A cautious start aims at this share of the budget until a reading comes, which a slow sensor may delay. */
    private static final double FIRST_AIM = 0.3;
    /** It waits no longer than this for one, and takes as long to believe that the device is cheaper than modelled. */
    private static final double START_SECONDS = 4;

    private final PowerCorrection power;
    private final boolean startsCautiously;

    Headroom(PowerCorrection power, boolean startsCautiously) {
        this.power = power;
        this.startsCautiously = startsCautiously;
    }

    /** Returns the share of the goal that whole levels must keep within. */
    double aim(Goal goal) {
        double deviation =
                Double.isNaN(power.uncertainty()) ? startsCautiously ? UNMETERED_DEVIATION : 0 : power.uncertainty();
        return Math.exp(-LEAST - (goal.limitsError() ? LEAST : PER_DEVIATION * deviation));
    }

    /** Returns what to multiply that by for a held effect, so many seconds into the run. */
    double caution(double seconds) {
        if (!startsCautiously || seconds >= START_SECONDS) {
            return 1;
        }
        return Double.isNaN(power.uncertainty())
                ? FIRST_AIM
                : Math.pow(Math.min(1, power.overallFactor()), 1 - seconds / START_SECONDS);
    }
}
