package wattframe.meter.sysfs;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.meter.MeterFailure;

/** Reads and writes files that hold one value each. */
final class Sysfs {
    private Sysfs() {}

    /** Reads a microwatt or microjoule file, in watts or joules. A failure names the file and the cause. */
    static double micros(Path file) {
        try {
            return Long.parseLong(new String(read(file), StandardCharsets.US_ASCII).strip()) / 1e6;
        } catch (NumberFormatException e) {
            throw new MeterFailure(file + " does not hold a number", e);
        }
    }

    static ByteBuffer binary(Path file) {
        return ByteBuffer.wrap(read(file)).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (AccessDeniedException e) {
            throw new MeterFailure(
                    "no permission to read " + file + "; run as root, or have an administrator grant access", e);
        } catch (NoSuchFileException e) {
            throw new MeterFailure(file + " is not there; the device may have been removed", e);
        } catch (IOException e) {
            throw new MeterFailure("cannot read " + file + ": " + e.getMessage(), e);
        }
    }

    /** Writes in one call, which is how the kernel takes a value, and never into a new file. */
    static void write(Path file, String value) {
        try {
            Files.writeString(file, value + "\n", StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING);
        } catch (AccessDeniedException e) {
            throw new MeterFailure("no permission to write " + file + "; that needs root", e);
        } catch (IOException e) {
            throw new MeterFailure(file + " does not take '" + value + "': " + e.getMessage(), e);
        }
    }

    /** Returns empty if the file cannot be read. */
    static String text(Path file) {
        try {
            return Files.readString(file).strip();
        } catch (IOException notOffered) {
            return "";
        }
    }

    static Optional<Long> number(Path file) {
        return Optional.of(text(file))
                .filter(text -> text.matches("-?\\d{1,18}"))
                .map(Long::valueOf);
    }

    /** A limit of zero means that there is none. */
    static @Nullable Double limitWatts(Path microwattFile) {
        return number(microwattFile)
                .filter(limit -> limit > 0)
                .map(limit -> limit / 1e6)
                .orElse(null);
    }

    static Optional<Path> firstPresent(Path folder, String... names) {
        return Stream.of(names).map(folder::resolve).filter(Files::exists).findFirst();
    }

    /** Returns the children in order of name, and none if there is no such folder. */
    static List<Path> children(Path folder, String namePattern) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> entry.getFileName().toString().matches(namePattern))
                    .sorted()
                    .toList();
        } catch (IOException notOffered) {
            return List.of();
        }
    }

    /** Returns the last part of where a link leads, or empty if it is no link. */
    static String linkName(Path link) {
        try {
            return Files.readSymbolicLink(link).getFileName().toString();
        } catch (IOException notOffered) {
            return "";
        }
    }
}
