package wattframe.frame;

/**
 * All that a meter reads, idle power included.
 *
 * @param time when it was read, in seconds on the governor's clock
 * @param windowSeconds how far back the value averages, above zero; a slow sensor tells of frames that are long gone
 * @param fixedWorkSeconds for a meter that works one frame's watts out from its time: how long that frame took over
 *     some work that depends on nothing but a held effect's level, which shows the device's passing slowness. Else NaN
 */
public record PowerReading(double time, double watts, double windowSeconds, WattKind kind, double fixedWorkSeconds) {
    /** Makes the reading of a meter that needs no timing beside it. */
    public PowerReading(double time, double watts, double windowSeconds, WattKind kind) {
        this(time, watts, windowSeconds, kind, Double.NaN);
    }
}
