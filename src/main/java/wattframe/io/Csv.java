package wattframe.io;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;
import wattframe.task.BadInputException;

/** The CSV that Wattframe writes: RFC 4180, five decimals, an empty cell for NaN, and text that is never a formula. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("[=+\\-@\\t\\r]");
    private static final int DECIMALS = 5;
    private static final double SCALE = Math.pow(10, DECIMALS);

    private Csv() {}

    public static void write(Path file, Stream<? extends Collection<?>> rows) {
        AtomicFile.write(file, out -> print(rows, out));
    }

    /**
     * Writes rows from a place in the file on, in place of anything after it, and returns the file's length once they
     * are on disk. Unlike a whole write, this can be cut short in the middle of a row.
     */
    public static long append(Path file, long offset, Stream<? extends Collection<?>> rows) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                print(rows, Channels.newOutputStream(channel.truncate(offset).position(offset)));
                channel.force(false);
                return channel.size();
            }
        } catch (IOException e) {
            throw BadInputException.cannot("write", file, e);
        }
    }

    /**
     * Writes the file again with some numbers changed, one row at a time, and returns its length.
     *
     * @param changes gives the new numbers, by column, of each row below the header, counted from 0
     */
    public static long update(Path file, LongFunction<Map<String, Double>> changes) {
        AtomicFile.write(file, out -> {
            CSVPrinter csv = printer(out);
            CSVFormat format = CSVFormat.RFC4180.builder().setHeader().get();
            try (CSVParser rows = CSVParser.parse(file, StandardCharsets.UTF_8, format)) {
                List<String> header = rows.getHeaderNames();
                csv.printRecord(header);
                for (CSVRecord row : rows) {
                    List<Object> cells = new ArrayList<>(row.toList());
                    changes.apply(row.getRecordNumber() - 1)
                            .forEach((column, number) -> cells.set(header.indexOf(column), cell(number)));
                    csv.printRecord(cells);
                }
            }
            csv.flush();
        });
        return file.toFile().length();
    }

    private static void print(Stream<? extends Collection<?>> rows, OutputStream out) throws IOException {
        CSVPrinter csv = printer(out);
        csv.printRecords(rows.map(row -> row.stream().map(Csv::cell).toList()));
        csv.flush();
    }

    private static CSVPrinter printer(OutputStream out) throws IOException {
        return new CSVPrinter(
                new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8)), CSVFormat.RFC4180);
    }

    private static Object cell(Object value) {
        if (value instanceof Double number) {
            // Far cheaper than a format string, which matters because logs are saved while power is being metered.
            return Double.isFinite(number)
                    ? BigDecimal.valueOf(Math.round(number * SCALE), DECIMALS).toPlainString()
                    : "";
        }
        // A spreadsheet runs such a cell even when it is quoted.
        return value instanceof String text && FORMULA.matcher(text).lookingAt() ? "'" + text : value;
    }
}
