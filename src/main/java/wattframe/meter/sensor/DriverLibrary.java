package wattframe.meter.sensor;

import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import wattframe.meter.MeterFailure;

/** A native library that a sensor calls. Each symbol is resolved by itself, since every version of one lacks some. */
public final class DriverLibrary {
    private final NativeLibrary library;
    private final Map<String, Optional<Function>> functions = new ConcurrentHashMap<>();

    private DriverLibrary(NativeLibrary library) {
        this.library = library;
    }

    /** Takes the first of the places that loads, or throws {@link MeterFailure} with the remedy. */
    public static DriverLibrary load(List<String> places, String remedy) {
        LinkageError cause = new LinkageError();
        for (String place : places) {
            try {
                return new DriverLibrary(NativeLibrary.getInstance(place));
            } catch (LinkageError e) {
                cause = e;
            }
        }
        throw new MeterFailure(places.get(0) + " cannot be loaded; " + remedy, cause);
    }

    public boolean has(String symbol) {
        return find(symbol).isPresent();
    }

    /** Calls a function that returns an {@code int}. This and its like throw {@link MeterFailure} if there is none. */
    public int call(String symbol, @Nullable Object... arguments) {
        return function(symbol).invokeInt(arguments);
    }

    public long callForLong(String symbol, @Nullable Object... arguments) {
        return function(symbol).invokeLong(arguments);
    }

    public @Nullable Pointer callForPointer(String symbol, @Nullable Object... arguments) {
        return function(symbol).invokePointer(arguments);
    }

    /** Calls a function that returns a Boolean of one byte, which leaves the rest of its register undefined. */
    public boolean callForByteFlag(String symbol, @Nullable Object... arguments) {
        return (byte) call(symbol, arguments) != 0;
    }

    private Function function(String symbol) {
        return find(symbol)
                .orElseThrow(() -> new MeterFailure(library.getName() + " has no " + symbol + "; update the driver"));
    }

    private Optional<Function> find(String symbol) {
        return functions.computeIfAbsent(symbol, name -> {
            try {
                return Optional.of(library.getFunction(name));
            } catch (UnsatisfiedLinkError absent) {
                return Optional.empty();
            }
        });
    }
}
