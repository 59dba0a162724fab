package wattframe.task;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleSupplier;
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

    /** Returns something that gives, at each call, the seconds that were left out since the call before. */
    public DoubleSupplier suspensions() {
        AtomicLong known = new AtomicLong(suspendedNanos());
        return () -> {
            long all = suspendedNanos();
            return (all - known.getAndSet(all)) * 1e-9;
        };
    }

    private synchronized long suspendedNanos() {
        nanos();
        return suspendedNanos;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The loop never ends.
    private static AwakeClock watched(AwakeClock clock) {
        Background.start("awake clock", () -> {
            while (true) {
                LockSupport.parkNanos(READ_NANOS);
                clock.nanos();
            }
        });
        return clock;
    }
}
