package wattframe.engine;

import java.util.ArrayDeque;
import java.util.Deque;

/** The mean of a quantity over the last so many seconds, weighted by time. */
public final class SlidingMean {
    private final double windowSeconds;
    private final Deque<Span> newestFirst = new ArrayDeque<>();
    private double clock;

    private record Span(double start, double end, double value) {}

    public SlidingMean(double windowSeconds) {
        this.windowSeconds = windowSeconds;
    }

    /** For a value that is NaN, the time passes and counts for nothing. */
    public void add(double seconds, double value) {
        if (Double.isFinite(value)) {
            newestFirst.addFirst(new Span(clock, clock + seconds, value));
        }
        clock += seconds;
        while (!newestFirst.isEmpty() && newestFirst.getLast().end() <= clock - windowSeconds) {
            newestFirst.removeLast();
        }
    }

    /** Returns NaN if the window holds no value. */
    public double value() {
        return over(windowSeconds);
    }

    /** Returns the mean over the newest part of the window, or NaN. */
    double over(double seconds) {
        double sum = 0;
        double known = 0;
        for (Span span : newestFirst) {
            double overlap = Math.max(0, span.end() - Math.max(span.start(), clock - seconds));
            sum += overlap * span.value();
            known += overlap;
        }
        return sum / known;
    }
}
