package wattframe.asset.source;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import org.joml.Vector3d;

/** Checks that an STL file is whole: Assimp draws the first half of a text one with no complaint. */
public final class StlSource {
    private static final int COUNT_AT = 80;
    private static final int HEADER_BYTES = 84;
    private static final int BYTES_PER_TRIANGLE = 50;
    private static final int TAIL_BYTES = 1024;

    private StlSource() {}

    public static ModelSource of(Path path) throws IOException {
        Blob file = Blob.of(path);
        long asBinary = file.size() < HEADER_BYTES
                ? Long.MAX_VALUE
                : HEADER_BYTES
                        + BYTES_PER_TRIANGLE
                                * Integer.toUnsignedLong(
                                        file.copy(COUNT_AT, Integer.BYTES).getInt());
        // A binary file may start with "solid" too, so the ends decide.
        if (endsAsText(file)) {
            return ModelSource.of(path, WindowsNans.respelled(path), new Vector3d());
        }
        if (asBinary > file.size()) {
            Utf16.refuse(path);
            throw new IOException("it is cut short, or is not an STL file");
        }
        // Some exporters pad the file, and Assimp knows a binary one only by its exact size.
        return ModelSource.of(path, file.slice(0, asBinary), new Vector3d());
    }

    private static boolean endsAsText(Blob file) throws IOException {
        long length = Math.min(TAIL_BYTES, file.size());
        String tail = StandardCharsets.ISO_8859_1
                .decode(file.copy(file.size() - length, length))
                .toString()
                .toLowerCase(Locale.ROOT);
        return tail.lastIndexOf("endsolid") > tail.lastIndexOf("endfacet");
    }
}
