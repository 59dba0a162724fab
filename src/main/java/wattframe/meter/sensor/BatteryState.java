package wattframe.meter.sensor;

import java.util.List;

/**
 * One battery at one moment. A figure that it does not report is NaN.
 *
 * @param watts a magnitude, since drivers disagree about the sign
 */
public record BatteryState(boolean discharging, double watts, double remainingWattHours) {
    /** Returns several batteries as one. They may take turns, so an idle one adds its charge but no power. */
    public static BatteryState sum(List<BatteryState> batteries) {
        List<BatteryState> inUse =
                batteries.stream().filter(BatteryState::discharging).toList();
        return new BatteryState(
                !inUse.isEmpty(),
                inUse.stream().mapToDouble(BatteryState::watts).sum(),
                batteries.stream().mapToDouble(BatteryState::remainingWattHours).sum());
    }
}
