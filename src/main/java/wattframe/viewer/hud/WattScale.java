package wattframe.viewer.hud;

/** The ends of a bar of watts, which stay as they are for a whole run. */
public record WattScale(double low, double high) {
    /** Other views cost more than the one that the scale is made for. */
    private static final double HEADROOM = 1.2;

    private static final double LEAST_SPAN_WATTS = 0.001;

    /** Returns a scale in whole steps from resting power to beyond the best setting's. */
    public static WattScale spanning(double restingWatts, double bestWatts) {
        double span = HEADROOM * (bestWatts - restingWatts);
        span = span > LEAST_SPAN_WATTS ? span : LEAST_SPAN_WATTS;
        double step = Math.pow(10, Math.floor(Math.log10(span / 6)));
        return new WattScale(step * Math.floor(restingWatts / step), step * Math.ceil((restingWatts + span) / step));
    }

    /** Watts that are off the scale give a share outside 0 to 1. */
    public double shareOf(double watts) {
        return (watts - low) / (high - low);
    }

    public double wattsAt(double share) {
        return low + share * (high - low);
    }
}
