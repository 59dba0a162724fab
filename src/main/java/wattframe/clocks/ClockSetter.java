package wattframe.clocks;

import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import wattframe.meter.DriverCall;
import wattframe.meter.MeterFailure;
import wattframe.meter.sensor.ClockControl;
import wattframe.meter.sensor.ClockPair;
import wattframe.task.Progress;

/**
 * Keeps a card at the clocks that are wanted, if it has a lock, and knows which clocks the card is at. A real driver is
 * called on a thread of its own, so that no frame waits for it; a simulated one in step, so that runs repeat.
 */
final class ClockSetter implements AutoCloseable {
    private static final long POLL_NANOS = 250_000_000;
    private static final long CLOSING_MILLIS = 500;

    /** A GPU's timings arrive this many frames late, at most. */
    private static final int FRAMES_IN_FLIGHT = 4;

    private final ClockControl card;
    private final Progress progress;
    private final @Nullable Thread caller;
    private volatile @Nullable ClockLock lock;
    private volatile @Nullable ClockPair wanted;
    private volatile @Nullable ClockPair held;
    private volatile @Nullable ClockPair present;
    private volatile boolean isWatching;
    private volatile boolean closed;
    private int unsettledFrames;

    /** Takes the card and the lock over. */
    ClockSetter(ClockControl card, @Nullable ClockLock lock, boolean isReal, Progress progress) {
        this.card = card;
        this.lock = lock;
        this.progress = progress;
        caller = isReal ? DriverCall.thread(this::callUntilClosed) : null;
        if (caller != null) {
            caller.start();
        }
    }

    boolean isManaging() {
        return lock != null;
    }

    /** The card is polled for its clocks only while frames are being followed. */
    void watch() {
        isWatching = true;
    }

    void stopWatching() {
        isWatching = false;
        present = null;
    }

    /** Null leaves the clocks to the driver. */
    void want(@Nullable ClockPair clocks) {
        if (isManaging() && !Objects.equals(clocks, wanted)) {
            wanted = clocks;
            if (caller == null) {
                call();
            } else {
                unsettledFrames = FRAMES_IN_FLIGHT;
                LockSupport.unpark(caller);
            }
        }
    }

    /** Returns the clocks that a frame's time was taken at, or null around a change. Call it once a frame. */
    @Nullable
    ClockPair clocksOfFrame() {
        if (caller == null) {
            call();
        } else if (isManaging() && !Objects.equals(wanted, held)) {
            unsettledFrames = FRAMES_IN_FLIGHT;
            return null;
        } else if (unsettledFrames > 0) {
            unsettledFrames--;
            return null;
        }
        return present;
    }

    @Override
    public void close() {
        closed = true;
        release();
        if (caller == null) {
            card.close();
            return;
        }
        LockSupport.unpark(caller);
        try {
            caller.join(CLOSING_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    // The card is closed here, so that its library is never shut down under a call.
    private void callUntilClosed() {
        try (card) {
            while (!closed || isManaging()) {
                call();
                LockSupport.parkNanos(POLL_NANOS);
            }
        }
    }

    private void call() {
        ClockLock taken = lock;
        ClockPair next = wanted;
        if (taken != null && !Objects.equals(next, held)) {
            try {
                taken.hold(next);
                present = next;
                held = next;
            } catch (MeterFailure failure) {
                progress.note(ClockController.onlyAdvising(failure));
                release();
            }
        }
        if (held == null && isWatching) {
            try {
                present = card.current();
            } catch (MeterFailure unknown) {
                present = null;
            }
        }
    }

    private void release() {
        ClockLock taken = lock;
        if (taken != null) {
            taken.close();
        }
        lock = null;
        held = null;
    }
}
