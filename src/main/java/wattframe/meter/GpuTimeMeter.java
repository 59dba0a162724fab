package wattframe.meter;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wattframe.frame.PowerReading;
import wattframe.frame.WattKind;
import wattframe.io.Decimal;

/**
 * Estimates a card's power from its busy share u and its clock share f, as TDP (a + b u f + c u f³). Busy time alone is
 * nearly blind, because drivers hold it steady and move the clock.
 */
public final class GpuTimeMeter implements PowerMeter {
    public static final String NAME = "gpu-time";

    // Fitted for least relative error to games on one RTX 4060 Ti; docs/meters.md has the source and the errors.
    private static final double STATIC_SHARE = 0.1425;
    private static final double LINEAR_SHARE = 0.4169;
    private static final double CUBIC_SHARE = 0.4067;
    // Timer queries are collected a frame or two late.
    private static final int WINDOW_FRAMES = 3;
    private static final double UNTIMED_PATIENCE_SECONDS = 1;

    private final double tdpWatts;
    private final ClockGauge gauge;
    private final Supplier<String> supply;
    private double untimedSeconds;
    private @Nullable PowerReading unread;

    /** Takes the gauge over. */
    public GpuTimeMeter(double tdpWatts, ClockGauge gauge, Supplier<String> supply) {
        this.tdpWatts = tdpWatts;
        this.gauge = gauge;
        this.supply = supply;
    }

    static double shareOfTdp(double busyShare, double clockShare) {
        return STATIC_SHARE + busyShare * clockShare * (LINEAR_SHARE + CUBIC_SHARE * clockShare * clockShare);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public WattKind kind() {
        return WattKind.ESTIMATED;
    }

    @Override
    public String description() {
        return Decimal.format(
                "busy time weighed by the clock, for a TDP of %.0f W; the curve errs by 7%% on the one card that it"
                        + " was fitted to, and by an unknown amount on others",
                tdpWatts);
    }

    @Override
    public String conditions() {
        return Decimal.format("%s, TDP %.0f W", supply.get(), tdpWatts);
    }

    @Override
    public double mostWatts() {
        return tdpWatts;
    }

    @Override
    public boolean needsRealTime() {
        return true;
    }

    @Override
    public FrameCost account(DrawnFrame frame) {
        // No frame takes no time, and idle watts for it would pass for a budget that was held.
        if (frame.cost().busySeconds() == 0) {
            untimedSeconds += frame.intervalSeconds();
            return frame.cost();
        }
        untimedSeconds = 0;
        double busyShare = Math.min(1, frame.cost().busySeconds() / frame.intervalSeconds());
        double watts = tdpWatts * shareOfTdp(busyShare, gauge.clockShare(frame.time()));
        unread = new PowerReading(frame.time(), watts, WINDOW_FRAMES * frame.intervalSeconds(), kind());
        return frame.cost();
    }

    @Override
    public @Nullable PowerReading poll(double now) {
        if (untimedSeconds > UNTIMED_PATIENCE_SECONDS) {
            throw new MeterFailure("the GPU's timer reads zero");
        }
        PowerReading reading = unread;
        unread = null;
        return reading;
    }

    @Override
    public void close() {
        gauge.close();
    }
}
