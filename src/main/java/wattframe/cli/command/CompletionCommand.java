package wattframe.cli.command;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import wattframe.cli.console.ExitCode;

/** {@code wattframe completion}. */
@Command(
        name = "completion",
        description = "Prints a script that makes Tab complete commands and options in bash and zsh.",
        footer = "%nExample:%n  wattframe completion > ~/.wattframe-completion")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class CompletionCommand extends Subcommand {
    @Override
    public Integer call() {
        console().document(AutoComplete.bash(spec.root().name(), spec.root().commandLine()));
        return ExitCode.DONE;
    }
}
