package wattframe.cli.command;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wattframe.cli.console.Console;
import wattframe.cli.console.ExitCode;
import wattframe.clocks.LockJournal;
import wattframe.meter.Sensors;
import wattframe.task.UnavailableException;

/** {@code wattframe clocks reset}. */
@Command(
        name = "reset",
        description = "Gives back to the driver the clocks that a crashed run left locked.",
        footer = "%nExample:%n  wattframe clocks reset")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class ClocksResetCommand extends Subcommand {
    @Option(names = "--all", description = "Unlock every NVIDIA and AMD card, whoever locked it.")
    private boolean all;

    @Override
    public Integer call() {
        Console console = console();
        LockJournal locks = installation().clocks().locks();
        boolean done = !all || locks.resetAll(List.of(Sensors.NVML, Sensors.AMDGPU), console);
        if (!locks.restore(console) || !done) {
            throw new UnavailableException("some clocks may still be locked");
        }
        console.result(
                locks.anyNoted()
                        ? "A running Wattframe is managing clocks, and restores them when it ends."
                        : "No clocks are left locked by this user's Wattframe.");
        return ExitCode.DONE;
    }
}
