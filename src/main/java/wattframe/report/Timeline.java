package wattframe.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import wattframe.io.Decimal;
import wattframe.task.BadInputException;

/**
 * A frame log read back, a column in each array. NaN is an empty cell.
 *
 * @param ticks how many each frame shows for, which is 1 in a log that does not say
 * @param levels by effect, in the log's order
 */
record Timeline(
        double[] time,
        double[] ticks,
        double[] watts,
        double[] displayWatts,
        double[] predictedWatts,
        double[] error,
        double[] predictedError,
        double[] frameMs,
        List<String> reasons,
        Map<String, double[]> levels) {
    private static final String LEVEL = "_level";
    private static final List<String> NEEDED =
            List.of("time_s", "power_w", "predicted_w", "error", "predicted_error", "frame_ms", "reason");
    private static final CSVFormat FORMAT = CSVFormat.RFC4180
            .builder()
            .setHeader()
            .setIgnoreEmptyLines(true)
            .setAllowMissingColumnNames(true)
            .setTrim(true)
            .get();

    /** Reads the first so many frames. */
    static Timeline read(Path file, int frames) {
        try (CSVParser csv = CSVParser.parse(file, StandardCharsets.UTF_8, FORMAT)) {
            for (String needed : NEEDED) {
                if (!csv.getHeaderNames().contains(needed)) {
                    throw new IllegalArgumentException("its first line, split at commas, has no column " + needed);
                }
            }
            return of(
                    csv.getHeaderNames(),
                    csv.stream()
                            .filter(row -> !row.stream().allMatch(String::isEmpty))
                            .limit(frames)
                            .iterator());
        } catch (IOException e) {
            throw BadInputException.cannot("read", file, e);
        } catch (UncheckedIOException e) {
            throw BadInputException.cannot("read", file, Objects.requireNonNull(e.getCause()));
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file + " is not a frame log: " + e.getMessage(), e);
        }
    }

    int frames() {
        return time.length;
    }

    double renderingWatts(int frame) {
        return Double.isNaN(displayWatts[frame]) ? watts[frame] : watts[frame] - displayWatts[frame];
    }

    Map<String, Double> meanLevels() {
        Map<String, Double> means = new LinkedHashMap<>();
        levels.forEach((effect, values) -> means.put(
                effect,
                DoubleStream.of(values).filter(Double::isFinite).average().orElse(0)));
        return means;
    }

    /** Rows are let go as they are read, since an hour's would not fit in memory as text. */
    private static Timeline of(List<String> header, Iterator<CSVRecord> rows) {
        Map<String, DoubleStream.Builder> columns = new LinkedHashMap<>();
        header.stream()
                .filter(name -> name.endsWith(LEVEL) || NEEDED.contains(name) || name.matches("ticks|display_w"))
                .filter(name -> !name.equals("reason"))
                .forEach(name -> columns.put(name, DoubleStream.builder()));
        List<String> reasons = new ArrayList<>();
        double lastTime = Double.NEGATIVE_INFINITY;
        while (rows.hasNext()) {
            CSVRecord row = rows.next();
            if (!row.isConsistent()) {
                throw mistake(row, "it has " + row.size() + " cells, and the header has " + header.size());
            }
            double time = number(row, "time_s");
            if (!(time > lastTime)) {
                throw mistake(row, "time_s must rise from row to row, and is '" + row.get("time_s") + "'");
            }
            lastTime = time;
            columns.forEach((name, values) -> values.add(number(row, name)));
            reasons.add(row.get("reason").intern());
        }
        Function<String, double[]> column = name -> columns.containsKey(name)
                ? columns.get(name).build().toArray()
                : DoubleStream.generate(() -> Double.NaN).limit(reasons.size()).toArray();
        Map<String, double[]> levels = new LinkedHashMap<>();
        columns.keySet().stream()
                .filter(name -> name.endsWith(LEVEL))
                .forEach(name -> levels.put(name.substring(0, name.length() - LEVEL.length()), column.apply(name)));
        return new Timeline(
                column.apply("time_s"),
                DoubleStream.of(column.apply("ticks"))
                        .map(ticks -> ticks >= 1 ? ticks : 1)
                        .toArray(),
                column.apply("power_w"),
                column.apply("display_w"),
                column.apply("predicted_w"),
                column.apply("error"),
                column.apply("predicted_error"),
                column.apply("frame_ms"),
                reasons,
                levels);
    }

    private static double number(CSVRecord row, String name) {
        try {
            return row.get(name).isEmpty() ? Double.NaN : Decimal.parse(row.get(name));
        } catch (IllegalArgumentException e) {
            throw mistake(row, name + " " + e.getMessage());
        }
    }

    private static IllegalArgumentException mistake(CSVRecord row, String problem) {
        return new IllegalArgumentException("in row " + (row.getRecordNumber() + 1) + ", " + problem);
    }
}
