package wattframe.asset;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import wattframe.asset.zip.ZipFolder;
import wattframe.io.ControlCharacters;
import wattframe.io.FileNames;
import wattframe.task.BadInputException;

/**
 * A JSON value that knows where it was written, so that asking it for the wrong thing names the file, line and key.
 *
 * @param key the way to it from the root, such as {@code lights[2].range}
 * @param content a Double, Boolean, String, {@link Members}, {@link Items} or null
 */
public record JsonValue(
        Path file, int line, String key, @Nullable Object content) {
    /**
     * The product or quotient of any two numbers must fit in a float. Anything below this limit's inverse is rounding
     * noise.
     */
    private static final double LARGEST = 1e15;

    /** An object's content, in the file's order. */
    record Members(Map<String, JsonValue> byName) {}

    /** An array's content. */
    record Items(List<JsonValue> inOrder) {}

    static String memberKey(String ownerKey, String name) {
        return ownerKey.isEmpty() ? name : ownerKey + "." + name;
    }

    public boolean isObject() {
        return content instanceof Members;
    }

    boolean isFalse() {
        return content instanceof Boolean flag && !flag;
    }

    Map<String, JsonValue> members() {
        return as(Members.class, "an object").byName();
    }

    public List<JsonValue> items() {
        return as(Items.class, "a list").inOrder();
    }

    public Optional<JsonValue> find(String name) {
        return Optional.ofNullable(members().get(name));
    }

    public JsonValue get(String name) {
        return find(name)
                .orElseThrow(() -> new JsonValue(file, line, memberKey(key, name), null).mistake("is missing"));
    }

    void allowKeys(String... names) {
        members().forEach((name, member) -> {
            if (!List.of(names).contains(name)) {
                throw member.mistake("is not a known key; the keys here are " + String.join(", ", names));
            }
        });
    }

    /** Call this before {@link #allowKeys}: a newer format's keys are not mistakes. */
    void checkFormat(int newest) {
        find("format").ifPresent(format -> {
            if (format.number(number -> number >= 1 && number % 1 == 0, "a whole number from 1") > newest) {
                throw format.mistake("is newer than this version of Wattframe, which reads format " + newest);
            }
        });
    }

    public boolean flag() {
        return as(Boolean.class, "true or false");
    }

    public double number() {
        double number = as(Double.class, "a number");
        if (Math.abs(number) > LARGEST) {
            throw mistake("is too large");
        }
        return Math.abs(number) < 1 / LARGEST ? 0 : number;
    }

    public double number(DoublePredicate allowed, String description) {
        if (!allowed.test(number())) {
            throw expected(description);
        }
        return number();
    }

    double positive() {
        return number(number -> number > 0, "above 0");
    }

    double notNegative() {
        return number(number -> number >= 0, "0 or more");
    }

    Vector3dc vector() {
        return new Vector3d(triple().mapToDouble(JsonValue::number).toArray());
    }

    Vector3dc direction() {
        if (vector().lengthSquared() == 0) {
            throw mistake("must not be all zeros");
        }
        return vector().normalize(new Vector3d());
    }

    Vector3fc colour() {
        return new Vector3f(
                new Vector3d(triple().mapToDouble(JsonValue::notNegative).toArray()));
    }

    <E extends Enum<E>> E choice(Class<E> type) {
        List<String> names = new ArrayList<>();
        for (E constant : type.getEnumConstants()) {
            if (content instanceof String text && text.equalsIgnoreCase(constant.toString())) {
                return constant;
            }
            names.add(constant.toString().toLowerCase(Locale.ROOT));
        }
        throw expected("one of " + String.join(", ", names));
    }

    /** Returns the file that this value names, relative to the folder of the JSON file. */
    public Path existingFile() {
        try {
            Path named = file.resolveSibling(as(String.class, "a file name"));
            if (!ZipFolder.allows(file, named)) {
                throw mistake("names " + describe() + ", which is outside the zip");
            }
            if (!Files.isRegularFile(named)) {
                throw mistake("names " + named + ", but there is no such file");
            }
            return named;
        } catch (InvalidPathException e) {
            throw mistake("names " + describe() + ", but " + FileNames.whyInvalid(e));
        }
    }

    public BadInputException expected(String what) {
        return mistake("must be " + what + ", not " + describe());
    }

    public BadInputException mistake(String problem) {
        String subject = key.isEmpty() ? "the file" : '"' + key + '"';
        return new BadInputException(ControlCharacters.escape(file + ":" + line + ": " + subject + " " + problem));
    }

    private Stream<JsonValue> triple() {
        if (content instanceof Items items && items.inOrder().size() == 3) {
            return items.inOrder().stream();
        }
        throw expected("a list of 3 numbers");
    }

    private <T> T as(Class<T> type, String description) {
        if (content == null || !type.isInstance(content)) {
            throw expected(description);
        }
        return type.cast(content);
    }

    private String describe() {
        if (content instanceof Items items) {
            return "a list of " + items.inOrder().size();
        }
        if (content instanceof String text) {
            return '"' + text + '"';
        }
        return isObject() ? "an object" : String.valueOf(content).replaceFirst("\\.0$", "");
    }
}
