package wattframe.benchmark;

import java.io.IOException;
import java.util.stream.Stream;
import wattframe.io.Decimal;

/** Markdown tables. */
final class Tables {
    private final StringBuilder text = new StringBuilder();

    static String percent(double share) {
        return Decimal.format("%.1f%%", 100 * share);
    }

    static String ratio(double ratio) {
        return Double.isFinite(ratio) ? Decimal.format("%.2f", ratio) : "";
    }

    void header(String... names) {
        text.append('\n');
        row(names);
        text.append("|---".repeat(names.length)).append("|\n");
    }

    void row(String... cells) {
        text.append("| ").append(String.join(" | ", cells)).append(" |\n");
    }

    void row(String first, Stream<String> rest) {
        row(Stream.concat(Stream.of(first), rest).toArray(String[]::new));
    }

    void print() {
        System.out.println(text);
    }

    void publish(String benchmark) throws IOException {
        ResultPages.publish(benchmark, text.toString());
    }
}
