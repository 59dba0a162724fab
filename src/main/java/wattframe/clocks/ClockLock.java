package wattframe.clocks;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import wattframe.meter.DriverCall;
import wattframe.meter.MeterFailure;
import wattframe.meter.sensor.ClockControl;
import wattframe.meter.sensor.ClockPair;
import wattframe.task.Progress;

/**
 * The only way that clocks get locked. It is noted on disk before the first lock, and lets go when it is closed or the
 * process is told to end. Any thread may call it.
 */
final class ClockLock implements AutoCloseable {
    /** A driver that hangs must not keep the process from ending. */
    static final Duration DRIVER_TIMEOUT = Duration.ofSeconds(5);

    private final ClockControl card;
    private final LockJournal.Entry note;
    private final Progress progress;
    private final Thread onSignal = new Thread(this::restore, "clock restorer");
    private boolean isOver;

    /** Locks nothing yet. Throws {@link MeterFailure} with the reason if it may not. The caller keeps the card. */
    ClockLock(ClockControl card, LockJournal notes, Progress progress) {
        this.card = card;
        this.progress = progress;
        note = DriverCall.within(DRIVER_TIMEOUT, () -> notes.enter(card));
        Runtime.getRuntime().addShutdownHook(onSignal);
    }

    /** Null hands the clocks to the driver for now. Once they have been restored for good, it does nothing. */
    synchronized void hold(@Nullable ClockPair clocks) {
        if (isOver) {
            return;
        }
        if (clocks == null) {
            card.release(note.mode());
        } else {
            card.lock(clocks);
        }
    }

    @Override
    public void close() {
        restore();
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException alreadyEnding) {
            // The hook finds nothing left to do.
        }
    }

    private void restore() {
        try {
            DriverCall.within(DRIVER_TIMEOUT, this::releaseForGood);
        } catch (MeterFailure failure) {
            progress.note("warning: the clocks may still be locked: " + failure.getMessage()
                    + ". The next start, or 'wattframe clocks reset', tries again.");
        }
    }

    private synchronized void releaseForGood() {
        if (!isOver) {
            isOver = true;
            boolean isLocked = true;
            try {
                card.release(note.mode());
                isLocked = false;
            } finally {
                note.leave(isLocked);
            }
        }
    }
}
