package wattframe.clocks;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wattframe.cost.WorkPrices;
import wattframe.engine.FrameListener;
import wattframe.engine.MeteredFrame;
import wattframe.frame.Blend;
import wattframe.frame.WattKind;
import wattframe.governor.PowerModel;
import wattframe.io.Decimal;
import wattframe.meter.DriverCall;
import wattframe.meter.MeterFailure;
import wattframe.meter.PowerMeter;
import wattframe.meter.sensor.ClockControl;
import wattframe.meter.sensor.ClockPair;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/**
 * Advises on a card's clocks from the frames that it is told of, and applies the advice if it was asked to. During an
 * interruption the driver has the clocks. On a device with no clocks to choose it does nothing.
 */
public final class ClockController implements FrameListener, AutoCloseable {
    public static final ClockController NONE = new ClockController(null);

    /** With a sensor that averages over a second, the first guess and a round of probes take nearly this long. */
    private static final double SETTLING_SECONDS = 5;

    private @Nullable Card card;
    private @Nullable ClockAdvisor advisor;
    private AdviceSummary summary = new AdviceSummary();
    private volatile String line = "";
    private volatile ManagedPower.@Nullable State state;

    private record Card(
            ClockModel model, ClockSetter setter, WorkPrices prices, double framesPerSecond, WattKind meterKind) {
        String verb() {
            return setter.isManaging() ? "set" : "advised";
        }

        /** Only clocks that are set can be metered, and even then the driver's watts at the same load are not. */
        String savingKind() {
            if (!setter.isManaging()) {
                return model.wattKind();
            }
            return (meterKind == WattKind.SIMULATED ? meterKind : WattKind.ESTIMATED).label();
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
            if (lock == null && model.isBorrowed) {
                progress.note("Clock advice is borrowed from the simulated GPU;"
                        + " 'wattframe clocks sweep' measures this card.");
            }
            ClockSetter setter = new ClockSetter(control, lock, meter.needsRealTime(), progress);
            return new ClockController(new Card(model, setter, prices, framesPerSecond, meter.kind()));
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

    /** Starts the advice afresh, for another deadline. */
    public void setFrameRate(double framesPerSecond) {
        if (card != null) {
            forgetAdvice();
            card = new Card(card.model, card.setter, card.prices, framesPerSecond, card.meterKind);
        }
    }

    /** Returns the present advice in a few words, or nothing. Any thread may ask. */
    public String line() {
        return line;
    }

    public boolean isManaging() {
        return card != null && card.setter.isManaging();
    }

    /** Returns a model of the driver's own clocks as one of those that will be set. Each governor needs its own. */
    public PowerModel manage(PowerModel unmanaged) {
        return isManaging() ? new ManagedPower(unmanaged, () -> state) : unmanaged;
    }

    /** Sums up the advice since the last call, if there was any, and forgets all that was learned meanwhile. */
    public Optional<String> takeSummary() {
        forgetAdvice();
        AdviceSummary ended = summary;
        summary = new AdviceSummary();
        return card == null ? Optional.empty() : ended.sentence(card.verb(), card.savingKind());
    }

    @Override
    public void beforeFrame(Blend blend) {
        if (card == null) {
            return;
        }
        if (advisor == null || advisor.isApplied != isManaging()) {
            advisor = new ClockAdvisor(card.model, card.prices, card.framesPerSecond, isManaging(), summary);
        }
        card.setter.watch();
        card.setter.want(advisor.advise(blend));
        if (advisor.wasReviewed()) {
            ClockPair advice = advisor.advice();
            line = advice == null
                    ? "Clocks are best left to the driver"
                    : Decimal.format(
                            "Clocks %s %s, to save %.0f%% (%s)",
                            advice, card.verb(), 100 * advisor.savedShare(), card.savingKind());
        }
    }

    @Override
    public void afterFrame(MeteredFrame frame) {
        if (card != null && advisor != null) {
            advisor.observe(frame, card.setter.clocksOfFrame());
            state = advisor.state(frame.drawn().blend().nearest());
        }
    }

    @Override
    public double busyShareAtFullSpeed(double busyShare) {
        return advisor == null ? busyShare : advisor.busyShareAtFullSpeed(busyShare);
    }

    @Override
    public double settlingSeconds() {
        return isManaging() ? SETTLING_SECONDS : 0;
    }

    /** Hands the clocks back to the driver, since locked ones leave no room for other work. */
    @Override
    public void interrupted() {
        if (advisor != null) {
            advisor.pause();
        }
        line = "";
        if (card != null) {
            card.setter.want(null);
            card.setter.stopWatching();
        }
    }

    @Override
    public void close() {
        if (card != null) {
            card.setter.close();
            card.model.close();
        }
    }

    private void forgetAdvice() {
        interrupted();
        advisor = null;
        state = null;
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
