package wattframe.engine;

import java.util.concurrent.locks.LockSupport;

/** The frame loop's clock. Ticks fall on multiples of the interval, so that two runs meet the same cameras. */
public final class FramePacer {
    private final double framesPerSecond;
    private final boolean paced;
    private long startNanos;
    private long tick = -1;
    private double dueSeconds;

    /** A pacer that is not paced takes a fixed step, as fast as frames are drawn. */
    public FramePacer(double framesPerSecond, boolean paced) {
        this.framesPerSecond = framesPerSecond;
        this.paced = paced;
    }

    /** Sleeps until the next frame is due, never spinning, and returns its time. A late frame starts at once. */
    public double awaitTick() {
        if (++tick == 0) {
            startNanos = System.nanoTime();
        }
        if (paced) {
            sleepUntilDue();
            tick = Math.max(tick, (long) (elapsed() * framesPerSecond));
        }
        dueSeconds = (tick + 1) / framesPerSecond;
        return tick / framesPerSecond;
    }

    public boolean isPaced() {
        return paced;
    }

    public double intervalSeconds() {
        return 1 / framesPerSecond;
    }

    private double elapsed() {
        return (System.nanoTime() - startNanos) * 1e-9;
    }

    /** Sleeps as {@link #awaitTick} does, and leaves the tick to be taken or not. */
    public void sleepUntilDue() {
        for (double wait = dueSeconds - elapsed(); wait > 0 && dueSeconds > 0; wait = dueSeconds - elapsed()) {
            LockSupport.parkNanos((long) (wait * 1e9));
        }
    }

    /** Stops the clock for time that has just passed, so that the next frame is not late by it. */
    public void leaveOut(double seconds) {
        startNanos += (long) (seconds * 1e9);
    }
}
