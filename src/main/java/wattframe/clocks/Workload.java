package wattframe.clocks;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wattframe.meter.sensor.ClockPair;

/**
 * One kernel on one input, or one picture at one frame rate, at several pairs of clocks.
 *
 * @param program what is held out as a whole: an application, or a scene
 * @param variant what tells it from the program's other workloads
 * @param unlocked the same at the clocks that the driver chose, if that was measured
 */
record Workload(
        String program,
        String variant,
        List<Measurement> rows,
        @Nullable Measurement unlocked) {
    /** A frame may take this share of its interval, which leaves room for a costlier frame to follow. */
    static final double DEADLINE_SHARE = 0.7;

    /** Returns the measurement at the highest clocks. */
    Measurement top() {
        return Collections.max(rows, Comparator.comparing(Measurement::clocks, Grid.RISING));
    }

    @Nullable
    Measurement at(ClockPair clocks) {
        return rows.stream()
                .filter(row -> row.clocks().equals(clocks))
                .findFirst()
                .orElse(null);
    }

    /** The workload must have been measured at these clocks. */
    Measurement row(ClockPair clocks) {
        return Objects.requireNonNull(at(clocks));
    }

    double allowedSeconds(double slowdown) {
        Measurement top = top();
        return Math.max((1 + slowdown) * top.seconds(), DEADLINE_SHARE * top.intervalSeconds());
    }

    /** Returns the measurement that a perfect choice would pick. */
    Measurement best(double slowdown) {
        double allowed = allowedSeconds(slowdown);
        return rows.stream()
                .filter(row -> row.seconds() <= allowed)
                .min(Comparator.comparingDouble(Measurement::joules))
                .orElseThrow();
    }

    Workload keeping(Predicate<ClockPair> clocks) {
        return new Workload(
                program,
                variant,
                rows.stream().filter(row -> clocks.test(row.clocks())).toList(),
                unlocked);
    }
}
