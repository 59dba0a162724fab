package wattframe.cli.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wattframe.asset.LoadedScene;
import wattframe.cli.console.ExitCode;
import wattframe.cli.console.Interruption;
import wattframe.cli.option.DisplayArguments;
import wattframe.cli.option.GoalArguments;
import wattframe.cli.option.MeterArguments;
import wattframe.cli.option.ModeArguments;
import wattframe.cli.option.PathArguments;
import wattframe.cli.option.SceneArguments;
import wattframe.session.GoalOptions;
import wattframe.session.Installation;
import wattframe.session.ModeOptions;
import wattframe.session.PolicyName;
import wattframe.video.VideoFile;
import wattframe.video.VideoRecorder;

/** {@code wattframe record}. */
@Command(
        name = "record",
        description = "Writes a governed flight as a video, with its watts on a heads-up display.",
        footer = {
            "%nSeveral budgets each hold for an equal part of the flight, in turn.",
            "%nExample:%n  wattframe record hall --budget 100%%,50%%,25%% --split max --seconds 12 --out hall.mp4"
        })
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class RecordCommand extends RenderingCommand {
    private enum Split {
        MAX,
        MIN
    }

    @Parameters(paramLabel = "SCENE", description = SceneArguments.DESCRIPTION)
    private String scene;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "A .gif; an .mp4, which needs ffmpeg; or a folder for PNG frames.")
    private Path out;

    @Mixin
    private GoalArguments goals;

    @Option(names = "--policy", paramLabel = "P", defaultValue = "adaptive", description = BenchCommand.POLICY_HELP)
    private PolicyName policy;

    @Option(names = "--split", paramLabel = "max|min", description = "Show that setting in the right half.")
    private @Nullable Split split;

    @Mixin
    private PathArguments path;

    @Mixin
    private ModeArguments modes;

    @Mixin
    private MeterArguments device;

    @Mixin
    private DisplayArguments display;

    @Mixin
    private SceneArguments sceneArguments;

    @Override
    public Integer call() {
        GoalOptions limits = goals.inTurn(policy);
        installation().checkForAnyScene(limits::withoutBudget);
        goals.warnOfUnused(List.of(policy), console());
        device.meter = goals.meter(device.meter);
        ModeOptions mode = modes.options();
        VideoRecorder.Options options = new VideoRecorder.Options(
                device.options(),
                mode,
                display.offscreenOptions(),
                policy,
                limits,
                split == null ? null : split.name().toLowerCase(Locale.ROOT),
                VideoFile.at(out, mode.framesPerSecond()));
        LoadedScene loaded = sceneArguments.load(installation(), scene, console());
        Installation installation = suiting(loaded.scene());
        limits.withoutBudget(installation.backend().space());
        try (Interruption interruption = new Interruption()) {
            console()
                    .result(VideoRecorder.record(
                            installation,
                            options,
                            path.scenarios(loaded, device.seed, console()),
                            interruption::watch,
                            console()));
            return ExitCode.DONE;
        } catch (CancellationException e) {
            console().note("Interrupted. Nothing was written, and any earlier recording is kept.");
            return ExitCode.INTERRUPTED;
        }
    }
}
