package wattframe.meter;

import java.util.List;
import java.util.stream.DoubleStream;
import wattframe.meter.sensor.ClockPair;

/**
 * The simulated GPU's clocks and power: P = C·f·V² + static. The constants are set to give, within 3 W, the power of an
 * RTX 4060 Ti that draws one game at 30 fps in four sizes, in bc17ef71's FrameView measurements.
 */
final class SimulatedClocks {
    static final double TOP_MHZ = 2760;
    private static final double LOWEST_MHZ = 210;
    private static final double STEP_MHZ = 75;
    /** With time to spare, the driver picks the clock that keeps the GPU about this busy. */
    private static final double TARGET_LOAD = 0.4;

    private static final double WATTS_PER_MHZ_VOLT_SQUARED = 0.042;
    private static final double[] MHZ = {LOWEST_MHZ, 1119, 1671, 2650, TOP_MHZ};
    private static final double[] VOLTS = {0.87, 0.87, 0.88, 1.05, 1.08};
    // This is mostly the memory's, whose clock follows the core's.
    private static final double[] STATIC_WATTS = {12, 19.4, 25.4, 25.4, 25.4};

    private static final double[] DRIVERS_MEMORY_MHZ = {810, 5001, 9001, 9001, 9001};
    private static final int TOP_MEMORY_MHZ = 9001;

    private SimulatedClocks() {}

    static List<ClockPair> supported() {
        return DoubleStream.of(DRIVERS_MEMORY_MHZ)
                .distinct()
                .boxed()
                .flatMap(memory -> DoubleStream.iterate(LOWEST_MHZ, core -> core <= TOP_MHZ, core -> core + STEP_MHZ)
                        .mapToObj(core -> new ClockPair((int) core, memory.intValue())))
                .toList();
    }

    /** Its memory clock is a mean over time, since a driver hops between the few that there are. */
    static ClockPair driversPair(double megahertz) {
        return new ClockPair((int) megahertz, (int) at(megahertz, MHZ, DRIVERS_MEMORY_MHZ));
    }

    /**
     * Returns the core cycles a second that do work, in millions. The driver's own memory clock never holds the core
     * up.
     */
    static double usefulMegahertz(ClockPair clocks, double memoryShare) {
        return Math.min(clocks.coreMhz(), TOP_MHZ * clocks.memoryMhz() / TOP_MEMORY_MHZ / memoryShare);
    }

    static double clockFor(double megacyclesPerSecond) {
        double steps = Math.ceil(Math.max(0, megacyclesPerSecond / TARGET_LOAD - LOWEST_MHZ) / STEP_MHZ);
        return Math.min(TOP_MHZ, LOWEST_MHZ + steps * STEP_MHZ);
    }

    /** Returns the highest clock, up to the wanted one, at which a load keeps within a power limit. */
    static double limited(double wantedMegahertz, double megacyclesPerSecond, double limitWatts) {
        double megahertz = wantedMegahertz;
        while (megahertz > LOWEST_MHZ && watts(megahertz, Math.min(1, megacyclesPerSecond / megahertz)) > limitWatts) {
            megahertz -= STEP_MHZ;
        }
        return megahertz;
    }

    static double watts(double megahertz, double busyShare) {
        return switchingWatts(megahertz, busyShare) + at(megahertz, MHZ, STATIC_WATTS);
    }

    static double watts(ClockPair locked, double busyShare) {
        return switchingWatts(locked.coreMhz(), busyShare) + at(locked.memoryMhz(), DRIVERS_MEMORY_MHZ, STATIC_WATTS);
    }

    private static double switchingWatts(double megahertz, double busyShare) {
        double volts = at(megahertz, MHZ, VOLTS);
        return WATTS_PER_MHZ_VOLT_SQUARED * busyShare * megahertz * volts * volts;
    }

    private static double at(double megahertz, double[] knots, double[] values) {
        int i = 0;
        while (i < knots.length - 2 && megahertz > knots[i + 1]) {
            i++;
        }
        return values[i] + (values[i + 1] - values[i]) * (megahertz - knots[i]) / (knots[i + 1] - knots[i]);
    }
}
