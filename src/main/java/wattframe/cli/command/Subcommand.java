package wattframe.cli.command;

import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import wattframe.cli.console.Console;
import wattframe.session.Installation;

/** What every subcommand has: the terminal and the installation, from the command that it is under. */
@SuppressWarnings("NullAway.Init") // Picocli sets the field.
public abstract class Subcommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    /** The {@code wattframe} command itself. */
    public interface Root {
        Console console();

        Installation installation();
    }

    final Console console() {
        return ((Root) spec.root().userObject()).console();
    }

    Installation installation() {
        return ((Root) spec.root().userObject()).installation();
    }
}
