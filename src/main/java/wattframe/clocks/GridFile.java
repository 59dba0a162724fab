package wattframe.clocks;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wattframe.frame.WattKind;
import wattframe.io.Csv;
import wattframe.meter.sensor.ClockPair;
import wattframe.task.BadInputException;

/** A grid as CSV, with the column names of Wang and Chu's measurements. */
public final class GridFile {
    private static final int FORMAT = 1;
    private static final String PROGRAM = "appName";
    private static final String VARIANT = "argNo";
    private static final String CORE = "coreF";
    private static final String MEMORY = "memF";
    private static final String TIME = "time/ms";
    private static final String INTERVAL = "interval/ms";
    private static final String POWER = "power/W";
    private static final String KIND = "watt_kind";
    private static final String CHOOSER = "chosen_by";
    private static final String DRIVER = "driver";
    private static final String IF_TOTAL = "; if the row is a total or a mean, delete it";
    private static final List<String> BASICS = List.of(CORE, MEMORY, TIME, POWER);

    /** A figure that has a column of its own in a sweep, and is a sum of a profiler's counters otherwise. */
    private enum Count {
        FLOPS("flop_count_sp", "flop_count_dp"),
        DRAM_TRANSACTIONS("dram_read_transactions", "dram_write_transactions"),
        GLOBAL_TRANSACTIONS("gld_transactions", "gst_transactions"),
        COMPUTE_INSTRUCTIONS("inst_fp_32", "inst_fp_64", "inst_integer"),
        INSTRUCTIONS("inst_executed"),
        IPC("executed_ipc");

        private final String column = name().toLowerCase(Locale.ROOT);
        private final String counters;

        Count(String... counters) {
            this.counters = String.join(" ", counters);
        }

        Stream<String> columnsIn(CsvTable table) {
            return table.has(column) ? Stream.of(column) : Stream.of(counters.split(" "));
        }

        double in(CsvTable table, CsvTable.Row row) {
            return columnsIn(table).mapToDouble(row::number).sum();
        }
    }

    private GridFile() {}

