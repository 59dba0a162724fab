package wattframe.meter.sensor;

import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wattframe.frame.PowerReading;
import wattframe.frame.WattKind;
import wattframe.io.Decimal;
import wattframe.meter.DrawnFrame;
import wattframe.meter.FrameCost;
import wattframe.meter.MeterFailure;
import wattframe.meter.PowerMeter;
import wattframe.task.AwakeClock;

/**
 * Polls a sensor on a thread of its own, so that a slow or hung driver call never holds up a frame. The thread stops
 * while nobody takes its readings, because each read keeps a laptop's card from going to sleep.
 */
public final class SensorMeter implements PowerMeter {
    private static final double FIRST_READING_SECONDS = 5;
    private static final long CLOSING_MILLIS = 500;
    private static final double UNWANTED_AFTER_SECONDS = 1;

    private final String name;
    private final Supplier<String> supply;
    private final Datasheet atStart;
    private final Sensor sensor;
    private final SensorWatch watch;
    private final Thread poller;
    private final DoubleSupplier suspensions = AwakeClock.SYSTEM.suspensions();
    private volatile double busyShare;
    private volatile boolean closed;
    private volatile double wantedUntilSeconds = Double.POSITIVE_INFINITY;
    private volatile boolean isClockWanted;
    private volatile double clockShare = Double.NaN;
    private double frameSeconds;

    private SensorMeter(String name, Sensor sensor, Supplier<String> supply) {
        this.name = name;
        this.sensor = sensor;
        this.supply = supply;
        atStart = sensor.datasheet();
        watch = new SensorWatch(sensor);
        poller = new Thread(this::pollUntilClosed, name + " sensor");
        poller.setDaemon(true);
        poller.setUncaughtExceptionHandler((thread, failure) -> watch.giveUp(failure));
    }

    /**
     * Takes the sensor over, and returns once it has given a believable reading.
     *
     * @param supply what powers the machine
     * @throws MeterFailure if it gives none
     */
    public static SensorMeter start(String name, Sensor sensor, Supplier<String> supply) {
        SensorMeter meter = new SensorMeter(name, sensor, supply);
        meter.poller.start();
        try {
            meter.awaitReading();
            return meter;
        } catch (MeterFailure failure) {
            meter.close();
            throw failure;
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public WattKind kind() {
        return WattKind.MEASURED;
    }

    @Override
    public String description() {
        return atStart.description();
    }

    @Override
    public String conditions() {
        Double limitWatts = sensor.datasheet().limitWatts();
        return supply.get() + (limitWatts == null ? "" : Decimal.format(", limit %.0f W", limitWatts));
    }

    @Override
    public double clockShare() {
        isClockWanted = true;
        return clockShare;
    }

    @Override
    public boolean needsRealTime() {
        return true;
    }

    /** Asks the driver, so it is not for the frame loop. */
    public Clocks clocks() {
        return sensor.clocks();
    }

    @Override
    public ClockControl openClocks() {
        return sensor.openClocks();
    }

    @Override
    public FrameCost account(DrawnFrame frame) {
        frameSeconds = frame.intervalSeconds();
        busyShare = Math.min(1, frame.cost().busySeconds() / frame.intervalSeconds());
        return frame.cost();
    }

    @Override
    public @Nullable PowerReading poll(double now) {
        double seconds = realSeconds();
        boolean mayHaveStopped = seconds > wantedUntilSeconds;
        // At a low frame rate, the next call is a whole frame away.
        wantedUntilSeconds = seconds + frameSeconds + UNWANTED_AFTER_SECONDS;
        if (mayHaveStopped) {
            LockSupport.unpark(poller);
        }
        // A read that was under way when the process was suspended has not hung.
        return suspensions.getAsDouble() > 0 ? null : watch.take(seconds, now);
    }

    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(poller);
        try {
            poller.join(CLOSING_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void awaitReading() {
        double deadline = realSeconds() + FIRST_READING_SECONDS;
        while (poll(0) == null) {
            if (realSeconds() > deadline) {
                throw new MeterFailure("the sensor gives no readings");
            }
            LockSupport.parkNanos(5_000_000);
        }
    }

    // The sensor is closed here, so that its library is never shut down under a read.
    private void pollUntilClosed() {
        try (sensor) {
            while (!closed) {
                if (realSeconds() > wantedUntilSeconds) {
                    // The time limit covers a call to poll that fell between the test and the parking.
                    LockSupport.parkNanos((long) (1e9 * UNWANTED_AFTER_SECONDS));
                    watch.resume();
                    continue;
                }
                watch.read(realSeconds(), busyShare);
                if (isClockWanted) {
                    isClockWanted = false;
                    clockShare = sensor.clockShare();
                }
                LockSupport.parkNanos((long) (1e9 * atStart.subject().pollSeconds));
            }
        }
    }

    private static double realSeconds() {
        return System.nanoTime() * 1e-9;
    }
}
