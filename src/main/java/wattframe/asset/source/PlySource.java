package wattframe.asset.source;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.joml.Vector3d;

/** Checks that a PLY file holds all that its header promises: Assimp makes up whatever is missing. */
public final class PlySource {
    /** A single value has no {@code lengthBytes}; a list starts with its length. */
    private record Property(int lengthBytes, int valueBytes) {}

    private record Element(long count, List<Property> properties) {}

    private final InputStream in;
    private final List<Element> elements = new ArrayList<>();
    private String format = "";

    private PlySource(InputStream in) {
        this.in = in;
    }

    public static ModelSource of(Path file) throws IOException {
        Utf16.refuse(file);
        boolean text;
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            PlySource ply = new PlySource(in);
            ply.readHeader();
            ply.skipBody();
            text = ply.format.equals("ascii");
        } catch (EOFException e) {
            throw new IOException("it is cut short", e);
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            throw new IOException("it is damaged: its header is malformed, or does not describe its data", e);
        }
        return ModelSource.of(file, text ? WindowsNans.respelled(file) : Blob.of(file), new Vector3d());
    }

    private void readHeader() throws IOException {
        if (!line().equalsIgnoreCase("ply")) {
            throw new IOException("it does not start with \"ply\"");
        }
        for (String line = line(); !line.equals("end_header"); line = line()) {
            String[] words = line.split("\\s+", -1);
            switch (words[0]) {
                case "format" -> format = words[1];
                case "element" -> elements.add(new Element(Long.parseLong(words[2]), new ArrayList<>()));
                case "property" ->
                    elements.get(elements.size() - 1).properties().add(property(words));
                default -> {}
            }
        }
    }

    private static Property property(String[] words) throws IOException {
        return words[1].equals("list")
                ? new Property(bytes(words[2]), bytes(words[3]))
                : new Property(0, bytes(words[1]));
    }

    private static int bytes(String type) throws IOException {
        return switch (type) {
            case "char", "uchar", "int8", "uint8" -> 1;
            case "short", "ushort", "int16", "uint16" -> 2;
            case "int", "uint", "int32", "uint32", "float", "float32" -> 4;
            case "double", "float64" -> 8;
            default -> throw new IOException("it has a property of the unknown type " + type);
        };
    }

    private void skipBody() throws IOException {
        for (Element element : elements) {
            for (long row = 0; row < element.count(); row++) {
                for (Property property : element.properties()) {
                    skip(property.lengthBytes() == 0 ? 1 : length(property.lengthBytes()), property.valueBytes());
                }
            }
        }
    }

    private long length(int bytes) throws IOException {
        if (format.equals("ascii")) {
            return Long.parseLong(until(Character::isWhitespace));
        }
        long length = 0;
        for (int i = 0; i < bytes; i++) {
            long next = in.read();
            if (next < 0) {
                throw new EOFException();
            }
            length |= next << (8 * (format.equals("binary_big_endian") ? bytes - 1 - i : i));
        }
        return length;
    }

    private void skip(long values, int bytes) throws IOException {
        if (format.equals("ascii")) {
            for (long i = 0; i < values; i++) {
                until(Character::isWhitespace);
            }
        } else {
            in.skipNBytes(values * bytes);
        }
    }

    private String line() throws IOException {
        return until(next -> next == '\n' || next == '\r').strip();
    }

    /** Returns the next run of other characters, with the one separator after it used up. CR LF counts as one. */
    private String until(IntPredicate separator) throws IOException {
        StringBuilder text = new StringBuilder();
        int next = in.read();
        for (; next >= 0 && (text.isEmpty() || !separator.test(next)); next = in.read()) {
            if (!separator.test(next)) {
                text.append((char) next);
            }
        }
        if (text.isEmpty()) {
            throw new EOFException();
        }
        in.mark(1);
        if (next != '\r' || in.read() != '\n') {
            in.reset();
        }
        return text.toString();
    }
}