    public static Grid read(Path file) {
        CsvTable table = CsvTable.read(file, BASICS);
        requireColumns(file, table);
        if (table.rows().isEmpty()) {
            throw new BadInputException(file + " has no rows under its header");
        }
        Map<List<String>, List<CsvTable.Row>> byWorkload = table.rows().stream()
                .collect(Collectors.groupingBy(row -> names(table, row), LinkedHashMap::new, Collectors.toList()));
        List<Workload> workloads = byWorkload.entrySet().stream()
                .map(entry -> workload(table, entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparing(Workload::program).thenComparing(Workload::variant))
                .toList();
        Grid grid = new Grid(workloads, kind(table.rows().get(0)));
        for (Workload workload : workloads) {
            if (workload.at(grid.range.top()) == null) {
                throw lackOfTopRow(file, table, byWorkload, workload, grid.range.top());
            }
        }
        requireOneKind(table.rows());
        if (grid.pairs.size() < 2) {
            throw new BadInputException(file + " has only one pair of clocks, so there is nothing to choose");
        }
        return grid;
    }

    public static void write(Path file, Grid grid) {
        List<List<?>> lines = new ArrayList<>();
        lines.add(Stream.concat(
                        Stream.of("format", PROGRAM, VARIANT, CHOOSER, CORE, MEMORY, TIME, INTERVAL, POWER, KIND),
                        Stream.of(Count.values()).map(count -> count.column))
                .toList());
        for (Workload workload : grid.workloads) {
            Stream.ofNullable(workload.unlocked()).forEach(row -> lines.add(line(workload, DRIVER, row, grid.kind())));
            workload.rows().forEach(row -> lines.add(line(workload, "lock", row, grid.kind())));
        }
        Csv.write(file, lines.stream());
    }

    private static List<?> line(Workload workload, String chooser, Measurement row, WattKind kind) {
        ProfilerCounts counts = row.operations();
        return List.of(
                FORMAT,
                workload.program(),
                workload.variant(),
                chooser,
                row.clocks().coreMhz(),
                row.clocks().memoryMhz(),
                1e3 * row.seconds(),
                1e3 * row.intervalSeconds(),
                row.watts(),
                kind.label(),
                Math.round(counts.flops()),
                Math.round(counts.dramTransactions()),
                Math.round(counts.globalTransactions()),
                Math.round(counts.computeInstructions()),
                Math.round(counts.instructions()),
                row.ipc());
    }

    private static void requireColumns(Path file, CsvTable table) {
        List<String> missing = Stream.of(
                        Stream.of(table.has("kernel") ? "kernel" : PROGRAM),
                        BASICS.stream(),
                        Stream.of(Count.values()).flatMap(count -> count.columnsIn(table)))
                .flatMap(Function.identity())
                .filter(column -> !table.has(column))
                .map(column -> column.equals(Count.IPC.counters) ? "ipc (or executed_ipc)" : column)
                .toList();
        if (!missing.isEmpty()) {
            throw new BadInputException(file + " lacks columns that the model needs: " + String.join(", ", missing));
        }
    }

    /** The fault is often in another row: a total, or a slip in one clock, makes top clocks that no workload has. */
    private static BadInputException lackOfTopRow(
            Path file,
            CsvTable table,
            Map<List<String>, List<CsvTable.Row>> byWorkload,
            Workload lacking,
            ClockPair top) {
        for (Map.Entry<List<String>, List<CsvTable.Row>> group : byWorkload.entrySet()) {
            if (group.getValue().size() == 1) {
                return group.getValue()
                        .get(0)
                        .mistake(group.getKey().get(0)
                                + " has no other row, and a workload needs several pairs of clocks" + IF_TOTAL);
            }
        }
        return new BadInputException(file + " has no row for " + (lacking.program() + " " + lacking.variant()).strip()
                + " at the top clocks, " + top + ", which savings are measured against; the highest " + CORE
                + " is in row " + rowOfHighest(table, CORE) + ", and the highest " + MEMORY + " in row "
                + rowOfHighest(table, MEMORY));
    }

    private static long rowOfHighest(CsvTable table, String column) {
        return table.rows().stream()
                .filter(row -> !isDrivers(row))
                .max(Comparator.comparingDouble(row -> row.number(column)))
                .orElseThrow()
                .position();
    }

    private static void requireOneKind(List<CsvTable.Row> rows) {
        CsvTable.Row first = rows.get(0);
        for (CsvTable.Row row : rows) {
            if (kind(row) != kind(first)) {
                throw row.mistake("its watts are " + kindInWords(row) + ", but those of row " + first.position()
                        + " are " + kindInWords(first) + "; a grid must have one kind");
            }
        }
    }

    private static String kindInWords(CsvTable.Row row) {
        return kind(row).label() + (row.text(KIND).isEmpty() ? " (" + KIND + " is empty)" : "");
    }

    private static boolean isDrivers(CsvTable.Row row) {
        return row.text(CHOOSER).equalsIgnoreCase(DRIVER);
    }

    /** Returns the program's name and the variant's. */
    private static List<String> names(CsvTable table, CsvTable.Row row) {
        if (table.has("format") && row.number("format") != FORMAT) {
            throw row.mistake("it has format " + row.text("format") + ", which this version cannot read");
        }
        String column = table.has(PROGRAM) ? PROGRAM : "kernel";
        if (row.text(column).isEmpty()) {
            throw row.mistake(column + " is empty" + IF_TOTAL);
        }
        return List.of(
                Normalizer.normalize(row.text(column), Normalizer.Form.NFC),
                (row.text("kernel") + " " + row.text(VARIANT)).strip());
    }

    private static Workload workload(CsvTable table, List<String> names, List<CsvTable.Row> rows) {
        Map<ClockPair, Measurement> locked = new TreeMap<>(Grid.RISING);
        Measurement unlocked = null;
        for (CsvTable.Row row : rows) {
            Measurement measurement = measurement(table, row);
            if (isDrivers(row)) {
                unlocked = measurement;
            } else if (!locked.computeIfAbsent(measurement.clocks(), clocks -> measurement)
                    .equals(measurement)) {
                throw row.mistake(names.get(0) + " has other figures at " + measurement.clocks()
                        + " in an earlier row; keep one, or their mean");
            }
        }
        if (locked.isEmpty()) {
            throw rows.get(0).mistake(names.get(0) + " has no row at locked clocks");
        }
        return new Workload(names.get(0), names.get(1), List.copyOf(locked.values()), unlocked);
    }

    private static Measurement measurement(CsvTable table, CsvTable.Row row) {
        for (String column : BASICS) {
            if (row.number(column) == 0) {
                throw row.mistake(column + " is zero");
            }
        }
        return new Measurement(
                new ClockPair(megahertz(row, CORE), megahertz(row, MEMORY)),
                row.number(TIME) / 1e3,
                row.text(INTERVAL).isEmpty() ? 0 : row.number(INTERVAL) / 1e3,
                new ProfilerCounts(
                        Count.FLOPS.in(table, row),
                        Count.DRAM_TRANSACTIONS.in(table, row),
                        Count.GLOBAL_TRANSACTIONS.in(table, row),
                        Count.COMPUTE_INSTRUCTIONS.in(table, row),
                        Count.INSTRUCTIONS.in(table, row)),
                Count.IPC.in(table, row),
                row.number(POWER));
    }

    private static int megahertz(CsvTable.Row row, String column) {
        double megahertz = row.number(column);
        boolean looksLikeGigahertz = megahertz < 20 && megahertz != Math.rint(megahertz);
        if (looksLikeGigahertz || megahertz > 100_000) {
            throw row.mistake(
                    column + " must be in MHz, not " + row.text(column) + (looksLikeGigahertz ? "" : IF_TOTAL));
        }
        return (int) Math.round(megahertz);
    }

    private static WattKind kind(CsvTable.Row row) {
        String label = row.text(KIND);
        return Stream.of(WattKind.values())
                .filter(kind -> label.isEmpty()
                        ? kind == WattKind.MEASURED
                        : kind.label().equalsIgnoreCase(label))
                .findFirst()
                .orElseThrow(() -> row.mistake(KIND + " must be measured, estimated or simulated, not " + label));
    }
}
