package wattframe.engine;

import wattframe.frame.WattKind;
import wattframe.io.Decimal;
import wattframe.meter.PowerMeter;
import wattframe.task.Progress;

/**
 * Decides how long a reading waits for a card's clocks. A driver keeps them up for seconds after heavy work, and the
 * watts are then as steady as if they had settled.
 */
public final class ClockHold {
    private static final double USUAL_PATIENCE_SECONDS = 20;
    private static final double NOTICEABLE_SECONDS = 1;

    /** A sensor that does not tell of its clocks is taken to hold them for so long after work at full speed. */
    private static final double ASSUMED_HOLD_SECONDS = 4;

    /** A settled driver does not keep the clock above the first share while the GPU is less busy than the second. */
    private static final double RAISED_CLOCK_SHARE = 0.35;

    private static final double SLACK_BUSY_SHARE = 0.3;

    private final PowerMeter meter;
    private Progress untold;
    private double patienceSeconds = USUAL_PATIENCE_SECONDS;
    private double waitedSeconds;
    private double assumedSecondsLeft;
    private boolean locked;

    ClockHold(PowerMeter meter, Progress progress) {
        this.meter = meter;
        untold = meter.needsRealTime() ? progress : Progress.SILENT;
    }

    /** From now on, readings wait no longer than this in all after any one piece of heavy work. */
    public void waitAtMost(double seconds) {
        patienceSeconds = Math.min(patienceSeconds, seconds);
    }

    /** Locked clocks never fall, so no reading waits for them. */
    public void setLocked(boolean locked) {
        this.locked = locked;
    }

    void noteHeavyWork() {
        waitedSeconds = 0;
    }

    void noteFullSpeed() {
        noteHeavyWork();
        assumedSecondsLeft = meter.kind() == WattKind.ESTIMATED ? 0 : ASSUMED_HOLD_SECONDS;
    }

    boolean isHeld(double busyShare) {
        return meter.clockShare() > RAISED_CLOCK_SHARE && busyShare < SLACK_BUSY_SHARE;
    }

    /** Returns whether a frame is one more to be waited out. */
    boolean waitsOut(double busyShare, double frameSeconds) {
        assumedSecondsLeft -= frameSeconds;
        boolean held = Double.isNaN(meter.clockShare()) ? assumedSecondsLeft > 0 : isHeld(busyShare);
        if (locked || !held || waitedSeconds >= patienceSeconds) {
            return false;
        }
        waitedSeconds += frameSeconds;
        if (waitedSeconds > NOTICEABLE_SECONDS) {
            untold.note(Decimal.format("Waiting up to %.0f s for the card to lower its clocks.", patienceSeconds));
            untold = Progress.SILENT;
        }
        return true;
    }
}
