package wattframe.meter.nvml;

import java.util.List;
import wattframe.meter.MeterFailure;
import wattframe.meter.sensor.DriverLibrary;

/** The library, initialised. */
final class Nvml implements AutoCloseable {
    static final int SUCCESS = 0;
    static final int NOT_SUPPORTED = 3;
    static final int NO_PERMISSION = 4;
    private static final int FUNCTION_NOT_FOUND = 13;

    private final List<String> places;
    private final DriverLibrary library;

    Nvml(List<String> places) {
        this.places = places;
        library = DriverLibrary.load(places, "it comes with NVIDIA's driver");
        require("nvmlInit_v2");
    }

    /**
     * Initialises the library again. NVML counts its users, so cards stay valid until both are closed, in either order.
     */
    Nvml again() {
        return new Nvml(places);
    }

    /** Returns whether the call exists and succeeded. */
    boolean offers(String symbol, Object... arguments) {
        return call(symbol, arguments) == SUCCESS;
    }

    void require(String symbol, Object... arguments) {
        check(symbol, call(symbol, arguments));
    }

    static void check(String what, int status) {
        if (status != SUCCESS) {
            throw new MeterFailure(explain(status) + " (" + what + " gave " + status + ")");
        }
    }

    @Override
    public void close() {
        call("nvmlShutdown");
    }

    int call(String symbol, Object... arguments) {
        return library.has(symbol) ? library.call(symbol, arguments) : FUNCTION_NOT_FOUND;
    }

    private static String explain(int status) {
        return switch (status) {
            case NOT_SUPPORTED -> "this card does not report its power; use --meter gpu-time";
            case NO_PERMISSION, 17 -> "no permission to use the card; give this user or container access to it";
            case 9 -> "NVIDIA's driver is not loaded; load it, or restart";
            case FUNCTION_NOT_FOUND -> "NVIDIA's driver is too old; update it";
            case 15, 16 -> "the GPU is lost; restart the machine";
            case 18 -> "NVIDIA's driver and its library differ in version; restart to finish the update";
            default -> "NVML failed; see whether nvidia-smi works";
        };
    }
}
