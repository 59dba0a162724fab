package wattframe.clocks;

import java.util.List;
import wattframe.meter.sensor.ClockPair;

/**
 * A workload at one pair of clocks: a row of a grid.
 *
 * @param seconds for which one run keeps the GPU busy
 * @param intervalSeconds from one frame to the next; zero for a kernel, whose runs follow each other at once
 * @param ipc instructions in each busy cycle
 * @param watts the mean over the run, or over the interval
 */
record Measurement(
        ClockPair clocks, double seconds, double intervalSeconds, ProfilerCounts operations, double ipc, double watts) {
    static final List<String> FEATURES = List.of(
            "log_arithmetic_intensity",
            "log_global_memory_to_compute",
            "log_memory_accesses_per_instruction",
            "log_ipc",
            "frequency_level");

    // These are indices among the features.
    static final int INTENSITY = 0;
    static final int GLOBAL_RATIO = 1;
    static final int ACCESSES = 2;
    static final int IPC = 3;

    /** This is added before a logarithm, since any of the ratios can be zero. */
    private static final double FLOOR = 0.01;

    static Measurement ofFrame(
            ClockPair clocks, double seconds, double intervalSeconds, ProfilerCounts operations, double watts) {
        double cycles = Math.max(1, seconds * clocks.coreMhz() * 1e6);
        return new Measurement(clocks, seconds, intervalSeconds, operations, operations.instructions() / cycles, watts);
    }

    Measurement withIpc(double other) {
        return new Measurement(clocks, seconds, intervalSeconds, operations, other, watts);
    }

    /** Equations 3 to 7. In logarithms the memory traffic, accesses per instruction times IPC, is a plain sum. */
    float[] features(ClockPair top) {
        return new float[] {
            logRatio(operations.flops(), ProfilerCounts.TRANSACTION_BYTES * operations.dramTransactions()),
            logRatio(operations.globalTransactions(), operations.computeInstructions()),
            logRatio(operations.dramTransactions(), operations.instructions()),
            logRatio(ipc, 1),
            (float) frequencyLevel(top)
        };
    }

    /** Idle time counts as a stopped clock, which is how the network learns of the slack that a frame rate leaves. */
    double frequencyLevel(ClockPair top) {
        return seconds / periodSeconds() * clocks.coreMhz() / top.coreMhz();
    }

    double periodSeconds() {
        return Math.max(seconds, intervalSeconds);
    }

    double joules() {
        return watts * periodSeconds();
    }

    private static float logRatio(double count, double per) {
        return (float) Math.log(FLOOR + count / Math.max(1, per));
    }
}
