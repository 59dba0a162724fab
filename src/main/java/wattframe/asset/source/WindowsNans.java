package wattframe.asset.source;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Microsoft's C library prints NaN and infinity as "-nan(ind)" or "1.#INF", and Assimp misreads or refuses those. */
final class WindowsNans {
    private static final Pattern SPELLING = Pattern.compile("(?i)nan\\(\\w+\\)|1\\.#(QNAN|SNAN|IND|INF)\\S*");

    private WindowsNans() {}

    /** Returns a text file, respelled if it has any. */
    static Blob respelled(Path file) throws IOException {
        try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
            return lines.anyMatch(WindowsNans::occurIn)
                    ? TextLines.rewritten(file, WindowsNans::respelled)
                    : Blob.of(file);
        }
    }

    static String respelled(String line) {
        return occurIn(line) ? SPELLING.matcher(line).replaceAll("nan") : line;
    }

    static boolean occurIn(String line) {
        // The pattern alone would be slow on millions of lines.
        return (line.indexOf('#') > 0 || line.indexOf('(') > 0)
                && SPELLING.matcher(line).find();
    }
}
