package wattframe.governor;

import java.util.List;

/**
 * Tells how much slower than usual a device is running, from the time that it takes over a known amount of work. A
 * meter that works from time reads that much higher, which says nothing of the model.
 */
final class Slowness {
    /** A slowness that lasts about this long becomes the usual. */
    private static final double MEMORY_SECONDS = 60;
    /** A greater ratio is more likely a stall in the timed work itself. */
    private static final double MOST = 1.5;

    private final List<Double> workByLevel;
    private double usual;
    private double seconds;

    /** See {@link wattframe.frame.HeldEffect#fixedWork}. With no amounts, every frame is taken as usual. */
    Slowness(List<Double> workByLevel) {
        this.workByLevel = workByLevel;
    }

    /** Learns from one frame at a held level, and returns its time over the usual. */
    double of(double fixedWorkSeconds, double level, double frameSeconds) {
        if (workByLevel.isEmpty() || !(fixedWorkSeconds > 0 && Double.isFinite(fixedWorkSeconds))) {
            return 1;
        }
        // The work follows an area, whose side is what changes evenly between two levels.
        double better = Math.sqrt(workByLevel.get((int) level));
        double side = better + level % 1 * (Math.sqrt(workByLevel.get((int) Math.ceil(level))) - better);
        double time = fixedWorkSeconds / (side * side);
        seconds = Math.min(MEMORY_SECONDS, seconds + frameSeconds);
        usual += (time - usual) * frameSeconds / seconds;
        return Math.max(1 / MOST, Math.min(MOST, time / usual));
    }
}
