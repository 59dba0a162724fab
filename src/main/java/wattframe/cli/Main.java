package wattframe.cli;

import java.io.PrintStream;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import javax.imageio.ImageIO;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;
import wattframe.cli.command.BenchCommand;
import wattframe.cli.command.CalibrateCommand;
import wattframe.cli.command.ClocksCommand;
import wattframe.cli.command.CompletionCommand;
import wattframe.cli.command.DevicesCommand;
import wattframe.cli.command.FoveateCommand;
import wattframe.cli.command.InspectCommand;
import wattframe.cli.command.RecordCommand;
import wattframe.cli.command.ReportCommand;
import wattframe.cli.command.RunCommand;
import wattframe.cli.command.ShotCommand;
import wattframe.cli.command.SoakCommand;
import wattframe.cli.command.Subcommand;
import wattframe.cli.command.SurveyCommand;
import wattframe.cli.command.TrainCommand;
import wattframe.cli.console.Console;
import wattframe.cli.console.Exit;
import wattframe.cli.console.ExitCode;
import wattframe.cli.console.Interruption;
import wattframe.cli.option.Converters;
import wattframe.session.Installation;
import wattframe.task.BadInputException;
import wattframe.task.UnavailableException;

/** The {@code wattframe} command. */
@Command(
        name = "wattframe",
        description = "Draws the best picture that a watt budget allows.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        sortOptions = false,
        usageHelpWidth = 100,
        subcommands = {
            RunCommand.class,
            BenchCommand.class,
            RecordCommand.class,
            ReportCommand.class,
            SurveyCommand.class,
            FoveateCommand.class,
            ShotCommand.class,
            InspectCommand.class,
            CalibrateCommand.class,
            ClocksCommand.class,
            DevicesCommand.class,
            TrainCommand.class,
            SoakCommand.class,
            CompletionCommand.class
        },
        footer = {
            "%nExamples:",
            "  wattframe run",
            "  wattframe run hall --budget 50%%",
            "  wattframe bench hall --budget 30%% --budget 60%% --out results",
            "  wattframe bench --help"
        })
public final class Main implements Subcommand.Root {
    private final Console console;
    private final Installation installation;

    Main(Console console, Installation installation) {
        this.installation = installation;
        this.console = console;
    }

    public static void main(String[] arguments) {
        // Encoding a PNG touches AWT, which must not look for a display or fight GLFW for the first thread.
        System.setProperty("java.awt.headless", "true");
        // Without this, ImageIO passes pictures through the temporary folder.
        ImageIO.setUseCache(false);
        Natives.locate();
        Main main = new Main(new Console(System.out, System.err), Installation.current());
        Interruption.endWith(main.console::interrupted);
        // Any command undoes the locks that a crashed run left, but the one that is there to do so reports on it
        // itself.
        if (Collections.indexOfSubList(List.of(arguments), List.of("clocks", "reset")) != 0) {
            main.installation.clocks().locks().restore(main.console);
        }
        Exit.abruptly(main.execute(arguments));
    }

    static int execute(PrintStream out, PrintStream err, String... arguments) {
        return new Main(new Console(out, err), Installation.current()).execute(arguments);
    }

    @Override
    public Console console() {
        return console;
    }

    @Override
    public Installation installation() {
        return installation;
    }

    int execute(String... arguments) {
        int exitCode;
        try {
            exitCode = commandLine().execute(arguments.length == 0 ? new String[] {"--help"} : arguments);
        } catch (OutOfMemoryError e) {
            console.fail("out of memory; try a smaller scene or size");
            return ExitCode.UNAVAILABLE;
        } catch (LinkageError e) {
            console.fail(Natives.explain(e));
            return ExitCode.UNAVAILABLE;
        }
        if (exitCode == ExitCode.DONE && console.lostResults()) {
            console.fail("cannot write to standard output: it is full or closed");
            return ExitCode.BAD_INPUT;
        }
        return exitCode;
    }

    CommandLine commandLine() {
        CommandLine commandLine = new CommandLine(this)
                .setOut(console.resultWriter())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((mistake, ignored) -> {
                    String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
                    console.fail(mistake.getMessage() + " (see " + command + " --help)");
                    return ExitCode.BAD_INPUT;
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure));
        Converters.register(commandLine);
        return commandLine;
    }

    private int report(Exception failure) {
        if (failure instanceof BadInputException || failure instanceof UnavailableException) {
            console.fail(String.valueOf(failure.getMessage()));
            return failure instanceof BadInputException ? ExitCode.BAD_INPUT : ExitCode.UNAVAILABLE;
        }
        console.bug(failure);
        return ExitCode.BUG;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"Wattframe " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
