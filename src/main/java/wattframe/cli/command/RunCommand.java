package wattframe.cli.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wattframe.cli.console.Exit;
import wattframe.cli.console.ExitCode;
import wattframe.cli.console.Interruption;
import wattframe.cli.option.Converters;
import wattframe.cli.option.DisplayArguments;
import wattframe.cli.option.GoalArguments;
import wattframe.cli.option.MeterArguments;
import wattframe.cli.option.ModeArguments;
import wattframe.cli.option.SceneArguments;
import wattframe.results.OutputFolder;
import wattframe.session.DisplayOptions;
import wattframe.session.GoalOptions;
import wattframe.session.ModeOptions;
import wattframe.session.PolicyName;
import wattframe.task.BadInputException;
import wattframe.viewer.Launcher;
import wattframe.viewer.RunOptions;
import wattframe.viewer.SceneSource;

/** {@code wattframe run}. */
@Command(
        name = "run",
        description = "Opens a window with a free camera, and holds a budget. With no display, flies the scene's path.",
        footer = {
            "%nWith no scene and no goal, it tours the hall at 50%% until a key is pressed.",
            "W, A, S and D move, a drag looks, H shows all the keys, and Esc quits.",
            "%nExample:%n  wattframe run hall --budget 50%% --pin ssr=max"
        })
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class RunCommand extends RenderingCommand {

    @Parameters(paramLabel = "SCENE", arity = "0..1", description = SceneArguments.DESCRIPTION)
    private @Nullable String scene;

    @Mixin
    private GoalArguments goals;

    @Option(names = "--policy", paramLabel = "P", defaultValue = "adaptive", description = BenchCommand.POLICY_HELP)
    private PolicyName policy;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            converter = Converters.Seconds.class,
            description = "Stop after so long.")
    private @Nullable Double seconds;

    @Option(names = "--vsync", description = "Wait for the display's refresh as well.")
    private boolean vsync;

    @Option(
            names = "--path",
            paramLabel = "FILE",
            description = "Play a camera path file, or one of the scene's paths.")
    private @Nullable String path;

    @Option(names = "--out", paramLabel = "DIR", description = "Write the log and report that bench writes.")
    private @Nullable Path out;

    @Option(names = "--always-draw", description = "Go on drawing when the picture is still, or minimised.")
    private boolean alwaysDraw;

    @Mixin
    private ModeArguments modes;

    @Mixin
    private MeterArguments device;

    @Option(names = "--manage-clocks", description = BenchCommand.CLOCKS_HELP)
    private boolean manageClocks;

    @Mixin
    private DisplayArguments display;

    @Mixin
    private SceneArguments sceneArguments;

    @Override
    public Integer call() {
        boolean tours = scene == null && goals.count() == 0 && !policy.isFixed();
        if (tours) {
            goals.assumeBudget("50%");
        }
        GoalOptions limits = goals.options(List.of(policy), false);
        // This finds a mistaken pin or floor before a window opens.
        installation().checkForAnyScene(limits::withoutBudget);
        if (goals.count() > 1) {
            throw new BadInputException("run takes one --budget; bench and record take several");
        }
        // The viewer can change to any policy.
        goals.warnOfUnused(List.of(PolicyName.values()), console());
        device.meter = goals.meter(device.meter);
        ModeOptions mode = modes.options();
        DisplayOptions shown = display.options();
        try (Interruption interruption = new Interruption();
                OutputFolder folder = out == null ? null : OutputFolder.claim(out, console())) {
            RunOptions options = new RunOptions(
                    new SceneSource(
                            installation(), Objects.requireNonNullElse(scene, "hall"), sceneArguments.options()),
                    policy,
                    limits,
                    device.options(),
                    mode,
                    shown,
                    manageClocks,
                    path,
                    tours,
                    seconds,
                    folder,
                    vsync,
                    alwaysDraw,
                    display.followsPointer());
            new Launcher(installation(), options, interruption::watch, console()::result, this::abort, console()).run();
        }
        return ExitCode.DONE;
    }

    private void abort(String message) {
        console().fail(message);
        Exit.abruptly(ExitCode.UNAVAILABLE);
    }
}
