package wattframe.meter.nvml;

import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import wattframe.meter.MeterFailure;

/** The library, initialised. Each symbol is resolved by itself, since every driver version lacks some. */
final class Nvml implements AutoCloseable {
    static final int SUCCESS = 0;
    static final int NOT_SUPPORTED = 3;
    static final int NO_PERMISSION = 4;
    private static final int FUNCTION_NOT_FOUND = 13;

    private final List<String> places;
    private final NativeLibrary library;
    private final Map<String, Optional<Function>> functions = new ConcurrentHashMap<>();

    Nvml(List<String> places) {
        this.places = places;
        library = load(places);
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
        return functions
                .computeIfAbsent(symbol, this::resolve)
                .map(function -> function.invokeInt(arguments))
                .orElse(FUNCTION_NOT_FOUND);
    }

    private Optional<Function> resolve(String symbol) {
        try {
            return Optional.of(library.getFunction(symbol));
        } catch (UnsatisfiedLinkError absent) {
            return Optional.empty();
        }
    }

    private static NativeLibrary load(List<String> places) {
        LinkageError cause = new LinkageError();
        for (String place : places) {
            try {
                return NativeLibrary.getInstance(place);
            } catch (LinkageError e) {
                cause = e;
            }
        }
        throw new MeterFailure(places.get(0) + " cannot be loaded; it comes with NVIDIA's driver", cause);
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
