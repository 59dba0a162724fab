package wattframe.meter.macos;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.meter.sensor.DriverLibrary;

/** The few calls that take Core Foundation's values apart. Closing it releases all that it was given to own. */
final class CoreFoundation implements AutoCloseable {
    private static final int UTF_8 = 0x08000100;
    private static final long SIGNED_64_BITS = 4;
    private static final int TEXT_BYTES = 128;

    private final DriverLibrary library;
    private final List<Pointer> owned = new ArrayList<>();

    CoreFoundation(UnaryOperator<String> libraries) {
        this(load(libraries, "CoreFoundation"));
    }

    private CoreFoundation(DriverLibrary library) {
        this.library = library;
    }

    static DriverLibrary load(UnaryOperator<String> libraries, String name) {
        return DriverLibrary.load(List.of(libraries.apply(name)), "it is part of macOS");
    }

    /** Returns another owner, for values that are released sooner. */
    CoreFoundation scope() {
        return new CoreFoundation(library);
    }

    /** Takes the result of a call that has Create or Copy in its name. */
    @Nullable
    Pointer own(@Nullable Pointer value) {
        if (value != null) {
            owned.add(value);
        }
        return value;
    }

    @Nullable
    Pointer string(String text) {
        return own(library.callForPointer("CFStringCreateWithCString", null, text, UTF_8));
    }

    @Nullable
    Pointer mutableCopy(Pointer dictionary) {
        return own(library.callForPointer("CFDictionaryCreateMutableCopy", null, 0L, dictionary));
    }

    String text(@Nullable Pointer string) {
        byte[] buffer = new byte[TEXT_BYTES];
        return string != null && library.callForByteFlag("CFStringGetCString", string, buffer, (long) TEXT_BYTES, UTF_8)
                ? Native.toString(buffer, StandardCharsets.UTF_8)
                : "";
    }

    OptionalLong number(@Nullable Pointer number) {
        long[] value = new long[1];
        return number != null && library.callForByteFlag("CFNumberGetValue", number, SIGNED_64_BITS, value)
                ? OptionalLong.of(value[0])
                : OptionalLong.empty();
    }

    boolean isTrue(@Nullable Pointer flag) {
        return flag != null && library.callForByteFlag("CFBooleanGetValue", flag);
    }

    /** Returns the elements of the array that a dictionary has under a key, or none. */
    List<Pointer> elements(Pointer dictionary, String key) {
        Pointer array = library.callForPointer("CFDictionaryGetValue", dictionary, string(key));
        return LongStream.range(0, array == null ? 0 : library.callForLong("CFArrayGetCount", array))
                .boxed()
                .flatMap(index -> Stream.ofNullable(library.callForPointer("CFArrayGetValueAtIndex", array, index)))
                .toList();
    }

    @Override
    public void close() {
        owned.forEach(value -> library.call("CFRelease", value));
        owned.clear();
    }
}
