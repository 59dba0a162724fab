package wattframe.cli.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wattframe.cli.console.ExitCode;
import wattframe.cli.option.ClocksGridArguments;
import wattframe.clocks.ClockTraining;
import wattframe.clocks.Grid;
import wattframe.clocks.GridFile;
import wattframe.io.AtomicFile;
import wattframe.task.BadInputException;

/** {@code wattframe clocks train}. */
@Command(
        name = "train",
        description = "Fits the clock network to a whole grid, and writes it as ONNX.",
        footer = "%nExample:%n  wattframe clocks train grid.csv --slowdown 5%% --out clocks.onnx")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class ClocksTrainCommand extends Subcommand {
    @Mixin
    private ClocksGridArguments input;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            defaultValue = "clocks.onnx",
            description = "Where to write the model. Default: clocks.onnx.")
    private Path out;

    @Override
    public Integer call() throws IOException {
        Grid grid = GridFile.read(input.file);
        if (Files.exists(out) && Files.isSameFile(out, input.file)) {
            throw new BadInputException("--out is the grid itself; give the model a file of its own");
        }
        AtomicFile.write(out, ClockTraining.model(grid, input.slowdown, input.seed));
        console().result("Trained on " + grid + ".");
        console().result("The model is " + out);
        return ExitCode.DONE;
    }
}
