package wattframe.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Setting;
import wattframe.frame.WattKind;
import wattframe.governor.Decision;
import wattframe.governor.Goal;
import wattframe.governor.Reason;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.render.mesh.effect.Effects;
import wattframe.report.Results;
import wattframe.report.Scatter;
import wattframe.report.Summary;
import wattframe.results.LoggedFrame;
import wattframe.results.OutputFolder;
import wattframe.results.ResultFolder;
import wattframe.results.Run;
import wattframe.results.RunConditions;
import wattframe.results.RunLabel;
import wattframe.results.RunLog;
import wattframe.results.Score;
import wattframe.results.Snapshot;
import wattframe.task.Progress;

/** Made-up results: four seconds at 10 fps, with 10 W of idle and, unless another is given, a budget of 30 W. */
public final class Flown {
    public static final Image BEST = Scenes.pixels(2, 1, 255, 255, 255, 255, 200, 200, 200, 255);
    public static final Image OURS = Scenes.pixels(2, 1, 255, 255, 255, 255, 180, 200, 220, 255);
    public static final Image CHEAPEST = Scenes.pixels(2, 1, 90, 255, 255, 255, 100, 100, 100, 255);

    private Flown() {}

    public static RunConditions conditions(String name) {
        return conditions(name, null, null);
    }

    public static RunConditions conditions(
            String name, Summary.@Nullable Display display, Summary.@Nullable Battery battery) {
        return new RunConditions(
                name,
                new Size(2, 1),
                10,
                4,
                "5eed",
                1,
                name + " (LLVM 15, 256 bits)",
                "4.5 Mesa",
                "mesh",
                "cpu-time",
                WattKind.ESTIMATED,
                display,
                null,
                false,
                10,
                10,
                battery,
                false,
                List.of());
    }

    public static Results write(Path path, Run... runs) {
        return write(path, conditions("hall"), true, runs);
    }

    public static Results write(Path path, RunConditions conditions, boolean complete, Run... runs) {
        return write(path, conditions, complete, folder -> List.of(runs).forEach(folder::add));
    }

    private static Results write(Path path, RunConditions conditions, boolean complete, Consumer<ResultFolder> fill) {
        try (OutputFolder out = OutputFolder.claim(path, Progress.SILENT)) {
            ResultFolder folder = out.open(conditions);
            fill.accept(folder);
            return folder.write(complete);
        }
    }

    /** Writes three policies and any further runs, with pictures and a scatter. */
    public static Results everything(Path path, String name, Run... more) {
        return write(path, conditions(name), true, folder -> {
            folder.addScatter(Scatter.of(
                    Effects.SPACE,
                    Scatter.Source.SURVEYED,
                    WattKind.ESTIMATED,
                    setting -> 50 - setting.index() / 20.0,
                    setting -> setting.index() % 100 / 500.0));
            Run ours = run("adaptive", 28, 0.02);
            RunLog log = new RunLog(ours.label(), 10);
            ours.frames().forEach(log::add);
            log.keep(new Snapshot(2, OURS, BEST, CHEAPEST));
            folder.add(log);
            folder.add(run("max", 50, 0));
            folder.add(run("min", 15, 0.2));
            List.of(more).forEach(folder::add);
        });
    }

    public static Run run(String policy, double watts, double error) {
        return run(policy, time -> watts, error);
    }

    /** A governed policy changes its setting and its reason after a second. Frame 5 is slower than its interval. */
    public static Run run(String policy, DoubleUnaryOperator watts, double error) {
        Setting fixed = List.of("max", "mid", "min").contains(policy) ? Effects.SPACE.parse(policy) : null;
        return new Run(
                new RunLabel(policy, fixed, "30W", Goal.budget(Effects.SPACE, 30)),
                IntStream.range(0, 40)
                        .mapToObj(tick -> frame(tick, fixed, watts.applyAsDouble(tick / 10.0), error))
                        .toList());
    }

    public static LoggedFrame frame(int tick, @Nullable Setting fixed, double watts, double error) {
        Setting setting = fixed != null ? fixed : Effects.SPACE.parse(tick < 10 ? "mid" : "ssr=min");
        Reason reason = fixed != null ? Reason.FIXED : tick < 10 ? Reason.OVER_BUDGET : Reason.LEAST_ERROR;
        return new LoggedFrame(
                tick / 10.0,
                1,
                setting.asBlend(),
                new Decision(setting, reason, 27, Double.NaN),
                0.001,
                watts,
                4,
                44,
                tick == 5 ? 0.25 : 0.04,
                Score.ofError(error),
                null,
                null);
    }

    public static Run under(int budgetWatts, Run run) {
        return under(budgetWatts + "W", Goal.budget(Effects.SPACE, budgetWatts), run);
    }

    public static Run underErrorLimit(double limit, Run run) {
        return under(null, Goal.quality(Effects.SPACE, limit), run);
    }

    private static Run under(@Nullable String budget, Goal goal, Run run) {
        return new Run(new RunLabel(run.label().policy(), run.label().fixed(), budget, goal), run.frames());
    }

    public static Run first(int frames, Run run) {
        return new Run(run.label(), run.frames().subList(0, frames));
    }
}
