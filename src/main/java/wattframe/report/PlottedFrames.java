package wattframe.report;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * One run's frames as the page draws them. It reads NaN, which JSON has as text, as a gap. A long run is thinned, or an
 * hour would be a page of tens of megabytes; its seconds and its choices still count every frame.
 *
 * @param stride how many frames each point stands for: it has the first, with their longest time and their mean error
 * @param seconds the start of each second that has a frame, beside the mean that is judged in {@code secondWatts}
 * @param choices the share of the frames at each setting, by its levels in the scatter's order, with commas
 */
record PlottedFrames(
        int stride,
        double[] time,
        double[] watts,
        double[] displayWatts,
        double[] predictedWatts,
        double[] error,
        double[] predictedError,
        double[] frameMs,
        List<String> reasons,
        Map<String, double[]> levels,
        List<Long> seconds,
        List<Double> secondWatts,
        Map<String, Double> choices) {
    private static final int MOST_POINTS = 10_000;

    static PlottedFrames of(Timeline log, List<String> effects) {
        int stride = (log.frames() + MOST_POINTS - 1) / MOST_POINTS;
        int[] kept =
                IntStream.iterate(0, i -> i < log.frames(), i -> i + stride).toArray();
        UnaryOperator<double[]> thinned =
                values -> IntStream.of(kept).mapToDouble(i -> values[i]).toArray();
        Map<String, double[]> levels = new LinkedHashMap<>();
        log.levels().forEach((effect, values) -> levels.put(effect, thinned.apply(values)));
        Map<Long, WeightedMean> seconds = secondsOf(log);
        return new PlottedFrames(
                stride,
                thinned.apply(log.time()),
                thinned.apply(log.watts()),
                thinned.apply(log.displayWatts()),
                thinned.apply(log.predictedWatts()),
                IntStream.of(kept)
                        .mapToDouble(
                                i -> known(log.error(), i, stride).average().orElse(Double.NaN))
                        .toArray(),
                thinned.apply(log.predictedError()),
                IntStream.of(kept)
                        .mapToDouble(i -> known(log.frameMs(), i, stride).max().orElse(Double.NaN))
                        .toArray(),
                IntStream.of(kept).mapToObj(log.reasons()::get).toList(),
                levels,
                List.copyOf(seconds.keySet()),
                seconds.values().stream().map(WeightedMean::value).toList(),
                choices(log, effects));
    }

    private static Map<Long, WeightedMean> secondsOf(Timeline log) {
        TreeMap<Long, WeightedMean> seconds = new TreeMap<>();
        for (int i = 0; i < log.frames(); i++) {
            seconds.computeIfAbsent(BudgetRule.windowOf(log.time()[i], 1), second -> new WeightedMean())
                    .add(log.watts()[i], log.ticks()[i]);
        }
        Map.Entry<Long, WeightedMean> previous = seconds.isEmpty() ? null : seconds.lowerEntry(seconds.lastKey());
        if (previous != null && BudgetRule.joinsPrevious(seconds.lastEntry().getValue(), previous.getValue())) {
            seconds.put(
                    previous.getKey(),
                    previous.getValue().with(seconds.pollLastEntry().getValue()));
        }
        return seconds;
    }

    private static DoubleStream known(double[] values, int from, int count) {
        return Arrays.stream(values, from, Math.min(values.length, from + count))
                .filter(Double::isFinite);
    }

    private static Map<String, Double> choices(Timeline log, List<String> effects) {
        return IntStream.range(0, log.frames())
                .mapToObj(frame -> effects.stream()
                        .map(log.levels()::get)
                        .filter(Objects::nonNull)
                        .map(levels -> String.valueOf(Math.round(levels[frame])))
                        .collect(Collectors.joining(",")))
                .collect(
                        Collectors.groupingBy(levels -> levels, Collectors.summingDouble(frame -> 1.0 / log.frames())));
    }
}
