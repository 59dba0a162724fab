package wattframe.clocks;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import wattframe.io.Decimal;
import wattframe.task.BadInputException;

/** A table as a program or a spreadsheet saves it, with cells found by their column's name. */
final class CsvTable {
    private static final List<Character> DELIMITERS = List.of(',', ';', '\t', '|');
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}(,\\d{3})+(\\.\\d+)?");
    private static final Pattern GROUPED_BY_POINTS = Pattern.compile("[1-9]\\d{0,2}(\\.\\d{3})+(,\\d+)?");
    private static final Pattern FRACTION = Pattern.compile("(0|\\d{4,})[.,]\\d+|\\d+[.,](\\d{1,2}|\\d{4,})");

    /** No count or measurement lies beyond these bounds, and products of larger ones would overflow. */
    private static final double SMALLEST = 1e-12;

    private static final double LARGEST = 1e20;

    private final Path file;
    private final List<String> header;
    private final List<Row> rows;
    private final boolean hasDecimalCommas;

    /** One line under the header. */
    final class Row {
        private final CSVRecord cells;

        private Row(CSVRecord cells) {
            this.cells = cells;
            if (cells.stream().skip(header.size()).anyMatch(cell -> !cell.isBlank())) {
                throw mistake("it has more cells than the header; a value with a separator in it needs quotes");
            }
        }

        /** Returns empty if there is no such column. */
        String text(String column) {
            int index = header.indexOf(plain(column));
            if (index != header.lastIndexOf(plain(column))) {
                throw new BadInputException(file + " has two columns named " + column);
            }
            return index < 0 || index >= cells.size() ? "" : trim(cells.get(index));
        }

        /** Returns the cell's number, which is never negative. */
        double number(String column) {
            String text = text(column).replaceAll("(?<=\\d)[\\h'’](?=\\d{3}(\\D|$))", "");
            if ((hasDecimalCommas ? GROUPED_BY_POINTS : GROUPED).matcher(text).matches()) {
                text = text.replace(hasDecimalCommas ? "." : ",", "");
            }
            try {
                double value = Decimal.parse(hasDecimalCommas ? text.replace(',', '.') : text);
                if (value < 0) {
                    throw mistake(column + " is negative");
                }
                if (value > LARGEST || (value > 0 && value < SMALLEST)) {
                    throw mistake(column + " is out of range");
                }
                return value;
            } catch (IllegalArgumentException e) {
                throw mistake(text.isEmpty() ? column + " is empty" : column + ": " + e.getMessage());
            }
        }

        /** Returns the number that a spreadsheet shows beside it. */
        long position() {
            return cells.getRecordNumber();
        }

        BadInputException mistake(String what) {
            return new BadInputException(file + ", row " + position() + ": " + what);
        }
    }

    private CsvTable(Path file, List<CSVRecord> records) {
        this.file = file;
        header = names(records.get(0));
        rows = records.stream()
                .filter(record -> !names(record).equals(header))
                .filter(record -> record.stream().anyMatch(cell -> !cell.isBlank())
                        && !record.get(0).startsWith("#"))
                .map(Row::new)
                .toList();
        // Whether 1,234 is a fraction is told by the cells that can be nothing else.
        List<String> fractions = rows.stream()
                .flatMap(row -> row.cells.stream())
                .map(CsvTable::trim)
                .filter(FRACTION.asMatchPredicate())
                .toList();
        hasDecimalCommas =
                2 * fractions.stream().filter(cell -> cell.contains(",")).count() > fractions.size();
    }

    /** The header is the first row that has one of these columns. */
    static CsvTable read(Path file, List<String> landmarks) {
        List<String> lines = lines(file);
        List<String> wanted = landmarks.stream().map(CsvTable::plain).toList();
        for (char delimiter : DELIMITERS) {
            Predicate<String> isHeader = line -> Stream.of(line.split(Pattern.quote("" + delimiter)))
                    .map(CsvTable::plain)
                    .anyMatch(wanted::contains);
            int start = (int) lines.stream().takeWhile(isHeader.negate()).count();
            if (start < lines.size()) {
                return new CsvTable(file, parse(file, lines, start, delimiter));
            }
        }
        throw new BadInputException(
                file + " is not a grid in CSV: no row names the columns " + String.join(", ", landmarks));
    }

    boolean has(String column) {
        return header.contains(plain(column));
    }

    List<Row> rows() {
        return rows;
    }

    private static List<CSVRecord> parse(Path file, List<String> lines, int start, char delimiter) {
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
        String table = String.join("\n", lines.subList(start, lines.size()));
        try (CSVParser parser = CSVParser.builder()
                .setReader(new StringReader(table))
                .setFormat(format)
                .setRecordNumber(start + 1)
                .get()) {
            return parser.getRecords();
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException(
                    file + " is not valid CSV: "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage(),
                    e);
        }
    }

    private static List<String> lines(Path file) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            String charset = Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8");
            return new String(in.readAllBytes(), Charset.forName(charset))
                    .lines()
                    .toList();
        } catch (IOException e) {
            throw BadInputException.cannot("read", file, e);
        }
    }

    private static List<String> names(CSVRecord record) {
        return record.stream().map(CsvTable::plain).toList();
    }

    /** Normalises a column's name, so that "Time (ms)" is time/ms. */
    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }

    private static String trim(String cell) {
        return cell.replaceAll("^\\h+|\\h+$", "");
    }
}
