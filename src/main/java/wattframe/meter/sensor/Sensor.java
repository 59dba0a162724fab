package wattframe.meter.sensor;

import org.jspecify.annotations.Nullable;

/** Hardware that reports power. A read may block, so only {@link SensorMeter}'s thread makes one. */
public interface Sensor extends AutoCloseable {
    /** It may ask the driver, so it is not for every read. */
    Datasheet datasheet();

    /**
     * Returns null while an energy counter has not yet run for a whole window.
     *
     * @param seconds the real time, from any fixed origin
     * @throws wattframe.meter.MeterFailure if this read failed; the next may not
     */
    @Nullable
    Sample read(double seconds);

    /** The clocks are not polled, since every field read can cost the GPU a stall. */
    default Clocks clocks() {
        return Clocks.UNKNOWN;
    }

    /** See {@link wattframe.meter.PowerMeter#clockShare}. */
    default double clockShare() {
        return Double.NaN;
    }

    /** Works as {@link wattframe.meter.PowerMeter#openClocks} does. The handle may outlive the sensor. */
    default ClockControl openClocks() {
        throw ClockControl.absent();
    }

    @Override
    default void close() {}
}
