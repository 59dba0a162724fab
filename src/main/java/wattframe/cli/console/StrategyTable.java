package wattframe.cli.console;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import wattframe.bench.StrategyComparison.Outcome;
import wattframe.bench.StrategyComparison.Result;
import wattframe.display.PanelModel;
import wattframe.display.PerceptualScore;
import wattframe.display.QualityFloor;
import wattframe.display.Strategy;
import wattframe.engine.Statistics;
import wattframe.io.Decimal;
import wattframe.meter.PowerMeter;
import wattframe.report.Figures;

/** The PowerGS comparison, for a terminal. */
public final class StrategyTable {
    private static final String ROW = "%-15s %9s %8s %7s %8s %6s %7s %6s %6s  %-7s %s";
    private static final double HVSQ_UNIT = 1e-6;

    private StrategyTable() {}

    public static List<String> heading(PowerMeter meter, PanelModel panel) {
        return List.of(
                Decimal.format(
                        "Rendering watts are %s (%s), and display watts are %s (%s).",
                        meter.kind().label(), meter.name(), PanelModel.KIND, panel.name()),
                "PSNR and SSIM are the fovea's. HVSQ, in millionths, is the fovea's and the worst outer region's.",
                "The last column gives the same four for views that the plan was not made on.");
    }

    public static List<String> scene(String name, Result result, QualityFloor floor) {
        List<String> lines = new ArrayList<>(List.of(
                "",
                name,
                Decimal.format(
                        ROW,
                        "strategy",
                        "render W",
                        "panel W",
                        "total W",
                        "panel",
                        "PSNR",
                        "SSIM",
                        "HVSQ",
                        "outer",
                        "floor",
                        "other views")));
        for (Outcome outcome : result.outcomes().values()) {
            PerceptualScore score = outcome.planned();
            PerceptualScore unseen = outcome.unseen();
            lines.add(Decimal.format(
                    ROW,
                    result.labelOf(outcome.strategy()),
                    Decimal.format("%.3f", outcome.renderingWatts()),
                    Decimal.format("%.3f", outcome.displayWatts()),
                    Decimal.format("%.3f", outcome.totalWatts()),
                    Figures.percent(outcome.displayWatts() / outcome.totalWatts()),
                    psnr(score),
                    ssim(score),
                    hvsq(score.hvsq().get(0)),
                    hvsq(score.worstOuterHvsq()),
                    floor.isMetBy(score) ? "met" : "missed",
                    String.join(
                            " ",
                            psnr(unseen),
                            ssim(unseen),
                            hvsq(unseen.hvsq().get(0)),
                            hvsq(unseen.worstOuterHvsq()))));
        }
        for (Strategy strategy : List.of(Strategy.PRUNED, Strategy.RENDERING, Strategy.JOINT)) {
            Outcome outcome = result.outcomes().get(strategy);
            if (outcome == null) {
                continue;
            }
            lines.add("  " + strategy.label() + ": " + outcome.plan()
                    + (outcome.plan().hasRings()
                            ? Decimal.format(" (%.3f W with no rings)", outcome.ringlessWatts())
                            : ""));
        }
        if (result.outcomes().containsKey(Strategy.PRUNED)) {
            lines.add("  There are no photographs to judge by, so quality is against the dense render.");
        }
        lines.add(result.curve().stream()
                .map(point -> Decimal.format("%.3f W at %.2f", point.watts(), point.share()))
                .collect(Collectors.joining(
                        ", ",
                        "  by rendering's share of the loss: ",
                        Decimal.format("; solved %.2f", result.optimum()))));
        return lines;
    }

    public static List<String> savings(List<Result> scenes) {
        boolean allSplats = scenes.stream().allMatch(result -> result.outcomes().containsKey(Strategy.PRUNED));
        List<String> lines = new ArrayList<>(List.of("", "Mean saving against " + (allSplats ? "dense" : "uniform")));
        for (Strategy strategy : EnumSet.range(allSplats ? Strategy.PRUNED : Strategy.DISPLAY, Strategy.JOINT)) {
            lines.add(Decimal.format(
                    "%-15s rendering %5.1f%%, display %5.1f%%, total %5.1f%%",
                    strategy.label(),
                    percentSaved(scenes, strategy, Outcome::renderingWatts),
                    percentSaved(scenes, strategy, Outcome::displayWatts),
                    percentSaved(scenes, strategy, Outcome::totalWatts)));
        }
        long won = scenes.stream()
                .filter(result -> result.outcomes().values().stream()
                        .allMatch(other -> result.of(Strategy.JOINT).totalWatts() <= other.totalWatts()))
                .count();
        lines.add("Joint draws no more than any other on " + won + " of " + scenes.size() + ".");
        return lines;
    }

    private static double percentSaved(List<Result> scenes, Strategy strategy, ToDoubleFunction<Outcome> watts) {
        return 100
                * Statistics.mean(scenes.stream().mapToDouble(result -> {
                    double uniform = watts.applyAsDouble(result.of(Strategy.UNIFORM));
                    return uniform > 0 ? 1 - watts.applyAsDouble(result.of(strategy)) / uniform : 0;
                }));
    }

    private static String psnr(PerceptualScore score) {
        return Double.isInfinite(score.psnr()) ? "inf" : Decimal.format("%.1f", score.psnr());
    }

    private static String ssim(PerceptualScore score) {
        return Decimal.format("%.4f", score.ssim());
    }

    private static String hvsq(double value) {
        return Decimal.format("%.1f", value / HVSQ_UNIT);
    }
}
