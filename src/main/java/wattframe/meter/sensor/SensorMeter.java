package wattframe.meter.sensor;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import wattframe.frame.PowerReading;
import wattframe.frame.WattKind;
import wattframe.io.Decimal;
import wattframe.meter.DrawnFrame;
import wattframe.meter.FrameCost;
import wattframe.meter.MeterFailure;
import wattframe.meter.PowerMeter;

/** Polls a sensor on a thread of its own, so that a slow or hung driver call never holds up a frame. */
public final class SensorMeter implements PowerMeter {
    private static final double FIRST_READING_SECONDS = 5;
    private static final long CLOSING_MILLIS = 500;

    private final String name;
    private final String supply;
    private final Sensor sensor;
    private final SensorWatch watch;
    private final Thread poller;
    private volatile double busyShare;
    private volatile boolean closed;

    private SensorMeter(String name, Sensor sensor, String supply) {
        this.name = name;
        this.sensor = sensor;
        this.supply = supply;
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
    public static SensorMeter start(String name, Sensor sensor, String supply) {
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
        return sensor.datasheet().description();
    }

    @Override
    public String conditions() {
        Double limitWatts = sensor.datasheet().limitWatts();
        return limitWatts == null ? supply : Decimal.format("%s, limit %.0f W", supply, limitWatts);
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
        busyShare = Math.min(1, frame.cost().busySeconds() / frame.intervalSeconds());
        return frame.cost();
    }

    @Override
    public @Nullable PowerReading poll(double now) {
        return watch.take(realSeconds(), now);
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
                watch.read(realSeconds(), busyShare);
                LockSupport.parkNanos((long) (1e9 * sensor.datasheet().subject().pollSeconds));
            }
        }
    }

    private static double realSeconds() {
        return System.nanoTime() * 1e-9;
    }
}
