package wattframe.task;

import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/**
 * Real time without the time for which the process was suspended, by Ctrl-Z, a debugger or the machine's sleep. A
 * thread reads it twice a second, so a longer gap between two reads is a suspension and never a slow frame.
 */
public final class AwakeClock {
    public static final AwakeClock SYSTEM = watched(new AwakeClock(System::nanoTime));

    private static final long READ_NANOS = 500_000_000;
    private static final long SUSPENDED_NANOS = 2_000_000_000;

    private final LongSupplier realNanos;
    private long lastRead;
    private long suspendedNanos;

    /** The caller must read it at least once a second. */
    public AwakeClock(LongSupplier realNanos) {
        this.realNanos = realNanos;
        lastRead = realNanos.getAsLong();
    }

    public synchronized long nanos() {
        long now = realNanos.getAsLong();
        if (now - lastRead > SUSPENDED_NANOS) {
            suspendedNanos += now - lastRead;
        }
        lastRead = now;
        return now - suspendedNanos;
    }

    /** Returns all the time that it has left out so far. */
    public synchronized double suspendedSeconds() {
        nanos();
        return suspendedNanos * 1e-9;
    }

    private static AwakeClock watched(AwakeClock clock) {
        Thread reader = new Thread(
                () -> {
                    while (true) {
                        LockSupport.parkNanos(READ_NANOS);
                        clock.nanos();
                    }
                },
                "awake clock");
        reader.setDaemon(true);
        reader.start();
        return clock;
    }
}
