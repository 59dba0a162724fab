package wattframe.viewer;

import wattframe.task.AwakeClock;

/** Real time since it was made, without any for which the process was suspended. */
final class Stopwatch {
    private final long startNanos = AwakeClock.SYSTEM.nanos();

    double seconds() {
        return (AwakeClock.SYSTEM.nanos() - startNanos) * 1e-9;
    }
}
