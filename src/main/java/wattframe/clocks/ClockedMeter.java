package wattframe.clocks;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.meter.DrawnFrame;
import wattframe.meter.DriverCall;
import wattframe.meter.FrameCost;
import wattframe.meter.MeterFailure;
import wattframe.meter.PowerMeter;
import wattframe.meter.sensor.ClockControl;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/**
 * A meter that also advises on its card's clocks from the frames that pass through it, and applies the advice if it was
 * told to. Before {@link #begin}, after a pause, and on a device with no clocks to choose, it is the plain meter.
 */
public final class ClockedMeter extends ForwardingMeter {
    private final @Nullable Steering steering;
    private @Nullable ClockAdvisor advisor;
    private AdviceSummary summary = new AdviceSummary();
    private volatile String line = "";

    private record Steering(ClockModel model, ClockSetter setter) {}

    private ClockedMeter(PowerMeter meter, @Nullable Steering steering) {
        super(meter);
        this.steering = steering;
    }

    /** Takes the meter over. Whatever stands in the way of managing is said, and never ends a run. */
    public static ClockedMeter around(
            PowerMeter meter, String renderer, ClockStore store, boolean manage, Progress progress) {
        ClockControl card = null;
        try {
            card = DriverCall.within(ClockLock.DRIVER_TIMEOUT, meter::openClocks);
            ClockModel model = store.model(meter, renderer, ClockSweep.choices(card), progress);
            ClockLock lock = manage ? lockIfAllowed(card, store, progress) : null;
            return new ClockedMeter(
                    meter, new Steering(model, new ClockSetter(card, lock, meter.needsRealTime(), progress)));
        } catch (MeterFailure | BadInputException failure) {
            if (card != null) {
                card.close();
            }
            if (manage || failure instanceof BadInputException) {
                progress.note("warning: clocks are left alone: " + failure.getMessage());
            }
            return new ClockedMeter(meter, null);
        }
    }

    /** Starts afresh, from the driver's own clocks. Call it whenever earlier frames say nothing of the next. */
    public void begin(double framesPerSecond) {
        pause();
        if (steering != null) {
            advisor = new ClockAdvisor(steering.model, framesPerSecond, summary);
            steering.setter.watch(true);
        }
    }

    /** The present advice in a few words; empty if there is none. Any thread may ask. */
    public String line() {
        return line;
    }

    /** Hands the clocks back to the driver until the next {@link #begin}. */
    public void pause() {
        advisor = null;
        line = "";
        if (steering != null) {
            steering.setter.want(null);
            steering.setter.watch(false);
        }
    }

    /** Pauses, and sums up the advice since the last end, if there was any. */
    public Optional<String> end() {
        pause();
        AdviceSummary ended = summary;
        summary = new AdviceSummary();
        return steering == null ? Optional.empty() : ended.sentence(verb(steering), steering.model.wattKind());
    }

    @Override
    public boolean managesClocks() {
        return steering != null && steering.setter.isManaging();
    }

    @Override
    public void expect(Blend blend) {
        super.expect(blend);
        if (steering != null && advisor != null) {
            steering.setter.want(advisor.advise(blend));
            if (advisor.wasReviewed()) {
                line = advisor.line(verb(steering));
            }
        }
    }

    @Override
    public FrameCost account(DrawnFrame frame) {
        FrameCost cost = super.account(frame);
        if (steering != null && advisor != null) {
            advisor.observe(frame, cost.busySeconds(), steering.setter.clocksOfFrame());
        }
        return cost;
    }

    @Override
    public void close() {
        try (meter) {
            if (steering != null) {
                steering.setter.close();
                steering.model.close();
            }
        }
    }

    static String onlyAdvising(MeterFailure failure) {
        return "warning: clocks are only advised, not set: " + failure.getMessage();
    }

    private static @Nullable ClockLock lockIfAllowed(ClockControl card, ClockStore store, Progress progress) {
        try {
            return new ClockLock(card, store.locks(), progress);
        } catch (MeterFailure failure) {
            progress.note(onlyAdvising(failure));
            return null;
        }
    }

    private static String verb(Steering steering) {
        return steering.setter.isManaging() ? "set" : "advised";
    }
}
