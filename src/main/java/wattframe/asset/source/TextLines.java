package wattframe.asset.source;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The lines of a model in text. Latin-1 maps each byte to itself, so names pass through in any encoding. */
final class TextLines {
    static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

    private TextLines() {}

    static void eachLine(Path file, Consumer<String> action) throws IOException {
        try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
            lines.map(line -> line.startsWith(BYTE_ORDER_MARK) ? line.substring(BYTE_ORDER_MARK.length()) : line)
                    .forEach(action);
        }
    }

    /** Returns what follows the keyword, if the line starts with it. */
    static Optional<String> after(String keyword, String line) {
        String text = line.strip();
        return text.startsWith(keyword) && text.length() > keyword.length() && text.charAt(keyword.length()) <= ' '
                ? Optional.of(text.substring(keyword.length()).strip())
                : Optional.empty();
    }

    static String asUtf8(String name) {
        return new String(name.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }

    /** Returns a copy with each line changed and none indented: Assimp passes over an indented line without a word. */
    static Blob rewritten(Path file, UnaryOperator<String> change) throws IOException {
        GrowingBlob text = new GrowingBlob();
        eachLine(file, line -> text.append((change.apply(line.strip()) + '\n').getBytes(StandardCharsets.ISO_8859_1)));
        return text;
    }
}
