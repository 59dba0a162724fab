package wattframe.meter.sensor;

import org.jspecify.annotations.Nullable;

/**
 * What to expect of a sensor.
 *
 * @param description what its figure includes
 * @param limitWatts the power limit that the driver enforces, if it names one
 */
public record Datasheet(
        String description, Subject subject, @Nullable Double limitWatts) {
    private static final double BEYOND_ANY_DEVICE_WATTS = 2000;
    // A limit binds the mean; an instant reading overshoots it.
    private static final double OVERSHOOT = 2;

    /** What a sensor is attached to. */
    public enum Subject {
        CARD(0.05, 10, 0.1),
        /** A power domain is a part of a processor, which can be switched off altogether. */
        POWER_DOMAIN(0.05, 10, 0),
        /** Each read of this one takes several milliseconds of a core. */
        SLOW_POWER_DOMAIN(0.13, 10, 0),
        /** A battery is slow to ask, and some firmware refreshes it only once a minute. */
        BATTERY(0.5, 90, 0.1);

        final double pollSeconds;
        final double stuckAfterSeconds;
        final double leastWatts;

        Subject(double pollSeconds, double stuckAfterSeconds, double leastWatts) {
            this.pollSeconds = pollSeconds;
            this.stuckAfterSeconds = stuckAfterSeconds;
            this.leastWatts = leastWatts;
        }
    }

    boolean isPlausible(double watts) {
        return watts >= subject.leastWatts
                && watts <= (limitWatts == null ? BEYOND_ANY_DEVICE_WATTS : OVERSHOOT * limitWatts);
    }
}
