package wattframe.cli.command;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wattframe.cli.console.Console;
import wattframe.cli.console.ExitCode;
import wattframe.cli.option.SceneArguments;
import wattframe.image.Size;
import wattframe.io.AtomicFile;
import wattframe.io.Decimal;
import wattframe.scene.Scene;
import wattframe.session.RenderDevice;
import wattframe.survey.Survey;
import wattframe.survey.SurveyTable;
import wattframe.survey.Surveyor;
import wattframe.task.BadInputException;

/** {@code wattframe survey}. */
@Command(
        name = "survey",
        description = "Records the error and the cost of every setting along a scene's path, for bench --replay.",
        footer = "%nExample:%n  wattframe survey hall --out hall.survey")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class SurveyCommand extends RenderingCommand {
    @Parameters(paramLabel = "SCENE", description = SceneArguments.DESCRIPTION)
    private String scene;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The survey. If it is unfinished, the work goes on from there.")
    private Path out;

    @Option(names = "--size", paramLabel = "WxH", defaultValue = "480x270", description = "Default: ${DEFAULT-VALUE}.")
    private Size size;

    @Option(
            names = "--views",
            paramLabel = "N",
            defaultValue = "24",
            description = "Places along the path. Default: ${DEFAULT-VALUE}.")
    private int views;

    @Option(
            names = "--rounds",
            paramLabel = "N",
            defaultValue = "3",
            description = "Times that each cost is measured; 0 measures only the errors. Default: ${DEFAULT-VALUE}.")
    private int rounds;

    @Option(names = "--gpu", paramLabel = "NAME", description = "Part of the renderer's name.")
    private @Nullable String gpu;

    @Option(names = "--seed", paramLabel = "N", defaultValue = "1", description = "Shuffles the timings.")
    private long seed;

    @Mixin
    private SceneArguments sceneArguments;

    @Override
    public Integer call() {
        Console console = console();
        if (views < 2 || rounds < 0) {
            throw new BadInputException("a survey needs at least 2 --views, and --rounds cannot be negative");
        }
        Scene loaded = sceneArguments.load(installation(), scene, console).scene();
        if (loaded.path().seconds() == 0) {
            throw new BadInputException("the scene's path is a single view, so there is nothing to survey along");
        }
        AtomicFile.requireWritable(out.toAbsolutePath().resolveSibling(""));
        console().whenInterrupted("The same command goes on from what is saved in " + out + ".");
        try (RenderDevice device = RenderDevice.onCpuTime(suiting(loaded), gpu, console)) {
            Survey survey = new Surveyor(device.renderer(), loaded, size, views, out, console).run(rounds, seed);
            if (survey.isFinished()) {
                SurveyTable table = new SurveyTable(survey);
                console.result(Decimal.format(
                        "Whole frames cost %.3f times the sum of their passes."
                                + " One differs from the table by %.1f%%, and from its own average by %.1f%%.",
                        table.wholeOverSum(), 100 * table.sumsMape(), 100 * table.noiseMape()));
            }
            console.note("The survey is in " + out + ".");
        }
        return ExitCode.DONE;
    }
}
