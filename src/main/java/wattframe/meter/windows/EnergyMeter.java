package wattframe.meter.windows;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import wattframe.meter.MeterFailure;
import wattframe.meter.sensor.DriverLibrary;

/** One open device of the Energy Meter Interface. */
record EnergyMeter(DriverLibrary kernel32, Pointer handle) implements AutoCloseable {
    /** This is {45BD8344-7ED6-49CF-A440-C276C933B053}, whose first three fields are little-endian in memory. */
    private static final String INTERFACE_GUID = "4483bd45d67ecf49a440c276c933b053";

    private static final int GET_VERSION = 0x224000;
    private static final int GET_METADATA_SIZE = 0x224004;
    private static final int GET_METADATA = 0x224008;
    private static final int GET_MEASUREMENT = 0x22400C;

    private static final int GENERIC_READ = 0x80000000;
    private static final int SHARE_READ_AND_WRITE = 3;
    private static final int OPEN_EXISTING = 3;
    private static final long INVALID_HANDLE = -1;

    private static final int CHANNEL_COUNT_AT = 66;
    private static final int MEASUREMENT_BYTES = 16;
    private static final int PICOWATT_HOURS = 0;
    private static final double JOULES_PER_PICOWATT_HOUR = 3.6e-9;

    /** Opens every device that this user may read. The caller closes them. */
    static List<EnergyMeter> openAll(UnaryOperator<String> libraries) {
        DriverLibrary kernel32 = load(libraries, "kernel32");
        return paths(load(libraries, "cfgmgr32"))
                .flatMap(path -> Stream.ofNullable(kernel32.callForPointer(
                        "CreateFileW",
                        (path + '\0').getBytes(StandardCharsets.UTF_16LE),
                        GENERIC_READ,
                        SHARE_READ_AND_WRITE,
                        null,
                        OPEN_EXISTING,
                        0,
                        null)))
                .filter(handle -> Pointer.nativeValue(handle) != INVALID_HANDLE)
                .map(handle -> new EnergyMeter(kernel32, handle))
                .toList();
    }

    /** Returns each channel's name, which is empty if its unit is unknown. Version 1 has none of the processor's. */
    List<String> channels() {
        if (ask(GET_VERSION, Short.BYTES).getShort() != 2) {
            return List.of();
        }
        ByteBuffer metadata =
                ask(GET_METADATA, ask(GET_METADATA_SIZE, Integer.BYTES).getInt());
        List<String> names = new ArrayList<>();
        for (int left = metadata.position(CHANNEL_COUNT_AT).getChar(); left > 0; left--) {
            int unit = metadata.getInt();
            byte[] name = new byte[metadata.getChar()];
            metadata.get(name);
            names.add(unit == PICOWATT_HOURS ? new String(name, StandardCharsets.UTF_16LE).replace("\0", "") : "");
        }
        return names;
    }

    /** Returns a running total. The device gives all of its channels at once, so it must be told how many it has. */
    double joules(int channel, int channelCount) {
        return JOULES_PER_PICOWATT_HOUR
                * ask(GET_MEASUREMENT, channelCount * MEASUREMENT_BYTES).getLong(channel * MEASUREMENT_BYTES);
    }

    private static Stream<String> paths(DriverLibrary configuration) {
        byte[] guid = HexFormat.of().parseHex(INTERFACE_GUID);
        int[] characters = new int[1];
        if (configuration.call("CM_Get_Device_Interface_List_SizeW", characters, guid, null, 0) != 0) {
            return Stream.empty();
        }
        byte[] list = new byte[Character.BYTES * characters[0]];
        return configuration.call("CM_Get_Device_Interface_ListW", guid, null, list, characters[0], 0) != 0
                ? Stream.empty()
                : Stream.of(new String(list, StandardCharsets.UTF_16LE).split("\0"))
                        .filter(path -> !path.isEmpty());
    }

    private ByteBuffer ask(int code, int bytes) {
        byte[] answer = new byte[bytes];
        if (kernel32.call("DeviceIoControl", handle, code, null, 0, answer, bytes, new int[1], null) == 0) {
            throw new MeterFailure("the energy meter does not answer (error " + Native.getLastError() + ")");
        }
        return ByteBuffer.wrap(answer).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static DriverLibrary load(UnaryOperator<String> libraries, String name) {
        return DriverLibrary.load(List.of(libraries.apply(name)), "it is part of Windows");
    }

    @Override
    public void close() {
        kernel32.call("CloseHandle", handle);
    }
}
