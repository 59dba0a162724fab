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
    private final List<Window> windows = new ArrayList<>();
    private long current = -1;

    /** The means grow while it is the newest. Either is NaN if the window has no such value. */
    record Window(WeightedMean metered, WeightedMean predicted) {
        double watts() {
            return metered.value();
        }

        double predictedWatts() {
            return predicted.value();
        }
    }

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
            windows.add(new Window(new WeightedMean(), new WeightedMean()));
            current = index;
        }
        Window newest = windows.get(windows.size() - 1);
        newest.metered.add(frame.watts(), frame.ticks());
        newest.predicted.add(frame.decision().drawnWatts(), frame.ticks());
    }

    Stream<Window> all() {
        int count = windows.size();
        if (count < 2 || !BudgetRule.joinsPrevious(windows.get(count - 1).metered, windows.get(count - 2).metered)) {
            return windows.stream();
        }
        Window previous = windows.get(count - 2);
        Window last = windows.get(count - 1);
        return Stream.concat(
                windows.stream().limit(count - 2L),
                Stream.of(new Window(previous.metered.with(last.metered), previous.predicted.with(last.predicted))));
    }
}
