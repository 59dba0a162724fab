package wattframe.cli.command;

import picocli.CommandLine.Command;

/** {@code wattframe clocks}. */
@Command(
        name = "clocks",
        description = "Learns which core and memory clocks suit a workload, and undoes locks.",
        footer = {
            "%nExamples:",
            "  wattframe clocks sweep --meter simulated --out grid.csv",
            "  wattframe clocks evaluate grid.csv"
        },
        subcommands = {
            ClocksSweepCommand.class,
            ClocksTrainCommand.class,
            ClocksEvaluateCommand.class,
            ClocksResetCommand.class
        })
public final class ClocksCommand {}
