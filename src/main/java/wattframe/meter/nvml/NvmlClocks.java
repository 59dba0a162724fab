package wattframe.meter.nvml;

import com.sun.jna.ptr.IntByReference;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wattframe.meter.MeterFailure;
import wattframe.meter.sensor.ClockControl;
import wattframe.meter.sensor.ClockPair;
import wattframe.meter.sensor.Gpu;

/** An NVIDIA card's locked clocks: the core's from Volta on, and the memory's from Ampere on. */
public final class NvmlClocks implements ClockControl {
    /** This is far more than a card lists, since NVML does not promise to say how much room it lacks. */
    private static final int MOST_CLOCKS = 4096;

    private final NvmlCard card;
    private final String name;
    private final boolean mayLockMemory;

    NvmlClocks(NvmlCard borrowed) {
        card = new NvmlCard(borrowed.nvml().again(), borrowed.handle());
        Gpu identity = card.identity();
        name = "nvml " + (identity.uuid() != null ? "GPU-" + identity.uuid() : identity.address());
        // Hopper's memory clock changes only when the driver is next loaded.
        mayLockMemory = card.architecture() >= NvmlCard.AMPERE && card.architecture() != NvmlCard.HOPPER;
    }

    public static List<ClockControl> all(List<String> libraries) {
        try (Nvml nvml = new Nvml(libraries)) {
            return NvmlCard.all(nvml).stream()
                    .<ClockControl>map(NvmlClocks::new)
                    .toList();
        }
    }

    @Override
    public String card() {
        return name;
    }

    @Override
    public List<ClockPair> supported() {
        List<Integer> memory = memoryClocks();
        return memory.stream()
                .filter(memoryMhz -> mayLockMemory || memoryMhz.equals(Collections.max(memory)))
                .flatMap(memoryMhz -> list("nvmlDeviceGetSupportedGraphicsClocks", memoryMhz).stream()
                        .map(coreMhz -> new ClockPair(coreMhz, memoryMhz)))
                .toList();
    }

    @Override
    public ClockPair current() {
        return card.clocks().pair();
    }

    @Override
    public void lock(ClockPair clocks) {
        if (mayLockMemory && memoryClocks().size() > 1) {
            require("nvmlDeviceSetMemoryLockedClocks", clocks.memoryMhz(), clocks.memoryMhz());
        }
        require("nvmlDeviceSetGpuLockedClocks", clocks.coreMhz(), clocks.coreMhz());
    }

    @Override
    public void release(String mode) {
        try {
            require("nvmlDeviceResetGpuLockedClocks");
        } finally {
            // Each call can be unsupported by itself, and what cannot be locked needs no reset.
            String reset = "nvmlDeviceResetMemoryLockedClocks";
            int status = mayLockMemory ? call(reset) : Nvml.NOT_SUPPORTED;
            if (status != Nvml.NOT_SUPPORTED) {
                check(reset, status);
            }
        }
    }

    @Override
    public void close() {
        card.nvml().close();
    }

    private List<Integer> memoryClocks() {
        return list("nvmlDeviceGetSupportedMemoryClocks");
    }

    private List<Integer> list(String symbol, Object... leading) {
        IntByReference count = new IntByReference(MOST_CLOCKS);
        int[] megahertz = new int[MOST_CLOCKS];
        require(
                symbol,
                Stream.concat(Stream.of(leading), Stream.of(count, megahertz)).toArray());
        return IntStream.of(megahertz)
                .limit(Integer.toUnsignedLong(count.getValue()))
                .filter(clock -> clock > 0)
                .boxed()
                .toList();
    }

    private void require(String symbol, Object... arguments) {
        check(symbol, call(symbol, arguments));
    }

    private int call(String symbol, Object... arguments) {
        return card.nvml()
                .call(
                        symbol,
                        Stream.concat(Stream.of(card.handle()), Stream.of(arguments))
                                .toArray());
    }

    private static void check(String symbol, int status) {
        switch (status) {
            case Nvml.NOT_SUPPORTED ->
                throw new MeterFailure("this card's clocks cannot be locked (" + symbol + " is not supported)");
            case Nvml.NO_PERMISSION ->
                throw new MeterFailure("no permission to set the card's clocks; that needs root or an administrator");
            default -> Nvml.check(symbol, status);
        }
    }
}
