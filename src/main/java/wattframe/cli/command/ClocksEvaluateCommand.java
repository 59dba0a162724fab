package wattframe.cli.command;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wattframe.cli.console.Console;
import wattframe.cli.console.ExitCode;
import wattframe.cli.option.ClocksGridArguments;
import wattframe.clocks.Evaluation;
import wattframe.clocks.Grid;
import wattframe.clocks.GridFile;
import wattframe.io.Decimal;
import wattframe.io.Json;
import wattframe.task.BadInputException;

/** {@code wattframe clocks evaluate}. */
@Command(
        name = "evaluate",
        description = "Compares ways of choosing clocks, on kernels held out of a grid.",
        footer = "%nExample:%n  wattframe clocks evaluate grid.csv --slowdown 5%% --json")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class ClocksEvaluateCommand extends Subcommand {
    @Mixin
    private ClocksGridArguments input;

    @Option(names = "--seeds", paramLabel = "N", description = "How many seeds to average over. Default: 5.")
    private int seeds = 5;

    @Option(names = "--json", description = "Write JSON instead of a table.")
    private boolean json;

    @Override
    public Integer call() {
        Console console = console();
        if (seeds < 1) {
            throw new BadInputException("--seeds must be at least 1");
        }
        Grid grid = GridFile.read(input.file);
        console.note("The grid has " + grid + ".");
        Evaluation evaluation = Evaluation.of(grid, input.slowdown, input.seed, seeds, console);
        if (json) {
            console.document(Json.text(evaluation));
            return ExitCode.DONE;
        }
        double oracleSaved = evaluation.policies().stream()
                .filter(score -> score.name().equals("oracle"))
                .mapToDouble(Evaluation.Score::energySaved)
                .sum();
        console.result("policy       energy saved   spread  slowdown  over the limit  of the oracle");
        for (Evaluation.Score score : evaluation.policies()) {
            console.result(Decimal.format(
                    "%-12s %11.2f%% %7.2f%% %8.2f%% %14.0f%% %14s",
                    score.name(),
                    100 * score.energySaved(),
                    100 * score.energySavedSpread(),
                    100 * score.slowdown(),
                    100 * score.overLimitShare(),
                    oracleSaved > 0 ? Decimal.format("%.0f%%", 100 * score.energySaved() / oracleSaved) : "-"));
        }
        console.result(Decimal.format(
                "Against the top clocks, from %s watts, with a slowdown of %.1f%% allowed; %d folds, %d seed%s.",
                evaluation.wattKind(), 100 * input.slowdown, evaluation.folds(), seeds, seeds == 1 ? "" : "s"));
        return ExitCode.DONE;
    }
}
