package wattframe.asset.source;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a PLY file's header, and then its values in order, from text or binary. */
public final class PlyReader implements AutoCloseable {
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)nan|inf|#");
    private static final int LONGEST_LINE = 1 << 20;
    private static final int BUFFER_BYTES = 1 << 16;

    /** How a value is stored. */
    public enum Type {
        CHAR(1),
        UCHAR(1),
        SHORT(2),
        USHORT(2),
        INT(4),
        UINT(4),
        FLOAT(4),
        DOUBLE(8);

        private final int bytes;

        Type(int bytes) {
            this.bytes = bytes;
        }

        /** Returns the value of a colour channel at its brightest. */
        public double white() {
            return switch (this) {
                case FLOAT, DOUBLE -> 1;
                case SHORT, USHORT -> 0xFFFF;
                default -> 0xFF;
            };
        }

        private double at(ByteBuffer data, int offset) {
            return switch (this) {
                case CHAR -> data.get(offset);
                case UCHAR -> Byte.toUnsignedInt(data.get(offset));
                case SHORT -> data.getShort(offset);
                case USHORT -> Short.toUnsignedInt(data.getShort(offset));
                case INT -> data.getInt(offset);
                case UINT -> (double) Integer.toUnsignedLong(data.getInt(offset));
                case FLOAT -> data.getFloat(offset);
                case DOUBLE -> data.getDouble(offset);
            };
        }

        static Type named(String name) throws IOException {
            return switch (name) {
                case "char", "int8" -> CHAR;
                case "uchar", "uint8" -> UCHAR;
                case "short", "int16" -> SHORT;
                case "ushort", "uint16" -> USHORT;
                case "int", "int32" -> INT;
                case "uint", "uint32" -> UINT;
                case "float", "float32" -> FLOAT;
                case "double", "float64" -> DOUBLE;
                default -> throw new IOException("it has a property of the unknown type " + name);
            };
        }
    }

    /** A single value has no {@code lengthType}; a list starts with its length. */
    public record Property(String name, @Nullable Type lengthType, Type type) {}

    /** A table of {@code count} rows. */
    public record Element(String name, long count, List<Property> properties) {
        public boolean has(String property) {
            return column(property) >= 0;
        }

        /** Returns the property's place in a row, or -1. */
        public int column(String property) {
            return properties.stream().map(Property::name).toList().indexOf(property);
        }
    }

    /** The rows of one element. */
    public interface Rows {
        /** Returns the next row, with 0 for a list. The next call overwrites it. */
        double[] next() throws IOException;
    }

    private final InputStream in;
    private final List<Element> elements = new ArrayList<>();
    private final List<String> textures = new ArrayList<>();
    private final ByteBuffer binary = ByteBuffer.allocate(Double.BYTES);
    private boolean text;
    private boolean marked;

    public PlyReader(Path file) throws IOException {
        in = new BufferedInputStream(Files.newInputStream(file), BUFFER_BYTES);
    }

    public void readHeader() throws IOException {
        String first = line();
        marked = first.startsWith(TextLines.BYTE_ORDER_MARK);
        if (!first.replace(TextLines.BYTE_ORDER_MARK, "").equalsIgnoreCase("ply")) {
            throw new IOException("it does not start with \"ply\"");
        }
        for (String line = line(); !line.equals("end_header"); line = line()) {
            String[] words = line.split("\\s+", -1);
            switch (words[0]) {
                case "format" -> {
                    text = words[1].equals("ascii");
                    binary.order(words[1].equals("binary_big_endian") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
                }
                case "comment" ->
                    TextLines.after("comment", line)
                            .flatMap(comment -> TextLines.after("TextureFile", comment))
                            .map(TextLines::asUtf8)
                            .ifPresent(textures::add);
                case "element" -> elements.add(new Element(words[1], Long.parseLong(words[2]), new ArrayList<>()));
                case "property" ->
                    elements.get(elements.size() - 1).properties().add(property(words));
                default -> {}
            }
        }
    }

    boolean isText() {
        return text;
    }

    boolean hasByteOrderMark() {
        return marked;
    }

    public List<Element> elements() {
        return elements;
    }

    /** Returns the pictures that the header's comments name, in order. */
    List<String> textures() {
        return textures;
    }

    /** Reads how many values of this property come next. */
    long length(Property property) throws IOException {
        Type type = property.lengthType();
        return type == null ? 1 : text ? Long.parseLong(word()) : (long) value(type);
    }

    double value(Type type) throws IOException {
        if (text) {
            return number(word());
        }
        fill(binary, type.bytes);
        return type.at(binary, 0);
    }

    /** Returns the fewest bytes that can hold all the rows that the header promises. */
    public double leastDataBytes() {
        return elements.stream()
                .mapToDouble(element -> (double) Math.max(0, element.count()) * leastRowBytes(element))
                .sum();
    }

    /** Takes a reader that stands at the element's first row. */
    public Rows rows(Element element) {
        List<Property> properties = element.properties();
        double[] row = new double[properties.size()];
        if (text || properties.stream().anyMatch(property -> property.lengthType() != null)) {
            return () -> valueByValue(properties, row);
        }
        Type[] types = properties.stream().map(Property::type).toArray(Type[]::new);
        ByteBuffer bytes = ByteBuffer.allocate(leastRowBytes(element)).order(binary.order());
        return () -> {
            fill(bytes, bytes.capacity());
            int offset = 0;
            for (int i = 0; i < row.length; i++) {
                row[i] = types[i].at(bytes, offset);
                offset += types[i].bytes;
            }
            return row;
        };
    }

    public void skip(Element element) throws IOException {
        for (long row = 0; row < element.count() && !element.properties().isEmpty(); row++) {
            for (Property property : element.properties()) {
                skip(property);
            }
        }
    }

    void skip(Property property) throws IOException {
        long values = length(property);
        if (values < 0) {
            throw new IOException("it is damaged: a list has a negative length");
        }
        if (text) {
            for (long i = 0; i < values; i++) {
                word();
            }
        } else {
            in.skipNBytes(values * property.type().bytes);
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private double[] valueByValue(List<Property> properties, double[] row) throws IOException {
        for (int i = 0; i < row.length; i++) {
            Property property = properties.get(i);
            if (property.lengthType() == null) {
                row[i] = value(property.type());
            } else {
                skip(property);
            }
        }
        return row;
    }

    // In text, a value is at least a digit and a separator.
    private int leastRowBytes(Element element) {
        return element.properties().stream()
                .mapToInt(
                        property -> text ? 2 : Objects.requireNonNullElse(property.lengthType(), property.type()).bytes)
                .sum();
    }

    private void fill(ByteBuffer buffer, int length) throws IOException {
        if (in.readNBytes(buffer.array(), buffer.arrayOffset(), length) < length) {
            throw new EOFException();
        }
    }

    private static Property property(String[] words) throws IOException {
        return words[1].equals("list")
                ? new Property(words[words.length - 1], Type.named(words[2]), Type.named(words[3]))
                : new Property(words[words.length - 1], null, Type.named(words[1]));
    }

    // Assimp takes a decimal comma, so it is taken here too. C libraries spell NaN and infinity in many ways.
    private static double number(String word) {
        try {
            return Double.parseDouble(word.replace(',', '.'));
        } catch (NumberFormatException e) {
            if (NOT_FINITE.matcher(word).find()) {
                return Double.NaN;
            }
            throw e;
        }
    }

    private String word() throws IOException {
        return until(Character::isWhitespace);
    }

    private String line() throws IOException {
        return until(next -> next == '\n' || next == '\r').strip();
    }

    /** Returns the next run of other characters, with the one separator after it used up. CR LF counts as one. */
    private String until(IntPredicate separator) throws IOException {
        StringBuilder run = new StringBuilder();
        int next = in.read();
        for (; next >= 0 && (run.isEmpty() || !separator.test(next)); next = in.read()) {
            if (!separator.test(next)) {
                run.append((char) next);
            }
            if (run.length() > LONGEST_LINE) {
                throw new IOException("it is damaged: a line of its text has no end");
            }
        }
        if (run.isEmpty()) {
            throw new EOFException();
        }
        in.mark(1);
        if (next != '\r' || in.read() != '\n') {
            in.reset();
        }
        return run.toString();
    }
}
