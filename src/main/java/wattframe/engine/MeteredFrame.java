package wattframe.engine;

import org.jspecify.annotations.Nullable;
import wattframe.frame.FrameStats;
import wattframe.frame.PowerReading;
import wattframe.meter.DrawnFrame;
import wattframe.meter.FrameCost;

/**
 * One frame as the meter saw it. If a display is counted, the reading and the watts include it.
 *
 * @param cost on the device that the meter stands for
 * @param reading the reading that arrived with it, if one did
 * @param watts the newest reading's; NaN before the first, and once the meter has failed
 * @param displayWatts modelled; NaN if no display is counted
 */
public record MeteredFrame(
        DrawnFrame drawn, FrameCost cost, @Nullable PowerReading reading, double watts, double displayWatts) {
    public FrameStats stats() {
        return drawn.stats();
    }

    MeteredFrame withoutReading() {
        return new MeteredFrame(drawn, cost, null, Double.NaN, displayWatts);
    }
}
