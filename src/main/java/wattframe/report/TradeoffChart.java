package wattframe.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import wattframe.io.ControlCharacters;

/**
 * Where the marks of error against watts go, in pixels. Names are in a key below the plot, where no mark can be.
 *
 * @param bottom the plot's, below which come its axis and the key
 */
public record TradeoffChart(
        int width,
        int height,
        int bottom,
        String title,
        String subtitle,
        String wattKinds,
        Axis watts,
        Axis errors,
        List<Axis.Tick> budgets,
        List<Line> lines,
        List<KeyEntry> key) {
    public static final int SLIDE_WIDTH = 960;
    public static final int PHONE_WIDTH = 380;
    public static final int LEFT = 64;
    public static final int TOP = 78;
    public static final int MARGIN = 16;

    private static final double FARTHEST_BUDGET = 1.5;
    private static final int LEAST_PLOT_HEIGHT = 260;
    private static final int AXIS_HEIGHT = 68;
    private static final int KEY_ROW_HEIGHT = 22;
    private static final int KEY_SAMPLE_WIDTH = 50;
    /** This is on the wide side for the key's 14 pixel text, whichever font stands in. */
    private static final int CHARACTER_WIDTH = 8;

    private static final List<String> DASHES = List.of("none", "9 4", "9 3 2 3", "4 3");
    private static final String CEILING_DASH = "2 4";
    private static final String KEY_COLOUR = "#636c79";

    /** One run. */
    public record Mark(String id, int x, int y, Compliance compliance, String tooltip) {}

    /**
     * One policy of one folder, across its budgets. A fixed setting is a single square.
     *
     * @param number goes beside its marks if another line has its colour, and is otherwise empty
     */
    public record Line(String name, String colour, String dash, String number, boolean isFixed, List<Mark> marks) {
        public String points() {
            return marks.stream().map(mark -> mark.x() + "," + mark.y()).collect(Collectors.joining(" "));
        }
    }

    /** A sample of a line, or of a kind of mark, and its name. */
    public record KeyEntry(int x, int y, Line line, Compliance compliance) {}

    /** It is empty unless a run has both watts and error. */
    public static Optional<TradeoffChart> of(Verdict verdict, int width) {
        boolean hasWholeRuns = verdict.runs().stream().anyMatch(ReportedRun::canBeRanked);
        List<ReportedRun> runs = verdict.runs().stream()
                .filter(run -> run.canBeRanked() || !hasWholeRuns)
                .filter(run -> run.figures().meanW() != null && run.figures().meanError() != null)
                .toList();
        if (runs.isEmpty()) {
            return Optional.empty();
        }
        int bottom = TOP + Math.max(LEAST_PLOT_HEIGHT, width * 3 / 8);
        Map<Double, String> budgets = budgets(verdict, runs);
        Axis watts = Axis.over(
                Stream.concat(runs.stream().map(TradeoffChart::watts), budgets.keySet().stream())
                        .mapToDouble(Double::doubleValue),
                LEFT,
                width - MARGIN,
                "");
        Axis errors =
                Axis.over(runs.stream().flatMapToDouble(run -> DoubleStream.of(0, percent(run))), bottom, TOP, "%");
        List<Line> lines = lines(runs, watts, errors, (width - MARGIN - KEY_SAMPLE_WIDTH) / CHARACTER_WIDTH);
        List<KeyEntry> key = key(lines, width, bottom + AXIS_HEIGHT);
        Summary summary = verdict.folders().get(0).summary();
        return Optional.of(new TradeoffChart(
                width,
                key.get(key.size() - 1).y() + MARGIN,
                bottom,
                ControlCharacters.escape(summary.scene()) + ": error against watts",
                ControlCharacters.escape(summary.size()) + " at " + Figures.fps(summary.fps())
                        + (summary.replayed() ? ", replayed" : "") + (summary.complete() ? "" : ", interrupted")
                        + ". Lower left is better.",
                ControlCharacters.escape(verdict.wattKinds()),
                watts,
                errors,
                ticks(budgets, watts, width < SLIDE_WIDTH ? "" : "budget "),
                lines,
                key));
    }

    private static List<Line> lines(List<ReportedRun> runs, Axis watts, Axis errors, int longestName) {
        List<Line> lines = new ArrayList<>();
        for (List<ReportedRun> series : runs.stream()
                .collect(Collectors.groupingBy(ReportedRun::name, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            ReportedRun first = series.get(0);
            boolean isFixed = first.figures().setting() != null;
            String colour = first.legend().colour();
            long alike =
                    lines.stream().filter(line -> line.colour().equals(colour)).count();
            boolean isShared = runs.stream()
                    .anyMatch(
                            run -> run.legend() == first.legend() && !run.name().equals(first.name()));
            // A fixed setting is listed under each budget, but was flown once and aimed at none.
            List<Mark> marks = series.stream()
                    .limit(isFixed ? 1 : series.size())
                    .sorted(Comparator.comparingDouble(TradeoffChart::watts))
                    .map(run -> new Mark(
                            run.id(),
                            watts.place(watts(run)),
                            errors.place(percent(run)),
                            isFixed ? Compliance.NO_GOAL : run.compliance(),
                            ControlCharacters.escape(tooltip(run, isFixed))))
                    .toList();
            lines.add(new Line(
                    ending(
                            ControlCharacters.escape(first.name()) + (first.isCeiling() ? " (a ceiling)" : ""),
                            longestName),
                    colour,
                    first.isCeiling() ? CEILING_DASH : DASHES.get((int) alike % DASHES.size()),
                    isShared ? String.valueOf(alike + 1) : "",
                    isFixed,
                    marks));
        }
        return lines;
    }

    /** A name is long for its folder's path, whose end tells most. */
    private static String ending(String name, int characters) {
        int extra = name.codePointCount(0, name.length()) - characters;
        return extra <= 0 ? name : "…" + name.substring(name.offsetByCodePoints(0, extra + 1));
    }

    private static String tooltip(ReportedRun run, boolean isFixed) {
        return run.name() + (isFixed ? "" : " at " + run.goal() + " (" + run.status() + ")") + ": "
                + Figures.watts(watts(run), run.summary()) + ", "
                + Figures.error(run.figures().meanError()) + " error";
    }

    /** Returns each as it was typed, by its watts. One far above every run would only squeeze them, and is left out. */
    private static Map<Double, String> budgets(Verdict verdict, List<ReportedRun> plotted) {
        double most = plotted.stream().mapToDouble(TradeoffChart::watts).max().orElseThrow();
        Map<Double, String> budgets = new TreeMap<>();
        for (Finding finding : verdict.highlights()) {
            finding.runs().stream()
                    .flatMap(run -> Stream.ofNullable(run.figures().budgetW()))
                    .filter(budget -> budget < FARTHEST_BUDGET * most)
                    .forEach(budget -> budgets.put(budget, ControlCharacters.escape(finding.goal())));
        }
        return budgets;
    }

    /** A label that would run into the one before is left out. */
    private static List<Axis.Tick> ticks(Map<Double, String> budgets, Axis watts, String lead) {
        List<Axis.Tick> ticks = new ArrayList<>();
        int free = 0;
        for (Map.Entry<Double, String> budget : budgets.entrySet()) {
            int place = watts.place(budget.getKey());
            String label = lead + budget.getValue();
            int half = CHARACTER_WIDTH * label.length() / 2;
            boolean fits = place - half >= free;
            ticks.add(new Axis.Tick(place, fits ? label : ""));
            free = fits ? place + half : free;
        }
        return ticks;
    }

    private static List<KeyEntry> key(List<Line> lines, int width, int top) {
        List<KeyEntry> unplaced = new ArrayList<>();
        lines.forEach(line -> unplaced.add(new KeyEntry(0, 0, line, Compliance.HELD)));
        for (Compliance missed : List.of(Compliance.WITHIN_NOISE, Compliance.BROKEN)) {
            if (lines.stream().flatMap(line -> line.marks().stream()).anyMatch(mark -> mark.compliance() == missed)) {
                String name = missed == Compliance.BROKEN ? "broke its limit" : "over, within the meter's noise";
                unplaced.add(new KeyEntry(0, 0, new Line(name, KEY_COLOUR, "none", "", false, List.of()), missed));
            }
        }
        List<KeyEntry> key = new ArrayList<>();
        int x = MARGIN;
        int y = top;
        for (KeyEntry entry : unplaced) {
            int needed =
                    KEY_SAMPLE_WIDTH + CHARACTER_WIDTH * entry.line().name().length();
            if (x > MARGIN && x + needed > width) {
                x = MARGIN;
                y += KEY_ROW_HEIGHT;
            }
            key.add(new KeyEntry(x, y, entry.line(), entry.compliance()));
            x += needed;
        }
        return key;
    }

    private static double watts(ReportedRun run) {
        return Objects.requireNonNull(run.figures().meanW());
    }

    private static double percent(ReportedRun run) {
        return 100 * Objects.requireNonNull(run.figures().meanError());
    }
}
