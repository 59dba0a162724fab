package wattframe.governor;

import org.jspecify.annotations.Nullable;
import wattframe.frame.HeldEffect;

/**
 * Tells how much slower than usual a device is running, from the time that it takes over a known amount of work. A
 * meter that works from time reads that much higher, which says nothing of the model.
 */
final class Slowness {
    /** A slowness that lasts about this long becomes the usual. */
    private static final double MEMORY_SECONDS = 60;
    /** A greater ratio is more likely a stall in the timed work itself. */
    private static final double MOST = 1.5;

    private final @Nullable HeldEffect held;
    private double usual;
    private double seconds;

    /** Without {@link HeldEffect#fixedWork}, every frame is taken as usual. */
    Slowness(@Nullable HeldEffect held) {
        this.held = held;
    }

    /** Learns from one frame, and returns its time over the usual. */
    double of(double fixedWorkSeconds, Mix drawn, double frameSeconds) {
        if (held == null) {
            return 1;
        }
        // The work follows an area, whose side is what changes evenly between two levels.
        double better = Math.sqrt(held.fixedWorkAt(drawn.better()));
        double side = better + drawn.heldLevel() % 1 * (Math.sqrt(held.fixedWorkAt(drawn.worse())) - better);
        double time = fixedWorkSeconds / (side * side);
        if (!(time > 0 && Double.isFinite(time))) {
            return 1;
        }
        seconds = Math.min(MEMORY_SECONDS, seconds + frameSeconds);
        usual += (time - usual) * frameSeconds / seconds;
        return Math.max(1 / MOST, Math.min(MOST, time / usual));
    }
}
