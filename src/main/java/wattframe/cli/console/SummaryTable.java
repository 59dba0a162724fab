package wattframe.cli.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wattframe.io.Decimal;
import wattframe.report.Compliance;
import wattframe.report.Summary;

/** A benchmark's headline figures, for a terminal. */
public final class SummaryTable {
    private static final String ROW = "%-14s %8s %9s %8s %7s %8s %7s %6s %9s %7s %6s";

    private static final String SPLIT = " %9s %9s";

    private SummaryTable() {}

    public static List<String> lines(Summary summary) {
        List<String> lines = new ArrayList<>();
        lines.add(Decimal.format(
                "%s at %s; watts are %s (%s); idle is %.2f W",
                summary.scene(),
                summary.size(),
                summary.wattKinds(),
                summary.meter().name()
                        + (summary.display() == null
                                ? ""
                                : " and " + summary.display().name()),
                summary.idleW()));
        lines.add(Decimal.format(
                        ROW,
                        "policy",
                        "budget",
                        "budget W",
                        "mean W",
                        "of max",
                        "error",
                        "of min",
                        "over",
                        "reversals",
                        "missed",
                        "fps")
                + (summary.display() == null ? "" : Decimal.format(SPLIT, "render W", "display W"))
                + "  limit");
        for (Summary.Run run : summary.runs()) {
            lines.add(Decimal.format(
                            ROW,
                            run.policy(),
                            Objects.requireNonNullElse(run.budget(), "-"),
                            number("%.2f", run.budgetW()),
                            number("%.2f", run.meanW()),
                            percent(run.relativePower()),
                            number("%.4f", run.meanError()),
                            percent(run.relativeError()),
                            percent(run.overBudgetShare()),
                            run.reversals(),
                            run.missedFrames(),
                            number("%.1f", run.meanFps()))
                    + (summary.display() == null
                            ? ""
                            : Decimal.format(
                                    SPLIT, number("%.2f", run.renderingWatts()), number("%.2f", run.displayW())))
                    + ("  " + Compliance.of(run).word()).stripTrailing());
        }
        return lines;
    }

    private static String percent(@Nullable Double share) {
        return number("%.0f%%", share == null ? null : 100 * share);
    }

    private static String number(String pattern, @Nullable Double value) {
        return value == null ? "-" : Decimal.format(pattern, value);
    }
}
