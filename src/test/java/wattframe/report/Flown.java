package wattframe.report;

import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import wattframe.frame.Setting;
import wattframe.frame.WattKind;
import wattframe.governor.Decision;
import wattframe.governor.Goal;
import wattframe.governor.Reason;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.render.mesh.effect.Effects;
import wattframe.results.LoggedFrame;
import wattframe.results.ResultFolder;
import wattframe.results.Run;
import wattframe.results.RunConditions;
import wattframe.results.Score;
import wattframe.results.Snapshot;
import wattframe.testing.Scenes;

/** Made-up results: four seconds at 10 fps, with 10 W of idle and a budget of 30 W. */
final class Flown {
    static final Image BEST = Scenes.pixels(2, 1, 255, 255, 255, 255, 200, 200, 200, 255);
    static final Image OURS = Scenes.pixels(2, 1, 255, 255, 255, 255, 180, 200, 220, 255);
    static final Image CHEAPEST = Scenes.pixels(2, 1, 90, 255, 255, 255, 100, 100, 100, 255);

    private Flown() {}

    static ResultFolder folder(Path folder, String name) {
        return new ResultFolder(
                folder,
                new RunConditions(
                        name,
                        new Size(2, 1),
                        10,
                        4,
                        1,
                        name + " (LLVM 15, 256 bits)",
                        "4.5 Mesa",
                        "mesh",
                        "cpu-time",
                        WattKind.ESTIMATED,
                        null,
                        null,
                        false,
                        10,
                        false,
                        List.of()));
    }

    /** Three policies, with pictures and a scatter. */
    static Summary everything(Path path, String name) {
        ResultFolder folder = folder(path, name);
        folder.addScatter(Scatter.of(
                Effects.SPACE,
                Scatter.Source.SURVEYED,
                WattKind.ESTIMATED,
                setting -> 50 - setting.index() / 20.0,
                setting -> setting.index() % 100 / 500.0));
        Run ours = run("adaptive", time -> 28, 0.02);
        Snapshot still = new Snapshot(2, OURS, BEST, CHEAPEST);
        return folder.write(
                List.of(
                        new Run(ours.policy(), null, ours.budget(), ours.goal(), ours.frames(), still),
                        run("max", time -> 50, 0),
                        run("min", time -> 15, 0.2)),
                true);
    }

    /** A governed policy changes its setting once. Frame 5 is slower than its interval. */
    static Run run(String policy, DoubleUnaryOperator watts, double error) {
        Setting fixed = List.of("max", "min").contains(policy) ? Effects.SPACE.parse(policy) : null;
        List<LoggedFrame> frames = IntStream.range(0, 40)
                .mapToObj(tick -> {
                    Setting setting = fixed != null ? fixed : Effects.SPACE.parse(tick < 10 ? "mid" : "ssr=min");
                    return new LoggedFrame(
                            tick / 10.0,
                            1,
                            setting.asBlend(),
                            new Decision(setting, Reason.LEAST_ERROR, 27, Double.NaN),
                            0.001,
                            watts.applyAsDouble(tick / 10.0),
                            Double.NaN,
                            tick == 5 ? 0.25 : 0.04,
                            Score.ofError(error),
                            null,
                            null);
                })
                .toList();
        return new Run(policy, fixed, "30W", Goal.budget(Effects.SPACE, 30), frames, null);
    }
}
