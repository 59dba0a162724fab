package wattframe.meter.sensor;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a running total of energy into power, over a sliding window of real time. */
public final class EnergyCounter {

    private final double windowSeconds;

    private final List<Mark> marks = new ArrayList<>();

    private record Mark(double seconds, double joules) {}

    /** A counter that falls is taken to have been reset. */
    public EnergyCounter(double windowSeconds) {
        this.windowSeconds = windowSeconds;
    }

    /** Returns null until a window has passed, and when the counter has nothing new. */
    public @Nullable Sample add(double seconds, double joules) {
        if (!marks.isEmpty()) {
            Mark last = marks.get(marks.size() - 1);
            // A counter moves in steps. Timing from step to step keeps a part of one out of the quotient.
            if (joules == last.joules && seconds - last.seconds < windowSeconds) {
                return null;
            }
            if (joules < last.joules) {
                marks.clear();
            }
        }
        marks.add(new Mark(seconds, joules));
        while (marks.size() > 1 && seconds - marks.get(1).seconds >= windowSeconds) {
            marks.remove(0);
        }
        double elapsedSeconds = seconds - marks.get(0).seconds;
        double spentJoules = joules - marks.get(0).joules;

        return elapsedSeconds < windowSeconds ? null : new Sample(spentJoules / elapsedSeconds, elapsedSeconds);
    }
}
