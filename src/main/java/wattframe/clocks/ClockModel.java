package wattframe.clocks;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.learn.network.OnnxSession;
import wattframe.meter.sensor.ClockPair;

/** A profile applied to one card: which clocks the network prefers, and what they would save. */
final class ClockModel implements AutoCloseable {
    /** Finer steps than these save nothing that a meter can show. */
    private static final int CORE_CLOCKS = 40;

    private static final int MEMORY_CLOCKS = 6;

    final ClockRange range;
    final boolean isBorrowed;
    /** Each memory clock has a list of its pairs, by rising core clock. */
    final Collection<List<ClockPair>> byMemory;

    private final ClockProfile profile;
    private final OnnxSession network;
    private final float[] core = new float[1];
    private final float[] memory = new float[1];

    /**
     * Throws {@link IllegalArgumentException} if the profile's network is not one.
     *
     * @param isBorrowed whether the profile is of another device, and is only scaled to this one's clocks
     */
    ClockModel(ClockProfile profile, boolean isBorrowed, List<ClockPair> supported) {
        this.profile = profile;
        this.isBorrowed = isBorrowed;
        byMemory = ClockSweep.spread(supported, CORE_CLOCKS, MEMORY_CLOCKS).stream()
                .sorted(Grid.RISING)
                .collect(Collectors.groupingBy(ClockPair::memoryMhz))
                .values();
        range = ClockRange.of(supported);
        network = new OnnxSession(profile.onnx(), 1, Measurement.FEATURES, ClockTraining.OUTPUTS);
    }

    String wattKind() {
        return profile.wattKind();
    }

    /**
     * Returns clocks that are not yet snapped to the card's. If the network yields no number, they are the top ones.
     */
    ClockPair preferredClocks(Measurement seen) {
        // Instructions a cycle grow with the width of a chip, so another chip's network can make nothing of them.
        Measurement shown = isBorrowed ? seen.withIpc(profile.typicalIpc()) : seen;
        network.run(shown.features(range.top()), core, memory);
        if (!Float.isFinite(core[0] + memory[0])) {
            return range.top();
        }
        return new ClockPair(
                Math.round(core[0] * range.top().coreMhz() / profile.top().coreMhz()),
                Math.round(memory[0] * range.top().memoryMhz() / profile.top().memoryMhz()));
    }

    /** Returns the pairs at which a load takes no more than a share of its interval. */
    Stream<ClockPair> safe(Load load, double share) {
        return byMemory.stream().flatMap(List::stream).filter(clocks -> busyShare(load, clocks) <= share);
    }

    double busyShare(Load load, ClockPair clocks) {
        return load.busyShareAt(clocks, range.top());
    }

    /** Where nothing may be probed, the card's own sweep tells how much of a load can be the memory's. */
    Load tighten(Load load) {
        return isBorrowed ? load : load.withMemoryAtMost(profile.memoryToCore());
    }

    /** With no clocks given, the driver chooses them. */
    double watts(Load load, @Nullable ClockPair clocks) {
        return clocks == null
                ? profile.wattsUnderDriver(load.core())
                : profile.wattsLocked(busyShare(load, clocks), clocks, range.top());
    }

    @Override
    public void close() {
        network.close();
    }
}
