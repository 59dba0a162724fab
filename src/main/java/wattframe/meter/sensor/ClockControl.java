package wattframe.meter.sensor;

import java.util.List;
import wattframe.meter.MeterFailure;

/** One card's clocks. Any call may block, and throws {@link MeterFailure} with the cause if it fails. */
public interface ClockControl extends AutoCloseable {
    /** In this mode a driver chooses freely. */
    String AUTOMATIC = "auto";

    /** Returns the meter's name, a space, and what tells this card from others, even after a restart. */
    String card();

    List<ClockPair> supported();

    ClockPair current();

    /** Returns how the driver chooses clocks now, in a word that {@link #release} takes. */
    default String mode() {
        return AUTOMATIC;
    }

    /** Lasts until it is released, even if the process dies. */
    void lock(ClockPair clocks);

    /** Hands the choice back to the driver. It needs the same rights as a lock, even where there is none. */
    void release(String mode);

    @Override
    default void close() {}

    static MeterFailure absent() {
        return new MeterFailure("clocks can be set only with the meters nvml, amdgpu (on Linux) and simulated");
    }
}
