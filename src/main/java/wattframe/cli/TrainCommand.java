package wattframe.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import wattframe.calibrate.ModelCard;
import wattframe.calibrate.Training;
import wattframe.engine.MeteredRenderer;
import wattframe.image.Size;
import wattframe.io.AtomicFile;
import wattframe.io.Decimal;
import wattframe.meter.CpuTimeMeter;
import wattframe.window.Context;

/** {@code wattframe train}. */
@Command(
        name = "train",
        description = "Trains the power and quality networks on dummy scenes, drawn by a software rasteriser.",
        footer = "%nExample:%n  wattframe train --out models")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
final class TrainCommand implements Callable<Integer> {
    @ParentCommand
    private Main main;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where to write the models.")
    private Path out;

    @Option(names = "--scenes", paramLabel = "N", description = "How many dummy scenes. Default: ${DEFAULT-VALUE}.")
    private int scenes = 120;

    @Option(
            names = "--samples",
            paramLabel = "DIR",
            description = "Where measurements are kept, so that an interrupted run can go on. Default: in the"
                    + " per-user folder.")
    private @Nullable Path samples;

    @Option(names = "--seed", paramLabel = "N", description = "For the scenes and the training. Default: 1.")
    private long seed = 1;

    @Option(names = "--gpu", paramLabel = "NAME", description = "Part of the name of the rasteriser to render on.")
    private @Nullable String gpu;

    @Override
    public Integer call() {
        Console console = main.console();
        AtomicFile.requireWritable(out);
        String command = "wattframe train --scenes " + scenes + " --seed " + seed + " --out models";
        try (Context context = Context.offscreen(gpu);
                MeteredRenderer rig =
                        new MeteredRenderer(context.gl(), new Size(64, 64), new CpuTimeMeter(), console)) {
            Path kept = samples == null ? Installation.home().resolve("training") : samples;
            main.whenInterrupted("The same command goes on from the scenes saved in " + kept + ".");
            ModelCard.Validation validation = new Training(rig, seed, console)
                    .run(scenes, kept, out, command)
                    .validation();
            console.result(Decimal.format(
                    "On %d scenes held out, power error is %.1f%% (the paper's network) and %.1f%% (the work network).",
                    validation.scenes(), 100 * validation.powerMape(), 100 * validation.workPowerMape()));
            console.result(Decimal.format(
                    "Quality error is %.4f (the paper's network) and %.4f (the hint network), on a mean error of %.4f.",
                    validation.qualityMae(), validation.hintMae(), validation.meanError()));
        }
        return ExitCode.DONE;
    }
}
