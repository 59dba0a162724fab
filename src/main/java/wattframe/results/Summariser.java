package wattframe.results;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.image.Psnr;
import wattframe.report.Summary;

/** Turns runs into the figures of {@code summary.json}. */
public final class Summariser {
    private final RunConditions conditions;
    private final double bestWatts;
    private final double cheapestError;

    /** Relative figures come from the runs of {@code max} and {@code min} among these, if there are any. */
    public Summariser(RunConditions conditions, List<Run> runs) {
        this.conditions = conditions;
        bestWatts = meanAt(SettingSpace::best, runs, LoggedFrame::watts);
        cheapestError =
                meanAt(SettingSpace::cheapest, runs, frame -> frame.score().error());
    }

    Summary summary(List<Summary.Run> rows, @Nullable String scatter, boolean complete) {

        return new Summary(
                Summary.FORMAT,
                conditions.scene(),
                conditions.size().toString(),
                conditions.framesPerSecond(),
                conditions.seconds(),
                conditions.seed(),
                conditions.renderer(),
                conditions.driver(),
                conditions.backend(),
                new Summary.Meter(conditions.meter(), conditions.kind().label()),
                conditions.display(),
                conditions.foveation(),
                conditions.managesClocks() ? "managed" : null,
                conditions.idleWatts(),
                conditions.replayed(),
                complete,
                conditions.warnings(),
                scatter,
                rows);
    }

    public Summary.Run row(Run run, String csv, Summary.@Nullable Pictures pictures) {
        double idleWatts = conditions.idleWatts();
        List<LoggedFrame> frames = run.frames();
        RunMetrics measures = new RunMetrics(frames, idleWatts, conditions.framesPerSecond());
        double watts = RunMetrics.mean(frames, LoggedFrame::watts);
        double error = RunMetrics.mean(frames, frame -> frame.score().error());
        Setting fixed = run.fixed();
        // A replay is scored on watts that have no noise.
        double noiseWatts = conditions.replayed() ? 0 : measures.noiseWatts();
        return new Summary.Run(
                run.policy(),
                fixed == null ? null : fixed.toString(),
                run.budget(),
                known(run.goal().budgetWatts()),
                known(run.goal().maxError()),
                frames.size(),
                measures.scoredFrames(),
                measures.missedFrames(),
                known(measures.meanFps()),
                known(watts),
                known(RunMetrics.mean(frames, LoggedFrame::displayWatts)),
                known((watts - idleWatts) / (bestWatts - idleWatts)),
                known(measures.joulesPerFrame()),
                known(error),
                known(error / cheapestError),
                known(RunMetrics.mean(frames, frame -> frame.score().ssim())),
                known(Psnr.decibels(
                        RunMetrics.mean(frames, frame -> frame.score().meanSquaredError()))),
                known(measures.overBudgetShare(run.goal().budgetWatts())),
                known(measures.overBudgetBeyondNoiseShare(run.goal().budgetWatts(), noiseWatts)),
                noiseWatts,
                measures.switches(),
                measures.reversals(),
                known(measures.powerMape(1)),
                known(measures.powerMape(10)),
                known(measures.medianMillis(LoggedFrame::decisionSeconds)),
                known(measures.medianMillis(LoggedFrame::busySeconds)),
                known(measures.frameMillisP99()),
                known(measures.onePercentLowFps()),
                csv,
                pictures);
    }

    private static double meanAt(
            Function<SettingSpace, Setting> setting, List<Run> runs, ToDoubleFunction<LoggedFrame> value) {
        return runs.stream()
                .filter(run -> setting.apply(run.goal().best().space()).equals(run.fixed()))
                .mapToDouble(run -> RunMetrics.mean(run.frames(), value))
                .findFirst()
                .orElse(Double.NaN);
    }

    private static @Nullable Double known(double value) {
        return Double.isFinite(value) ? value : null;
    }
}
