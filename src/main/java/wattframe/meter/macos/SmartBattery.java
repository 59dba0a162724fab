package wattframe.meter.macos;

import com.sun.jna.Pointer;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wattframe.meter.sensor.BatteryState;
import wattframe.meter.sensor.DriverLibrary;

/** A Mac's battery, from the I/O Registry. */
public final class SmartBattery {
    private final DriverLibrary ioKit;
    private final CoreFoundation scope;
    private final int service;

    private SmartBattery(DriverLibrary ioKit, CoreFoundation scope, int service) {
        this.ioKit = ioKit;
        this.scope = scope;
        this.service = service;
    }

    public static List<BatteryState> read(UnaryOperator<String> libraries) {
        DriverLibrary ioKit = CoreFoundation.load(libraries, "IOKit");
        // The search releases the dictionary that it is given.
        int service = ioKit.call(
                "IOServiceGetMatchingService", 0, ioKit.callForPointer("IOServiceMatching", "AppleSmartBattery"));
        if (service == 0) {
            return List.of();
        }
        try (CoreFoundation scope = new CoreFoundation(libraries)) {
            return new SmartBattery(ioKit, scope, service).state();
        } finally {
            ioKit.call("IOObjectRelease", service);
        }
    }

    private List<BatteryState> state() {
        // A desktop with Apple silicon has the service too.
        if (!scope.isTrue(property("BatteryInstalled"))) {
            return List.of();
        }
        double volts = thousandths("Voltage");
        // CurrentCapacity will not do: on Apple silicon it is a percentage.
        return List.of(new BatteryState(
                !scope.isTrue(property("ExternalConnected")),
                Math.abs(thousandths("Amperage")) * volts,
                thousandths("AppleRawCurrentCapacity") * volts));
    }

    /** Only the low half counts, since a negative current may come without its sign extended. */
    private double thousandths(String key) {
        OptionalLong value = scope.number(property(key));
        return value.isPresent() ? (int) value.getAsLong() / 1e3 : Double.NaN;
    }

    private @Nullable Pointer property(String key) {
        return scope.own(ioKit.callForPointer("IORegistryEntryCreateCFProperty", service, scope.string(key), null, 0));
    }
}
