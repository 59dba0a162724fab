package wattframe.meter;

import java.util.List;
import java.util.function.Supplier;
import wattframe.meter.sensor.BatteryState;
import wattframe.meter.sensor.Datasheet;
import wattframe.meter.sensor.Sample;
import wattframe.meter.sensor.Sensor;

/** A machine's batteries, taken together. While they discharge, they are a sensor for the whole machine. */
public final class Battery implements Sensor {
    // An assumption: the kernel keeps a value for a second, and no firmware says how long it averages.
    private static final double WINDOW_SECONDS = 3;
    private static final Datasheet DATASHEET =
            new Datasheet("the whole machine, screen included, seconds late", Datasheet.Subject.BATTERY, null);

    private final Supplier<List<BatteryState>> batteries;

    Battery(Supplier<List<BatteryState>> batteries) {
        this.batteries = batteries;
    }

    /**
     * Returns the charge left in this machine.
     *
     * @throws MeterFailure if there is no battery, it is not discharging, or it does not tell
     */
    public static double remainingWattHours() {
        return Sensors.ofThisMachine().battery().chargeWattHours();
    }

    /** Returns this machine's batteries as one, which is not discharging if there are none. */
    public static BatteryState state() {
        return BatteryState.sum(Sensors.ofThisMachine().battery().batteries.get());
    }

    double chargeWattHours() {
        return reported(discharging().remainingWattHours(), "its charge");
    }

    /** Returns what powers the machine, which changes how a driver sets its clocks. */
    String supply() {
        return BatteryState.sum(batteries.get()).discharging() ? "battery" : "mains";
    }

    /** Fails at once for a cause that no later read would cure. */
    Battery requireDischarging() {
        discharging();
        return this;
    }

    @Override
    public Datasheet datasheet() {
        return DATASHEET;
    }

    @Override
    public Sample read(double seconds) {
        return new Sample(reported(discharging().watts(), "its rate of discharge"), WINDOW_SECONDS);
    }

    private BatteryState discharging() {
        List<BatteryState> all = batteries.get();
        if (all.isEmpty()) {
            throw new MeterFailure("this machine has no battery");
        }
        BatteryState state = BatteryState.sum(all);
        if (!state.discharging()) {
            throw new MeterFailure("the battery is not discharging; unplug the charger");
        }
        return state;
    }

    private static double reported(double value, String what) {
        if (Double.isNaN(value)) {
            throw new MeterFailure("the battery does not report " + what);
        }
        return value;
    }
}
