package wattframe.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wattframe.bench.Benchmark;
import wattframe.bench.NamedPolicy;
import wattframe.clocks.ClockedMeter;
import wattframe.gl.Gl;
import wattframe.governor.Goal;
import wattframe.meter.PowerMeter;

/** The option that lets {@code run} and {@code bench} set clocks. */
final class ClocksArguments {
    @Option(
            names = "--manage-clocks",
            description = "Set the advised core and memory clocks, and restore them at the end. It needs root.")
    boolean manage;

    /** Takes the meter over. */
    ClockedMeter around(PowerMeter meter, Gl gl, Console console) {
        return ClockedMeter.around(meter, gl.renderer(), ClocksCommand.store(), manage, console);
    }

    /** Enters flights in a benchmark, and says what was advised in each. A budget's yardstick is not one of them. */
    record Flights(Benchmark benchmark, ClockedMeter meter, double framesPerSecond, Console console) {
        void enter(NamedPolicy contender, @Nullable String budget, Goal goal) {
            meter.begin(framesPerSecond);
            benchmark.enter(contender, budget, goal);
            meter.end()
                    .ifPresent(advice ->
                            console.result(contender.name() + (budget == null ? "" : " at " + budget) + ": " + advice));
        }
    }
}
