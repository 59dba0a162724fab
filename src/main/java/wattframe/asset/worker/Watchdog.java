package wattframe.asset.worker;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import wattframe.io.ProcessStatus;

/** Ends a process that overruns its allowance. */
final class Watchdog {
    private static final long INTERVAL_MS = 100;

    private final Process process;
    private final long startNanos = System.nanoTime();
    private volatile ResourceLimits allowance = new ResourceLimits(0);
    private volatile @Nullable String verdict;

    private Watchdog(Process process) {
        this.process = process;
    }

    static Watchdog over(Process process) {
        Watchdog watchdog = new Watchdog(process);
        Thread thread = new Thread(watchdog::watch, "import watchdog");
        thread.setDaemon(true);
        thread.start();
        return watchdog;
    }

    synchronized void allow(long bytes) {
        allowance = allowance.plus(bytes);
    }

    /** Returns why the process was ended, if it was. */
    Optional<String> verdict() {
        return Optional.ofNullable(verdict);
    }

    private void watch() {
        try {
            while (verdict == null && !process.waitFor(INTERVAL_MS, TimeUnit.MILLISECONDS)) {
                Duration processorTime = process.info().totalCpuDuration().orElse(Duration.ZERO);
                Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
                verdict = allowance
                        .objection(
                                processorTime,
                                elapsed,
                                ProcessStatus.of(process.toHandle()).residentBytes())
                        .orElse(null);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        process.toHandle().destroyForcibly();
    }
}
