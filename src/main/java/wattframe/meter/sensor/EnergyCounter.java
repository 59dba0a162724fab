package wattframe.meter.sensor;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a running total of energy into power, over a sliding window of real time. */
public final class EnergyCounter {
    public static final double NEVER_WRAPS = 0;

    private final double windowSeconds;
    private final double rangeJoules;
    private final List<Mark> marks = new ArrayList<>();

    private record Mark(double seconds, double joules) {}

    /** A counter that {@link #NEVER_WRAPS} and still falls has been reset. */
    public EnergyCounter(double windowSeconds, double rangeJoules) {
        this.windowSeconds = windowSeconds;
        this.rangeJoules = rangeJoules;
    }

    /** Returns null until a window has passed, and when the counter has nothing new. */
    public @Nullable Sample add(double seconds, double joules) {
        if (!marks.isEmpty()) {
            Mark last = marks.get(marks.size() - 1);
            // A counter moves in steps. Timing from step to step keeps a part of one out of the quotient.
            if (joules == last.joules && seconds - last.seconds < windowSeconds) {
                return null;
            }
            if (joules < last.joules && rangeJoules == NEVER_WRAPS) {
                marks.clear();
            }
        }
        marks.add(new Mark(seconds, joules));
        while (marks.size() > 1 && seconds - marks.get(1).seconds >= windowSeconds) {
            marks.remove(0);
        }
        double elapsedSeconds = seconds - marks.get(0).seconds;
        double spentJoules = joules - marks.get(0).joules;
        if (spentJoules < 0) {
            spentJoules += rangeJoules;
        }
        return elapsedSeconds < windowSeconds ? null : new Sample(spentJoules / elapsedSeconds, elapsedSeconds);
    }
}
