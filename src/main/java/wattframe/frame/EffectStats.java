package wattframe.frame;

/**
 * One effect's part in a frame.
 *
 * @param drawn what it really drew
 * @param demand what it would draw for the same view at the best setting. Every candidate's counts derive from this,
 *     because an effect that is off draws nothing and would otherwise look free.
 * @param area the share of the picture on which it shows, from 0 to 1
 * @param errorHints for each level below the best, any cheap figure that grows with the error that the level would
 *     bring to this view; empty if the engine has none
 */
public record EffectStats(Counts drawn, Counts demand, double area, double[] errorHints) {
    private static final double[] NO_HINTS = {};

    /** Makes statistics without hints, for which the area then stands in. */
    public EffectStats(Counts drawn, Counts demand, double area) {
        this(drawn, demand, area, NO_HINTS);
    }

    boolean isSound() {
        return drawn.isSound() && demand.isSound() && Counts.isAmount(area) && Counts.areAmounts(errorHints);
    }
}
