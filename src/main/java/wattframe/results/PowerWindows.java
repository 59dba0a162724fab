package wattframe.results;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wattframe.report.BudgetRule;
import wattframe.report.WeightedMean;

/** Metered and predicted power, as means over consecutive windows of a run. */
final class PowerWindows {
    private final double from;
    private final double seconds;
    private final List<Window> ended = new ArrayList<>();
    private WeightedMean watts = new WeightedMean();
    private WeightedMean predictedWatts = new WeightedMean();
    private long current = -1;

    /** Either mean is NaN if the window has no such value. */
    record Window(double watts, double predictedWatts) {}

    PowerWindows(double from, double seconds) {
        this.from = from;
        this.seconds = seconds;
    }

    void add(LoggedFrame frame) {
        long index = BudgetRule.windowOf(frame.time() - from, seconds);
        if (index < 0) {
            return;
        }
        if (index != current) {
            open().forEach(ended::add);
            watts = new WeightedMean();
            predictedWatts = new WeightedMean();
            current = index;
        }
        watts.add(frame.watts(), frame.ticks());
        predictedWatts.add(frame.decision().drawnWatts(), frame.ticks());
    }

    Stream<Window> all() {
        return Stream.concat(ended.stream(), open());
    }

    private Stream<Window> open() {
        return current < 0 ? Stream.empty() : Stream.of(new Window(watts.value(), predictedWatts.value()));
    }
}
