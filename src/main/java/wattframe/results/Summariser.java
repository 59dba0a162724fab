package wattframe.results;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.image.Psnr;
import wattframe.report.Summary;
import wattframe.report.WeightedMean;

/** Turns runs into the figures of {@code summary.json}. */
public final class Summariser {
    private final RunConditions conditions;
    private final double bestWatts;
    private final double cheapestError;

    /** A run's figures, with which run it is. */
    record Measured(RunLabel label, RunMetrics metrics) {
        static Measured of(Run run, RunConditions conditions) {
            RunMetrics metrics = new RunMetrics(conditions.framesPerSecond());
            run.frames().forEach(metrics::add);
            return new Measured(run.label(), metrics);
        }
    }

    /** Relative figures come from the runs of {@code max} and {@code min} among these, if there are any. */
    Summariser(RunConditions conditions, List<Measured> runs) {
        this.conditions = conditions;
        bestWatts = meanAt(SettingSpace::best, runs, metrics -> metrics.watts);
        cheapestError = meanAt(SettingSpace::cheapest, runs, metrics -> metrics.error);
    }

    /** Returns a run's figures, with none that are relative to another's, and naming no files. */
    public static Summary.Run measure(Run run, RunConditions conditions) {
        Measured measured = Measured.of(run, conditions);
        return new Summariser(conditions, List.of(measured)).row(measured, "", null);
    }

    Summary summary(List<Summary.Run> rows, @Nullable String scatter, @Nullable Integer part, boolean complete) {
        return new Summary(
                Summary.FORMAT,
                conditions.scene(),
                conditions.size().toString(),
                conditions.framesPerSecond(),
                conditions.seconds(),
                conditions.path(),
                conditions.seed(),
                conditions.renderer(),
                conditions.driver(),
                conditions.backend(),
                new Summary.Meter(conditions.meter(), conditions.kind().label()),
                conditions.display(),
                conditions.foveation(),
                conditions.managesClocks() ? "managed" : null,
                conditions.idleWatts(),
                conditions.restingWatts(),
                conditions.battery(),
                conditions.replayed(),
                part,
                complete,
                conditions.warnings(),
                scatter,
                rows);
    }

    Summary.Run row(Measured measured, String csv, Summary.@Nullable Pictures pictures) {
        double idleWatts = conditions.idleWatts();
        RunLabel run = measured.label();
        RunMetrics measures = measured.metrics();
        double watts = measures.watts.value();
        double error = measures.error.value();
        Setting fixed = run.fixed();
        // A replay is scored on watts that have no noise.
        double noiseWatts = conditions.replayed() ? 0 : measures.noiseWatts();
        return new Summary.Run(
                run.policy(),
                fixed == null ? null : fixed.toString(),
                run.budget(),
                known(run.goal().budgetWatts()),
                known(run.goal().maxError()),
                measures.frames(),
                measures.scoredFrames(),
                measures.missedFrames(),
                known(measures.meanFps()),
                known(watts),
                known(measures.displayWatts.value()),
                known(measures.predictedBestWatts(idleWatts)),
                known((watts - idleWatts) / (bestWatts - idleWatts)),
                known(measures.joulesPerFrame()),
                known(error),
                known(error / cheapestError),
                known(measures.ssim.value()),
                known(Psnr.decibels(measures.meanSquaredError.value())),
                known(measures.overBudgetShare(run.goal().budgetWatts(), idleWatts)),
                known(measures.overBudgetBeyondNoiseShare(run.goal().budgetWatts(), idleWatts, noiseWatts)),
                noiseWatts,
                measures.switches(),
                measures.reversals(),
                known(measures.powerMape(idleWatts)),
                known(measures.powerMapeOverTenSeconds(idleWatts)),
                known(1000 * measures.decisionSeconds.median()),
                known(1000 * measures.busySeconds.median()),
                known(1000 * measures.busySeconds.percentile99()),
                known(1 / measures.busySeconds.meanOfTopPercent()),
                csv,
                pictures);
    }

    private static double meanAt(
            Function<SettingSpace, Setting> setting, List<Measured> runs, Function<RunMetrics, WeightedMean> mean) {
        return runs.stream()
                .filter(run -> setting.apply(run.label().goal().best().space())
                        .equals(run.label().fixed()))
                .mapToDouble(run -> mean.apply(run.metrics()).value())
                .findFirst()
                .orElse(Double.NaN);
    }

    private static @Nullable Double known(double value) {
        return Double.isFinite(value) ? value : null;
    }
}
