package wattframe.meter.nvml;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.LongByReference;
import com.sun.jna.ptr.PointerByReference;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import wattframe.meter.MeterFailure;
import wattframe.meter.sensor.Clocks;
import wattframe.meter.sensor.Gpu;
import wattframe.meter.sensor.PciAddress;
import wattframe.meter.sensor.Vendor;

/** One card's queries, in SI units. Those that cannot return null throw {@link MeterFailure}. */
record NvmlCard(Nvml nvml, Pointer handle) {
    static final int KEPLER = 2;
    static final int AMPERE = 7;
    static final int HOPPER = 9;

    private static final int TEXT_BYTES = 96;
    private static final int PCI_INFO_BYTES = 68;
    private static final int CLOCK_GRAPHICS = 0;
    private static final int CLOCK_MEMORY = 2;
    private static final String PRESENT_CLOCK = "nvmlDeviceGetClockInfo";

    /** Returns the cards that this user may open. */
    static List<NvmlCard> all(Nvml nvml) {
        IntByReference count = new IntByReference();
        nvml.require("nvmlDeviceGetCount_v2", count);
        List<NvmlCard> cards = new ArrayList<>();
        MeterFailure refusal = new MeterFailure("NVIDIA's driver finds no card");
        for (int index = 0; index < count.getValue(); index++) {
            PointerByReference handle = new PointerByReference();
            try {
                nvml.require("nvmlDeviceGetHandleByIndex_v2", index, handle);
                cards.add(new NvmlCard(nvml, handle.getValue()));
            } catch (MeterFailure failure) {
                refusal = failure;
            }
        }
        if (cards.isEmpty()) {
            throw refusal;
        }
        return cards;
    }

    Gpu identity() {
        String name = text("nvmlDeviceGetName");
        return new Gpu(name.isEmpty() ? "an NVIDIA card" : name, Vendor.NVIDIA, uuid(), address());
    }

    /** Returns NVML's number for the architecture, or -1 if it is unknown. */
    int architecture() {
        IntByReference value = new IntByReference();
        return nvml.offers("nvmlDeviceGetArchitecture", handle, value) ? value.getValue() : -1;
    }

    double usageWatts() {
        IntByReference milliwatts = new IntByReference();
        nvml.require("nvmlDeviceGetPowerUsage", handle, milliwatts);
        return Integer.toUnsignedLong(milliwatts.getValue()) / 1e3;
    }

    double instantWatts() {
        return FieldValue.read(nvml, handle, FieldValue.POWER_INSTANT) / 1e3;
    }

    double averageWatts() {
        return FieldValue.read(nvml, handle, FieldValue.POWER_AVERAGE) / 1e3;
    }

    double totalJoules() {
        LongByReference millijoules = new LongByReference();
        nvml.require("nvmlDeviceGetTotalEnergyConsumption", handle, millijoules);
        return millijoules.getValue() / 1e3;
    }

    @Nullable
    Double limitWatts() {
        IntByReference milliwatts = new IntByReference();
        boolean known = nvml.offers("nvmlDeviceGetEnforcedPowerLimit", handle, milliwatts);
        return known && milliwatts.getValue() > 0 ? milliwatts.getValue() / 1e3 : null;
    }

    Clocks clocks() {
        return new Clocks(megahertz(PRESENT_CLOCK, CLOCK_GRAPHICS), megahertz(PRESENT_CLOCK, CLOCK_MEMORY));
    }

    /** Returns the core clock as a share of its highest, or NaN if either is unknown. */
    double clockShare() {
        Long present = megahertz(PRESENT_CLOCK, CLOCK_GRAPHICS);
        Long highest = megahertz("nvmlDeviceGetMaxClockInfo", CLOCK_GRAPHICS);
        return present == null || highest == null || highest == 0 ? Double.NaN : (double) present / highest;
    }

    private @Nullable Long megahertz(String symbol, int clock) {
        IntByReference value = new IntByReference();
        return nvml.offers(symbol, handle, clock, value) ? Long.valueOf(value.getValue()) : null;
    }

    private @Nullable UUID uuid() {
        String text = text("nvmlDeviceGetUUID");
        return text.matches("GPU-\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")
                ? UUID.fromString(text.substring("GPU-".length()))
                : null;
    }

    private @Nullable PciAddress address() {
        try (Memory info = new Memory(PCI_INFO_BYTES)) {
            // In nvmlPciInfo_t the domain, bus and device follow a 16-byte string.
            return nvml.offers("nvmlDeviceGetPciInfo_v3", handle, info)
                    ? new PciAddress(info.getInt(16), info.getInt(20), info.getInt(24))
                    : null;
        }
    }

    private String text(String symbol) {
        byte[] buffer = new byte[TEXT_BYTES];
        return nvml.offers(symbol, handle, buffer, buffer.length) ? Native.toString(buffer) : "";
    }
}
