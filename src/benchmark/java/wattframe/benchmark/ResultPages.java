package wattframe.benchmark;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wattframe.io.AtomicFile;
import wattframe.io.Decimal;

/** The README and {@code docs/results}, where each benchmark owns the text between two marks that name it. */
public final class ResultPages {
    private ResultPages() {}

    /** Publishes a paragraph, formatted with these values. */
    public static void publishText(String name, String pattern, Object... values) throws IOException {
        publish(name, "\n" + Decimal.format(pattern, values) + "\n");
    }

    static void publish(String name, String markdown) throws IOException {
        System.out.println(markdown);
        String mark = "<!-- " + name + " -->";
        try (Stream<Path> results = Files.list(Stage.ROOT.resolve("docs/results"))) {
            for (Path page : Stream.concat(results, Stream.of(Stage.ROOT.resolve("README.md")))
                    .toList()) {
                String[] parts = Files.readString(page).split(Pattern.quote(mark), -1);
                if (parts.length == 3) {
                    String text = parts[0] + mark + "\n" + markdown + "\n" + mark + parts[2];
                    AtomicFile.write(page, text.getBytes(StandardCharsets.UTF_8));
                    return;
                }
            }
        }
        throw new IOException("no page has the mark " + mark + " twice");
    }
}
