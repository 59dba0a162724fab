package wattframe.cli;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import wattframe.calibrate.Models;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.SteadyStateReading;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.meter.PowerMeter;
import wattframe.soak.Soak;
import wattframe.soak.Trend;
import wattframe.task.Progress;
import wattframe.window.Context;

/** {@code wattframe soak}. */
@Command(
        name = "soak",
        description = "Draws for a long time while the budget and the size change and the scene reloads, and exits with"
                + " 4 if memory, OpenGL objects or threads grow.",
        footer = "%nExample:%n  wattframe soak hall --frames 20000")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
final class SoakCommand implements Callable<Integer> {
    private static final ModeArguments.Mode SMALL = new ModeArguments.Mode(new Size(64, 36), 10);

    @ParentCommand
    private Main main;

    @Parameters(paramLabel = "SCENE", description = SceneArguments.DESCRIPTION)
    private String scene;

    @Option(names = "--frames", paramLabel = "N", description = "How many to draw. Default: ${DEFAULT-VALUE}.")
    private int frames = 100_000;

    @Mixin
    private ModeArguments modes;

    @Mixin
    private MeterArguments device;

    @Mixin
    private SceneArguments sceneArguments;

    @Override
    public Integer call() {
        Console console = main.console();
        ModeArguments.Mode mode = modes.choose(SMALL);
        // Once aloud, for its warnings.
        sceneArguments.load(scene, console);
        try (Context context = Context.offscreen(device.gpu);
                PowerMeter meter = device.open(context.gl(), console);
                MeteredRenderer rig = new MeteredRenderer(context.gl(), mode.size(), meter, console)) {
            double rate = mode.framesPerSecond();
            double idleWatts = SteadyStateReading.idle(rig, rate, () -> {}).watts();
            try (Models models = Models.forDevice(Installation.models(), null, rig, rate, idleWatts)) {
                return conclude(
                        new Soak(rig, models, rate, idleWatts, device.seed, console)
                                .run(
                                        () -> sceneArguments
                                                .loadQuietly(scene, Progress.SILENT)
                                                .scene(),
                                        frames),
                        console);
            }
        }
    }

    private int conclude(Soak.Result result, Console console) {
        console.result(Decimal.format(
                "%d frames at %d different settings, with %d scene loads, %d resizes and %d budgets.",
                frames, result.settings(), result.laps(), result.resizes(), result.budgets()));
        console.result(Decimal.format("%-20s %8d %8d %8d %8d %8s %8s", "Quarter", 1, 2, 3, 4, "Growth", "Allowed"));
        for (Trend trend : result.trends()) {
            console.result(Decimal.format("%-20s", trend.resource().label())
                    + Stream.concat(
                                    trend.quarters().stream(),
                                    Stream.of(trend.growth(), trend.resource().allowedGrowth()))
                            .map(value -> Decimal.format(" %8.1f", value))
                            .collect(Collectors.joining()));
        }
        List<Trend> growing =
                result.trends().stream().filter(trend -> !trend.isFlat()).toList();
        growing.forEach(
                trend -> console.fail("this keeps growing: " + trend.resource().label()));
        return growing.isEmpty() ? ExitCode.DONE : ExitCode.CHECK_FAILED;
    }
}
