package wattframe.cli.command;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wattframe.asset.SceneLoader;
import wattframe.asset.SceneOptions;
import wattframe.calibrate.ModelCard;
import wattframe.calibrate.Training;
import wattframe.calibrate.TrainingSet;
import wattframe.cli.console.Console;
import wattframe.cli.console.ExitCode;
import wattframe.io.AtomicFile;
import wattframe.io.Decimal;
import wattframe.io.OwnFiles;
import wattframe.render.mesh.effect.Upscale;
import wattframe.scene.Scene;
import wattframe.session.RenderDevice;
import wattframe.task.BadInputException;

/** {@code wattframe train}. */
@Command(
        name = "train",
        description = "Trains the power and quality networks on generated scenes, drawn by a software rasteriser.",
        footer = "%nExample:%n  wattframe train --out models")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class TrainCommand extends FittingCommand {
    private static final OwnFiles MODELS = new OwnFiles(
            new OwnFiles.Kind("", "models\\.json", OwnFiles.marked("\"command\".*\"shaders\"")),
            new OwnFiles.Kind("", "(power|work|quality|hint)\\.onnx", OwnFiles.marked("Wattframe")));

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where to write the models.")
    private Path out;

    @Option(names = "--scenes", paramLabel = "N", description = "How many generated scenes. Default: ${DEFAULT-VALUE}.")
    private int scenes = 120;

    @Option(
            names = "--with-scenes",
            paramLabel = "SCENE",
            arity = "1..*",
            description = "Also learn from these scenes, seen from random places on their paths.")
    private List<String> realScenes = List.of();

    @Option(
            names = "--with-models",
            paramLabel = "FILE",
            arity = "1..*",
            description = "Also learn from these models, scattered over generated scenes.")
    private List<String> realModels = List.of();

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
        Console console = console();
        if (splats && !realModels.isEmpty()) {
            throw new BadInputException("--with-models scatters meshes, so it does not go with --splats");
        }
        AtomicFile.requireWritable(out);
        MODELS.requireReplaceableIn(out);
        warnOfUpscale(splats);
        String command = "wattframe train --scenes " + scenes + " --seed " + seed
                + option("--with-scenes", realScenes) + option("--with-models", realModels)
                + (splats
                        ? " --splats --out models/splats"
                        : upscale == Upscale.BILINEAR
                                ? " --upscale bilinear --out models/mesh-bilinear"
                                : " --out models");
        TrainingSet set = new TrainingSet(scenes, load(realScenes), load(realModels));
        try (RenderDevice device = RenderDevice.onCpuTime(fitted(), gpu, console)) {
            Path kept = samples == null ? fitted().trainingSamples() : samples;
            console().whenInterrupted("The same command goes on from the scenes saved in " + kept + ".");
            ModelCard.Validation validation = new Training(device.renderer(), seed, console)
                    .run(set, kept, out, command)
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

    private List<Scene> load(List<String> names) {
        SceneLoader loader = installation().sceneLoader(console());
        List<Scene> loaded = names.stream()
                .map(name -> loader.load(name, SceneOptions.NONE).scene())
                .toList();
        for (Scene scene : loaded) {
            if ((scene.splats() != null) != splats) {
                throw new BadInputException(
                        scene.name() + (splats ? " has no splats" : " is of splats, so it needs --splats"));
            }
        }
        return loaded;
    }

    /** Files go by their names alone, so that the card is the same wherever they lie. */
    private static String option(String name, List<String> values) {
        return values.isEmpty()
                ? ""
                : " " + name + " "
                        + values.stream()
                                .map(value -> Path.of(value).getFileName().toString())
                                .collect(Collectors.joining(" "));
    }
}
