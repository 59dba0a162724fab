package wattframe.io;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wattframe.task.BadInputException;

/**
 * Reads a record that Wattframe stored, or says what is wrong with it. A key may be absent or null only if its
 * component is {@link Nullable}, so a later release can add such a component and still read the files of this one.
 */
public final class StoredJson {
    /** A survey has thousands of records, and the JDK looks their components up anew at each request. */
    private static final Map<Class<?>, RecordComponent[]> COMPONENTS = new ConcurrentHashMap<>();

    private StoredJson() {}

    public static <T extends Record> T read(Path file, Class<T> type, int format) {
        try {
            return parse(file.toString(), Files.readAllBytes(file), type, format);
        } catch (IOException e) {
            throw BadInputException.cannot("read", file, e);
        }
    }

    /**
     * The format is the newest, and a record's constructor migrates the earlier ones. Every message begins with the
     * source, which names where the bytes came from.
     */
    public static <T extends Record> T parse(String source, byte[] json, Class<T> type, int format) {
        try {
            requireFormat(source, json, format);
            T content = Json.parse(json, type);
            requireValues(content, "", source);
            return content;
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new BadInputException(source + line + ": " + problem(e), e);
        } catch (IOException e) {
            throw new BadInputException(source + ": not valid JSON", e);
        }
    }

    /** The format is checked first, since another format's keys are not mistakes. */
    private static void requireFormat(String source, byte[] json, int format) throws IOException {
        Header header = Json.parse(json, Header.class);
        Object found = header == null ? null : header.format();
        if (!(found instanceof Number number
                && IntStream.rangeClosed(1, format).anyMatch(known -> known == number.doubleValue()))) {
            throw new BadInputException(
                    source + " has " + (found instanceof Number ? "format " + found : "no format number")
                            + ", and this version of Wattframe reads format " + (format == 1 ? "1" : "1 to " + format));
        }
    }

    private record Header(@Nullable Object format) {}

    // Jackson's own messages speak of Java's classes.
    private static String problem(JsonProcessingException e) {
        if (e instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
            String key = mapping.getPath().stream()
                    .map(step -> Objects.requireNonNullElse(step.getFieldName(), String.valueOf(step.getIndex())))
                    .collect(Collectors.joining("/"));
            return key + " is missing, or is not the right kind of value";
        }
        return "not valid JSON";
    }

    /** Jackson lets a null through anywhere, so the records' own annotations say where one may be. */
    private static void requireValues(@Nullable Object value, String key, String source) {
        if (value == null) {
            throw new BadInputException(source + ": " + key.replaceFirst("/", "") + " must not be null or missing");
        }
        if (value instanceof Map<?, ?> members) {
            members.forEach((name, member) -> requireValues(member, key + "/" + name, source));
        }
        if (value instanceof List<?> items) {
            for (int i = 0; i < items.size(); i++) {
                requireValues(items.get(i), key + "/" + i, source);
            }
        }
        if (value instanceof Record) {
            for (RecordComponent component : COMPONENTS.computeIfAbsent(value.getClass(), Class::getRecordComponents)) {
                Object member = valueOf(component, value);
                if (member != null || !component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                    requireValues(member, key + "/" + Json.KEYS.translate(component.getName()), source);
                }
            }
        }
    }

    private static @Nullable Object valueOf(RecordComponent component, Object owner) {
        try {
            component.getAccessor().setAccessible(true);
            return component.getAccessor().invoke(owner);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(component.toString(), e);
        }
    }
}
