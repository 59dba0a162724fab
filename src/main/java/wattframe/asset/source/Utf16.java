package wattframe.asset.source;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Tells text that was saved as UTF-16, as Windows PowerShell saves it. Assimp would find nothing in it. */
final class Utf16 {
    static final String ADVICE = "it is UTF-16 text; save it as UTF-8";

    private static final int HEAD_BYTES = 16;
    // It starts with a byte order mark, or else every other byte is zero.
    private static final Pattern HEAD = Pattern.compile("\\xFF\\xFE|\\xFE\\xFF|\\x00?([\\s -~]\\x00){7}");

    private Utf16() {}

    static boolean isEncodingOf(Path path) throws IOException {
        Blob file = Blob.of(path);
        return HEAD.matcher(StandardCharsets.ISO_8859_1.decode(file.copy(0, Math.min(HEAD_BYTES, file.size()))))
                .lookingAt();
    }

    static void refuse(Path file) throws IOException {
        if (isEncodingOf(file)) {
            throw new IOException(ADVICE);
        }
    }
}
