package wattframe.meter.sensor;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import wattframe.frame.PowerReading;
import wattframe.frame.WattKind;
import wattframe.io.Decimal;
import wattframe.meter.MeterFailure;

/**
 * Reads a sensor and judges its answers. One thread calls {@link #read} and another {@link #take}; neither waits for
 * the other. Time is an argument, in real seconds.
 */
final class SensorWatch {
    // Reads fail for a moment when a GPU resets or wakes.
    private static final double GRACE_SECONDS = 1;
    private static final double HUNG_SECONDS = 3;

    // This is longer than the window of any energy counter.
    private static final double SILENT_SECONDS = 4;

    private final Sensor sensor;

    private final AtomicReference<@Nullable PowerReading> unread = new AtomicReference<>();
    private volatile double readingSinceSeconds = Double.POSITIVE_INFINITY;
    private volatile @Nullable MeterFailure failure;
    private Datasheet datasheet;
    private StuckCheck stuckCheck;
    private double faultySinceSeconds = Double.POSITIVE_INFINITY;
    private double silentSinceSeconds = Double.POSITIVE_INFINITY;

    SensorWatch(Sensor sensor) {
        this.sensor = sensor;
        datasheet = sensor.datasheet();
        stuckCheck = new StuckCheck(datasheet.subject().stuckAfterSeconds);
    }

    void read(double seconds, double busyShare) {
        if (failure != null) {
            return;
        }
        readingSinceSeconds = seconds;
        try {
            Sample sample = sensor.read(seconds);
            if (sample != null) {
                check(sample.watts(), seconds, busyShare);
                unread.set(new PowerReading(seconds, sample.watts(), sample.windowSeconds(), WattKind.MEASURED));
                faultySinceSeconds = Double.POSITIVE_INFINITY;
                silentSinceSeconds = Double.POSITIVE_INFINITY;
            } else {
                silentSinceSeconds = Math.min(silentSinceSeconds, seconds);
                if (seconds - silentSinceSeconds > SILENT_SECONDS) {
                    throw new MeterFailure("the sensor gives no readings");
                }
            }
        } catch (RuntimeException fault) {
            faultySinceSeconds = Math.min(faultySinceSeconds, seconds);
            if (seconds - faultySinceSeconds >= GRACE_SECONDS) {
                giveUp(fault);
            }
        } finally {
            readingSinceSeconds = Double.POSITIVE_INFINITY;
        }
    }

    /** Says that there were no reads for a while, so that the time is not held against the sensor. */
    void resume() {
        stuckCheck = new StuckCheck(datasheet.subject().stuckAfterSeconds);
        faultySinceSeconds = Double.POSITIVE_INFINITY;
        silentSinceSeconds = Double.POSITIVE_INFINITY;
    }

    void giveUp(Throwable cause) {
        failure = cause instanceof MeterFailure known ? known : new MeterFailure(cause.toString(), cause);
    }

    /** Returns the newest reading not yet taken, moved to the clock on which this moment is {@code now}. */
    @Nullable
    PowerReading take(double seconds, double now) {
        if (seconds - readingSinceSeconds > HUNG_SECONDS) {
            failure = new MeterFailure(Decimal.format("the sensor has not answered for %.0f s", HUNG_SECONDS));
        }
        MeterFailure known = failure;
        if (known != null) {
            throw known;
        }
        PowerReading reading = unread.getAndSet(null);
        if (reading == null) {
            return null;
        }
        double ageSeconds = Math.max(0, seconds - reading.time());
        return new PowerReading(now - ageSeconds, reading.watts(), reading.windowSeconds(), reading.kind());
    }

    private void check(double watts, double seconds, double busyShare) {
        if (!datasheet.isPlausible(watts)) {
            // The power limit may have been raised.
            datasheet = sensor.datasheet();
        }
        if (!datasheet.isPlausible(watts)) {
            throw new MeterFailure(Decimal.format("the sensor claims %.1f W, which cannot be true", watts));
        }
        if (stuckCheck.isStuck(seconds, watts, busyShare)) {
            throw new MeterFailure(Decimal.format("the sensor is stuck at a claimed %.1f W", watts));
        }
    }
}
