package wattframe.cli.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wattframe.cli.console.Console;
import wattframe.cli.console.ExitCode;
import wattframe.report.FolderLayout;
import wattframe.report.Page;
import wattframe.report.Report;
import wattframe.report.Results;
import wattframe.report.Verdict;
import wattframe.task.BadInputException;

/** {@code wattframe report}. */
@Command(
        name = "report",
        description = "Rebuilds a benchmark's report and exports from its files, or compares several benchmarks.",
        footer = "%nExample:%n  wattframe report before after --out change.html")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class ReportCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", arity = "1..*", description = "A folder that bench wrote.")
    private List<Path> folders;

    @Option(
            names = "--out",
            paramLabel = "FILE.html",
            description = "Write only the page, here. Default: DIR/report.html, or comparison.html for several.")
    private @Nullable Path out;

    @Override
    public Integer call() {
        if (out != null && !out.toString().toLowerCase(Locale.ROOT).endsWith(".html")) {
            throw new BadInputException("report writes a web page, so --out must end in .html: " + out);
        }
        Console console = console();
        List<Results> results = folders.stream().map(Results::new).toList();
        for (Results folder : results) {
            folder.absent()
                    .forEach(name ->
                            console.note("warning: " + folder.folder() + " lacks " + name + ", so that is left out"));
        }
        Path page;
        if (out == null && results.size() == 1) {
            page = folders.get(0).resolve(FolderLayout.PAGE);
            Report.write(results.get(0));
        } else {
            page = Objects.requireNonNullElse(out, Path.of("comparison.html"));
            Page.write(page, results);
        }
        Verdict.lines(results).forEach(console::result);
        console.note("The report is " + page + ".");
        return ExitCode.DONE;
    }
}
