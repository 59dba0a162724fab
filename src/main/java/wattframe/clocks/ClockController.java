package wattframe.clocks;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wattframe.cost.WorkPrices;
import wattframe.engine.FrameListener;
import wattframe.engine.MeteredFrame;
import wattframe.frame.Blend;
import wattframe.meter.DriverCall;
import wattframe.meter.MeterFailure;
import wattframe.meter.PowerMeter;
import wattframe.meter.sensor.ClockControl;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/**
 * Advises on a card's clocks from the frames that it is told of, and applies the advice if it was asked to. After an
 * interruption it starts afresh, from the driver's own clocks. On a device with no clocks to choose it does nothing.
 */
public final class ClockController implements FrameListener, AutoCloseable {
    public static final ClockController NONE = new ClockController(null);

    private final @Nullable Card card;
    private @Nullable ClockAdvisor advisor;
    private AdviceSummary summary = new AdviceSummary();
    private volatile String line = "";

    private record Card(ClockModel model, ClockSetter setter, WorkPrices prices, double framesPerSecond) {
        String verb() {
            return setter.isManaging() ? "set" : "advised";
        }
    }

    private ClockController(@Nullable Card card) {
        this.card = card;
    }

    /**
     * Anything that prevents managing the clocks is reported, and never ends a run. Close the controller before the
     * meter.
     */
    public static ClockController open(
            PowerMeter meter,
            String renderer,
            WorkPrices prices,
            double framesPerSecond,
            ClockStore store,
            boolean manage,
            Progress progress) {
        ClockControl control = null;
        try {
            control = DriverCall.within(ClockLock.DRIVER_TIMEOUT, meter::openClocks);
            ClockModel model = store.model(meter, renderer, ClockSweep.choices(control), progress);
            ClockLock lock = manage ? lockIfAllowed(control, store, progress) : null;
            return new ClockController(new Card(
                    model, new ClockSetter(control, lock, meter.needsRealTime(), progress), prices, framesPerSecond));
        } catch (MeterFailure | BadInputException failure) {
            if (control != null) {
                control.close();
            }
            if (manage || failure instanceof BadInputException) {
                progress.note("warning: clocks are left alone: " + failure.getMessage());
            }
            return NONE;
        }
    }

    /** Returns the present advice in a few words, or nothing. Any thread may ask. */
    public String line() {
        return line;
    }

    public boolean isManaging() {
        return card != null && card.setter.isManaging();
    }

    /** Sums up the advice since the last call, if there was any. */
    public Optional<String> takeSummary() {
        interrupted();
        AdviceSummary ended = summary;
        summary = new AdviceSummary();
        return card == null ? Optional.empty() : ended.sentence(card.verb(), card.model.wattKind());
    }

    @Override
    public void beforeFrame(Blend blend) {
        if (card != null) {
            if (advisor == null) {
                advisor = new ClockAdvisor(card.model, card.prices, card.framesPerSecond, summary);
                card.setter.watch(true);
            }
            card.setter.want(advisor.advise(blend));
            if (advisor.wasReviewed()) {
                line = advisor.line(card.verb());
            }
        }
    }

    @Override
    public void afterFrame(MeteredFrame frame) {
        if (card != null && advisor != null) {
            advisor.observe(frame.drawn(), frame.cost().busySeconds(), card.setter.clocksOfFrame());
        }
    }

    /** Hands the clocks back to the driver, since locked ones leave no room for other work. */
    @Override
    public void interrupted() {
        advisor = null;
        line = "";
        if (card != null) {
            card.setter.want(null);
            card.setter.watch(false);
        }
    }

    @Override
    public void close() {
        if (card != null) {
            card.setter.close();
            card.model.close();
        }
    }

    static String onlyAdvising(MeterFailure failure) {
        return "warning: clocks are only advised, not set: " + failure.getMessage();
    }

    private static @Nullable ClockLock lockIfAllowed(ClockControl control, ClockStore store, Progress progress) {
        try {
            return new ClockLock(control, store.locks(), progress);
        } catch (MeterFailure failure) {
            progress.note(onlyAdvising(failure));
            return null;
        }
    }
}
