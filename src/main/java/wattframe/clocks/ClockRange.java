package wattframe.clocks;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.function.Function;
import wattframe.meter.sensor.ClockPair;

/** The span of a grid's clocks. A level runs from 0 at a clock's lowest to 1 at its highest. */
record ClockRange(ClockPair lowest, ClockPair top) {
    static ClockRange of(Collection<ClockPair> pairs) {
        IntSummaryStatistics core = pairs.stream().mapToInt(ClockPair::coreMhz).summaryStatistics();
        IntSummaryStatistics memory =
                pairs.stream().mapToInt(ClockPair::memoryMhz).summaryStatistics();
        return new ClockRange(
                new ClockPair(core.getMin(), memory.getMin()), new ClockPair(core.getMax(), memory.getMax()));
    }

    int coreSpan() {
        return top.coreMhz() - lowest.coreMhz();
    }

    int memorySpan() {
        return top.memoryMhz() - lowest.memoryMhz();
    }

    /** Returns the core's level, then the memory's. */
    double[] levels(ClockPair clocks) {
        return new double[] {
            1 - (double) (top.coreMhz() - clocks.coreMhz()) / Math.max(1, coreSpan()),
            1 - (double) (top.memoryMhz() - clocks.memoryMhz()) / Math.max(1, memorySpan())
        };
    }

    ClockPair at(double[] levels) {
        return new ClockPair((int) Math.round(lowest.coreMhz() + levels[0] * coreSpan()), (int)
                Math.round(lowest.memoryMhz() + levels[1] * memorySpan()));
    }

    <T> T nearest(ClockPair preferredClocks, Collection<T> choices, Function<T, ClockPair> clocksOf) {
        double[] preferred = levels(preferredClocks);
        return Collections.min(choices, Comparator.comparingDouble(choice -> {
            double[] levels = levels(clocksOf.apply(choice));
            return Math.hypot(levels[0] - preferred[0], levels[1] - preferred[1]);
        }));
    }
}
