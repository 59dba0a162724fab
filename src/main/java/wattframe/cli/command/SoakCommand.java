package wattframe.cli.command;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wattframe.cli.console.Console;
import wattframe.cli.console.ExitCode;
import wattframe.cli.option.MeterArguments;
import wattframe.cli.option.ModeArguments;
import wattframe.cli.option.SceneArguments;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.scene.Scene;
import wattframe.session.Installation;
import wattframe.session.ModeOptions;
import wattframe.session.RenderDevice;
import wattframe.soak.Soak;
import wattframe.soak.Trend;
import wattframe.task.Progress;

/** {@code wattframe soak}. */
@Command(
        name = "soak",
        description = "Draws for a long time while the budget and the size change and the scene reloads, and exits with"
                + " 4 if memory, OpenGL objects or threads grow.",
        footer = "%nExample:%n  wattframe soak hall --frames 20000")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class SoakCommand extends RenderingCommand {
    private static final ModeOptions.Mode SMALL = new ModeOptions.Mode(new Size(64, 36), 10);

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
        Console console = console();
        ModeOptions.Mode mode = modes.options().orElse(SMALL);
        // The laps load it quietly, so its warnings are given here.
        Installation installation =
                suiting(sceneArguments.load(installation(), scene, console).scene());
        try (RenderDevice opened = RenderDevice.offscreen(installation, device.options(), console)) {
            Supplier<Scene> loader = () -> installation()
                    .sceneLoader(Progress.SILENT)
                    .load(scene, sceneArguments.options())
                    .scene();
            return conclude(Soak.on(opened, mode, loader, frames, device.seed, console), console);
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
