package wattframe.cli.command;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wattframe.cli.console.Console;
import wattframe.cli.console.ExitCode;
import wattframe.cli.option.MeterArguments;
import wattframe.clocks.ClockStore;
import wattframe.clocks.ClockSweep;
import wattframe.clocks.Grid;
import wattframe.clocks.GridFile;
import wattframe.io.AtomicFile;
import wattframe.session.RenderDevice;
import wattframe.task.BadInputException;

/** {@code wattframe clocks sweep}. */
@Command(
        name = "sweep",
        description =
                "Locks this GPU at many clocks in turn, records a grid, and fits the advice to it. It needs root.",
        footer = "%nExample:%n  wattframe clocks sweep --meter simulated --out grid.csv")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class ClocksSweepCommand extends Subcommand {
    private static final int FEWEST_SCENES = 2;

    @Option(names = "--out", paramLabel = "FILE", description = "Also leave a copy of the grid here.")
    private @Nullable Path out;

    @Option(
            names = "--scenes",
            paramLabel = "N",
            description = "Training scenes to draw, at about a minute each on a card. Default: 8.")
    private int scenes = 8;

    @Mixin
    private MeterArguments device;

    @Override
    public Integer call() {
        Console console = console();
        ClockStore store = installation().clocks();
        if (scenes < FEWEST_SCENES) {
            throw new BadInputException("--scenes must be at least " + FEWEST_SCENES);
        }
        if (out != null) {
            if (Files.isDirectory(out)) {
                throw new BadInputException("--out names the grid's file, and " + out + " is a folder");
            }
            AtomicFile.requireWritable(out.toAbsolutePath().resolveSibling(""));
        }
        AtomicFile.requireWritable(store.folder());
        try (RenderDevice opened = RenderDevice.offscreen(installation(), device.options(), console)) {
            String name = opened.clockProfileName();
            Grid grid = ClockSweep.run(opened.renderer(), store.locks(), scenes, device.seed, console);
            GridFile.write(store.gridOf(name), grid);
            if (out != null) {
                GridFile.write(out, grid);
            }
            console.result("Swept " + grid + ", in " + grid.kind().label() + " watts.");
            console.result("The grid is " + (out != null ? out : store.gridOf(name)));
            console.result("Advice now comes from " + store.adopt(grid, name, device.seed));
        }
        return ExitCode.DONE;
    }
}
