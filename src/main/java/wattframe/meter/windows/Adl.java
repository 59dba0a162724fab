package wattframe.meter.windows;

import com.sun.jna.Callback;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wattframe.meter.MeterFailure;
import wattframe.meter.sensor.DriverLibrary;
import wattframe.meter.sensor.Gpu;
import wattframe.meter.sensor.PciAddress;
import wattframe.meter.sensor.Vendor;

/** A context of AMD's display library. */
final class Adl implements AutoCloseable {
    private static final int OK = 0;

    // These are the size of AdapterInfo, and the places of its fields.
    private static final int ADAPTER_BYTES = 1572;
    private static final int INDEX_AT = 4;
    private static final int BUS_AT = 264;
    private static final int DEVICE_AT = 268;
    private static final int NAME_AT = 280;

    private static final int LOG_SENSORS = 256;
    private static final int OVERDRIVE_UNITS_PER_WATT = 256;

    /** The library may call it at any time, so it must never be collected. */
    private static final Allocator C_HEAP = bytes -> new Pointer(Native.malloc(bytes));

    private final DriverLibrary library;
    private final Pointer context;

    /** The library asks its user for memory. */
    public interface Allocator extends Callback {
        Pointer invoke(int bytes);
    }

    record Adapter(int index, Gpu identity) {}

    /** PMLog's answer: a size, then a pair for each sensor of whether it is supported and its value. */
    record Log(int[] words) {
        @Nullable
        Long value(int sensor) {
            return words[1 + 2 * sensor] == 0 ? null : Long.valueOf(words[2 + 2 * sensor]);
        }
    }

    Adl(UnaryOperator<String> libraries) {
        library = DriverLibrary.load(List.of(libraries.apply("atiadlxx")), "it comes with AMD's driver");
        PointerByReference created = new PointerByReference();
        require("ADL2_Main_Control_Create", C_HEAP, 1, created);
        context = created.getValue();
    }

    /** Returns each of AMD's GPUs once. The library lists every output, and other makers' adapters too. */
    List<Adapter> adapters() {
        int[] count = new int[1];
        require("ADL2_Adapter_NumberOfAdapters_Get", context, count);
        Map<Integer, Adapter> byBus = new LinkedHashMap<>();
        try (Memory records = new Memory((long) Math.max(1, count[0]) * ADAPTER_BYTES)) {
            records.clear();
            require("ADL2_Adapter_AdapterInfo_Get", context, records, (int) records.size());
            for (int i = 0; i < count[0]; i++) {
                Pointer info = records.share((long) i * ADAPTER_BYTES);
                String name = info.getString(NAME_AT).strip();
                PciAddress address = new PciAddress(0, info.getInt(BUS_AT), info.getInt(DEVICE_AT));
                if (Vendor.namedIn(name) == Vendor.AMD) {
                    byBus.putIfAbsent(
                            address.bus(),
                            new Adapter(info.getInt(INDEX_AT), new Gpu(name, Vendor.AMD, null, address)));
                }
            }
        }
        return List.copyOf(byBus.values());
    }

    /** No sensor is supported in the log of a card or a driver that has none. */
    Log log(Adapter adapter) {
        int[] words = new int[1 + 2 * LOG_SENSORS];
        return new Log(
                offers("ADL2_New_QueryPMLogData_Get", context, adapter.index(), words) ? words : new int[words.length]);
    }

    /** Asks as cards from before PMLog are asked. Returns null if that fails. */
    @Nullable
    Double overdriveWatts(Adapter adapter) {
        int[] value = new int[1];
        return offers("ADL2_Overdrive6_CurrentPower_Get", context, adapter.index(), 0, value)
                ? (double) value[0] / OVERDRIVE_UNITS_PER_WATT
                : null;
    }

    private boolean offers(String symbol, Object... arguments) {
        return library.has(symbol) && library.call(symbol, arguments) == OK;
    }

    private void require(String symbol, Object... arguments) {
        int status = library.call(symbol, arguments);
        if (status != OK) {
            throw new MeterFailure(
                    "AMD's driver does not answer; install it again (" + symbol + " gave " + status + ")");
        }
    }

    @Override
    public void close() {
        library.call("ADL2_Main_Control_Destroy", context);
    }
}
