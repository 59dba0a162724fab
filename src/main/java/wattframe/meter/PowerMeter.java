package wattframe.meter;

import org.jspecify.annotations.Nullable;
import wattframe.frame.PowerReading;
import wattframe.frame.WattKind;
import wattframe.meter.sensor.ClockControl;

/** A source of watts. Its methods are called on the render thread, and must return at once. */
public interface PowerMeter extends AutoCloseable {
    String name();

    WattKind kind();

    /** Returns what the figure includes and how far to trust it, in a few words. */
    String description();

    /** Returns whether it watches the real world, so that frames must be paced in real time for it to mean anything. */
    boolean needsRealTime();

    /** Returns whether each reading is of exactly one frame, and in proportion to the frame rate. */
    default boolean readsEachFrame() {
        return false;
    }

    /** Returns whether all that it reads is the frames' own, so that even idle power falls with the frame rate. */
    default boolean countsFramesAlone() {
        return readsEachFrame();
    }

    /** Returns mains or battery, and the power limit, as they are now. It may block, so frames do not call it. */
    default String conditions() {
        return "";
    }

    /** Returns a bound on what it can read, however much is asked of the device. */
    default double mostWatts() {
        return Double.POSITIVE_INFINITY;
    }

    /**
     * Returns the core clock as a share of its highest, or NaN unless this is a card that keeps its clocks up after
     * heavy work and tells of them. The answer may be as old as the call before.
     */
    default double clockShare() {
        return Double.NaN;
    }

    /** Tells whether its readings already include the machine's own display. */
    default boolean coversDisplay() {
        return name().equals(Sensors.BATTERY);
    }

    /**
     * Returns a handle on the clocks of the GPU that it measures, for the caller to close. Opening it changes nothing.
     *
     * @throws MeterFailure if there is none
     */
    default ClockControl openClocks() {
        throw ClockControl.absent();
    }

    /** Takes note of every frame, and returns the frame's cost on the device that this meter stands for. */
    default FrameCost account(DrawnFrame frame) {
        return frame.cost();
    }

    /**
     * Returns the reading that has arrived since the last call, stamped on the caller's clock, or null if there is
     * none.
     *
     * @throws MeterFailure if the meter has stopped working
     */
    @Nullable
    PowerReading poll(double now);

    @Override
    default void close() {}
}
