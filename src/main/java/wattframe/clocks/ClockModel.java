package wattframe.clocks;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.learn.network.OnnxSession;
import wattframe.meter.sensor.ClockPair;

/** A profile applied to one card: which clocks the network prefers, and what they would save. */
final class ClockModel implements AutoCloseable {
    final List<ClockPair> supported;
    final ClockRange range;
    private final ClockProfile profile;
    private final boolean isBorrowed;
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
        this.supported = supported;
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

    Load load(double busyShare, ClockPair clocks) {
        Load load = Load.of(busyShare, clocks, range.top());
        return isBorrowed ? load : load.withMemoryAtMost(profile.memoryToCore());
    }

    /** With no clocks given, the driver chooses them. */
    double watts(Load load, @Nullable ClockPair clocks) {
        return clocks == null
                ? profile.wattsUnderDriver(load.core())
                : profile.wattsLocked(load.core() * range.top().coreMhz() / clocks.coreMhz(), clocks, range.top());
    }

    @Override
    public void close() {
        network.close();
    }
}
