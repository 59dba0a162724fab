package wattframe.meter.windows;

import java.util.List;
import oshi.SystemInfo;
import oshi.hardware.PowerSource;
import wattframe.meter.sensor.BatteryState;

/** The batteries of a Windows machine, through OSHI. */
public final class WindowsBatteries {
    private WindowsBatteries() {}

    public static List<BatteryState> read() {
        return new SystemInfo()
                .getHardware().getPowerSources().stream()
                        // On a desktop OSHI makes a battery up, with a capacity of 1.
                        .filter(source -> source.getMaxCapacity() > 1)
                        .map(source -> new BatteryState(
                                source.isDischarging() && !source.isPowerOnLine(),
                                Math.abs(source.getPowerUsageRate()) / 1e3,
                                remainingWattHours(source)))
                        .toList();
    }

    private static double remainingWattHours(PowerSource source) {
        return switch (source.getCapacityUnits()) {
            case MWH -> source.getCurrentCapacity() / 1e3;
            case MAH -> source.getVoltage() > 0 ? source.getCurrentCapacity() / 1e3 * source.getVoltage() : Double.NaN;
            case RELATIVE -> Double.NaN;
        };
    }
}
