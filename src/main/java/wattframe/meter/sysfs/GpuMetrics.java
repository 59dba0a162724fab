package wattframe.meter.sysfs;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import wattframe.meter.MeterFailure;

/**
 * A power field of an AMD APU's {@code gpu_metrics}. Until 2026, an APU's hwmon files lost most of each fraction of a
 * watt, so that a steady rise read as a sawtooth.
 *
 * @param isGraphics whether it leaves the CPU out
 */
record GpuMetrics(Path file, int offset, int bytes, boolean isGraphics) {
    /** No running processor draws so few milliwatts. Some Renoir and Cezanne firmware counts whole watts instead. */
    private static final int LEAST_SOCKET_MILLIWATTS = 200;

    /** Returns the best field that the device offers. A card has none, and nor has a table of an unknown layout. */
    static Optional<GpuMetrics> find(Path device) {
        Path file = device.resolve("gpu_metrics");
        ByteBuffer table;
        try {
            table = Sysfs.binary(file);
        } catch (MeterFailure notOffered) {
            return Optional.empty();
        }
        String version = table.limit() < Integer.BYTES ? "" : table.get(2) + "." + table.get(3);
        Stream<GpuMetrics> fields =
                switch (version) {
                    case "2.1", "2.2", "2.3", "2.4" ->
                        Stream.of(
                                new GpuMetrics(file, 46, Short.BYTES, true),
                                new GpuMetrics(file, 40, Short.BYTES, false));
                    case "3.0" ->
                        Stream.of(
                                new GpuMetrics(file, 124, Integer.BYTES, true),
                                new GpuMetrics(file, 120, Integer.BYTES, false));
                    default -> Stream.empty();
                };
        // Firmware that does not fill a field may leave it at zero. The GPU is in use, so a true one is above that.
        return fields.filter(field -> field.valueIn(table) > 0).findFirst();
    }

    double watts() {
        int value = valueIn(Sysfs.binary(file));
        if (value < 0) {
            throw new MeterFailure(file + " no longer has the power");
        }
        return !isGraphics && value < LEAST_SOCKET_MILLIWATTS ? value : value / 1e3;
    }

    /** Returns -1 if the field is not offered, which the driver marks by setting all of its bits. */
    private int valueIn(ByteBuffer table) {
        if (table.limit() < offset + bytes || (bytes == Short.BYTES && table.getShort(offset) == -1)) {
            return -1;
        }
        return bytes == Short.BYTES ? table.getChar(offset) : table.getInt(offset);
    }
}
