package wattframe.meter.nvml;

import java.util.function.DoubleSupplier;
import wattframe.meter.MeterFailure;

/**
 * The ways to ask NVML for power. The windows are those measured by Yang, Adámek and Armour (arXiv 2312.02741), plus
 * the 0.1 s for which the driver keeps a value.
 */
enum PowerSource {
    INSTANT("its instant reading", 0.2),
    /** This is the plain reading, on cards from before it became a mean. */
    EARLY_USAGE("its power reading", 0.2),
    ENERGY_COUNTER("its energy counter", 1),
    MEAN_USAGE("its one-second mean", 1.1);

    final String label;
    final double windowSeconds;

    PowerSource(String label, double windowSeconds) {
        this.label = label;
        this.windowSeconds = windowSeconds;
    }

    /** Returns the quickest source that samples all of the time. */
    static PowerSource bestFor(NvmlCard card) {
        int architecture = card.architecture();
        // The A100 (the one Ampere with no mean) and the H100 watch 25 ms in each 100, which beats against frames.
        boolean blinks =
                architecture == NvmlCard.HOPPER || (architecture == NvmlCard.AMPERE && !works(card::averageWatts));
        if (!blinks && works(card::instantWatts)) {
            return INSTANT;
        }
        if (architecture >= NvmlCard.KEPLER && architecture < NvmlCard.AMPERE && works(card::usageWatts)) {
            return EARLY_USAGE;
        }
        return works(card::totalJoules) ? ENERGY_COUNTER : MEAN_USAGE;
    }

    private static boolean works(DoubleSupplier query) {
        try {
            return query.getAsDouble() > 0;
        } catch (MeterFailure unsupported) {
            return false;
        }
    }
}
