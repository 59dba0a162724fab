package wattframe.engine;

import java.util.function.DoubleSupplier;
import wattframe.task.AwakeClock;
import wattframe.task.Sleeper;

/** The frame loop's clock. Ticks fall on multiples of the interval, so that two runs meet the same cameras. */
public final class FramePacer {
    private final double framesPerSecond;
    private final boolean paced;
    private final AwakeClock clock;
    private final DoubleSupplier suspensions;
    private long startNanos;
    private long tick = -1;
    private double dueSeconds;
    private int ticksShown = 1;
    /** This is the part of a tick by which the frames so far were shown too long, or too briefly. */
    private double remainder;

    /** A pacer that is not paced takes a fixed step, as fast as frames are drawn. */
    public FramePacer(double framesPerSecond, boolean paced) {
        this(framesPerSecond, paced, AwakeClock.SYSTEM);
    }

    FramePacer(double framesPerSecond, boolean paced, AwakeClock clock) {
        this.framesPerSecond = framesPerSecond;
        this.paced = paced;
        this.clock = clock;
        suspensions = clock.suspensions();
    }

    /** Sleeps until the next frame is due, never spinning, and returns its time. A late frame starts at once. */
    public double awaitTick() {
        tick += ticksShown;
        ticksShown = 1;
        if (tick == 0) {
            startNanos = clock.nanos();
        }
        if (paced) {
            sleepUntilDue();
            tick = Math.max(tick, (long) (elapsed() * framesPerSecond));
        }
        dueSeconds = (tick + 1) / framesPerSecond;
        return tick / framesPerSecond;
    }

    /**
     * Lets the present frame show for as many ticks as keeps frames to a share of them, and returns how many. Frames
     * stay on ticks, as a display's refresh would keep them anyway.
     */
    public int showFor(double frameShare) {
        double wanted = 1 / frameShare + (frameShare < 1 ? remainder : 0);
        ticksShown = (int) Math.max(1, Math.round(wanted));
        remainder = wanted - ticksShown;
        dueSeconds = (tick + ticksShown) / framesPerSecond;
        return ticksShown;
    }

    /** Returns for how long the process was suspended since the last call. No tick fell in that time. */
    double takeSuspendedSeconds() {
        return suspensions.getAsDouble();
    }

    public boolean isPaced() {
        return paced;
    }

    public double intervalSeconds() {
        return 1 / framesPerSecond;
    }

    private double elapsed() {
        return (clock.nanos() - startNanos) * 1e-9;
    }

    /** It is negative once the next frame is late. */
    public double secondsUntilDue() {
        return dueSeconds > 0 ? dueSeconds - elapsed() : 0;
    }

    /** Sleeps as {@link #awaitTick} does, and leaves the tick to be taken or not. */
    public void sleepUntilDue() {
        for (double wait = secondsUntilDue(); wait > 0; wait = secondsUntilDue()) {
            Sleeper.SYSTEM.sleep(wait);
        }
    }

    /** Stops the clock for time that has just passed, so that the next frame is not late by it. */
    public void leaveOut(double seconds) {
        startNanos += (long) (seconds * 1e9);
    }
}
