package wattframe.session;

import org.jspecify.annotations.Nullable;
import wattframe.frame.WattKind;
import wattframe.meter.Battery;
import wattframe.meter.PowerMeter;
import wattframe.meter.sensor.BatteryState;
import wattframe.report.Summary;

/**
 * A battery as it stood while idle was read, from which results tell the minutes that a saving gains.
 *
 * @param isMeter whether the meter reads this battery, and so the whole machine
 */
record BatteryCharge(BatteryState state, boolean isMeter) {
    private static final BatteryState ABSENT = new BatteryState(false, Double.NaN, Double.NaN);

    /** Simulated watts do not come out of the battery, and a fixed time step reads idle too briefly for it. */
    static BatteryCharge atIdle(PowerMeter meter) {
        boolean drainsBattery = meter.needsRealTime() && meter.kind() != WattKind.SIMULATED;
        return new BatteryCharge(drainsBattery ? Battery.state() : ABSENT, meter.coversDisplay());
    }

    /** Returns null unless it is discharging and tells enough. */
    Summary.@Nullable Battery beside(double idleWatts) {
        double otherWatts = isMeter ? 0 : Math.max(0, state.watts() - idleWatts);
        return state.discharging() && state.remainingWattHours() > 0 && Double.isFinite(otherWatts)
                ? new Summary.Battery(state.remainingWattHours(), otherWatts)
                : null;
    }
}
