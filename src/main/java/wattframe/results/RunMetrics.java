package wattframe.results;

import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wattframe.engine.Statistics;
import wattframe.frame.Setting;

/** The figures of one run, as {@code docs/benchmarking.md} defines them. NaN is a figure that does not apply. */
record RunMetrics(List<LoggedFrame> frames, double idleWatts, double framesPerSecond) {
    private static final double SETTLING_SECONDS = 5;
    private static final double REVERSAL_SECONDS = 5;
    private static final double OVER_BUDGET_MARGIN = 0.05;
    private static final double NOISE_DEVIATIONS = 3;
    private static final int FEWEST_FOR_NOISE = 3;
    /** This holds for independent normal noise. */
    private static final double DEVIATION_PER_MEDIAN_DIFFERENCE = 1.048;
    // A frame's time is a tick over the rate, and must not fall short of a whole second by rounding.
    private static final double ROUNDING = 1e-9;

    double powerMape(double windowSeconds) {
        return Statistics.mean(windows(SETTLING_SECONDS, windowSeconds).mapToDouble(window -> {
            double actual = mean(window, LoggedFrame::watts) - idleWatts;
            double predicted = mean(window, frame -> frame.decision().drawnWatts()) - idleWatts;
            return Math.abs((predicted - actual) / actual);
        }));
    }

    double overBudgetShare(double budgetWatts) {
        return shareAbove(limitOf(budgetWatts));
    }

    /**
     * Leaves out the seconds that a meter with so much noise would put over the budget by itself. Noise averages out
     * over a run, so it excuses nothing if the whole run is over.
     */
    double overBudgetBeyondNoiseShare(double budgetWatts, double noiseWatts) {
        double limit = limitOf(budgetWatts);
        return shareAbove(
                mean(frames, LoggedFrame::watts) > limit + noiseWatts ? limit : limit + NOISE_DEVIATIONS * noiseWatts);
    }

    /**
     * Returns the standard deviation of the meter's one-second means, as they differ in turn from the prediction. That
     * includes the model's own mistakes, so it is never taken for more than that of single readings.
     */
    double noiseWatts() {
        double[] readings = frames.stream().mapToDouble(LoggedFrame::watts).toArray();
        // A slow sensor's reading stands for several frames.
        double ofReadings = deviationOf(IntStream.range(0, readings.length)
                .filter(i -> i == 0 || readings[i] != readings[i - 1])
                .mapToDouble(i -> readings[i]));
        double ofSeconds = deviationOf(windows(0, 1).mapToDouble(window -> {
            double predicted = mean(window, frame -> frame.decision().drawnWatts());
            return mean(window, LoggedFrame::watts) - (Double.isNaN(predicted) ? 0 : predicted);
        }));
        return Math.min(ofReadings, ofSeconds);
    }

    /** It goes by the median difference of neighbours, which neither a slow change nor a few real steps can raise. */
    private static double deviationOf(DoubleStream series) {
        double[] values = series.toArray();
        double median = Statistics.median(
                IntStream.range(1, values.length).mapToDouble(i -> Math.abs(values[i] - values[i - 1])));
        return values.length < FEWEST_FOR_NOISE || Double.isNaN(median) ? 0 : DEVIATION_PER_MEDIAN_DIFFERENCE * median;
    }

    private double limitOf(double budgetWatts) {
        return budgetWatts + OVER_BUDGET_MARGIN * Math.max(0, budgetWatts - idleWatts);
    }

    private double shareAbove(double limit) {
        return Statistics.mean(windows(0, 1)
                .mapToDouble(window -> mean(window, LoggedFrame::watts))
                .filter(watts -> Double.isFinite(watts + limit))
                .map(watts -> watts > limit ? 1 : 0));
    }

    /** Counts the frames that took longer than they were to show for, or that came a tick late. */
    int missedFrames() {
        return (int) IntStream.range(0, frames.size())
                .filter(i -> frames.get(i).busySeconds() * framesPerSecond
                                > frames.get(i).ticks()
                        || (i > 0
                                && (frames.get(i).time() - frames.get(i - 1).time()) * framesPerSecond
                                        > frames.get(i - 1).ticks() + 0.5))
                .count();
    }

    /** Counts the frames on which the nearest whole setting changes. */
    int switches() {
        return (int) IntStream.range(1, frames.size())
                .filter(i -> !setting(i).equals(setting(i - 1)))
                .count();
    }

    int reversals() {
        int reversals = 0;
        for (int effect = 0;
                !frames.isEmpty() && effect < setting(0).space().effects().size();
                effect++) {
            int lastMove = 0;
            double lastMoveTime = Double.NEGATIVE_INFINITY;
            for (int i = 1; i < frames.size(); i++) {
                int move = setting(i).level(effect) - setting(i - 1).level(effect);
                if (move != 0) {
                    reversals += move * lastMove < 0 && frames.get(i).time() - lastMoveTime <= REVERSAL_SECONDS ? 1 : 0;
                    lastMove = move;
                    lastMoveTime = frames.get(i).time();
                }
            }
        }
        return reversals;
    }

    double medianMillis(ToDoubleFunction<LoggedFrame> seconds) {
        return 1000 * Statistics.median(frames.stream().mapToDouble(seconds));
    }

    int scoredFrames() {
        return (int) frames.stream()
                .filter(frame -> Double.isFinite(frame.score().error()))
                .count();
    }

    /** Idle is included. Skipped ticks take energy too, which is shared among the frames that were drawn. */
    double joulesPerFrame() {
        return mean(frames, LoggedFrame::watts) / meanFps();
    }

    double meanFps() {
        if (frames.isEmpty()) {
            return Double.NaN;
        }
        LoggedFrame last = frames.get(frames.size() - 1);
        long ticks = Math.round((last.time() - frames.get(0).time()) * framesPerSecond) + last.ticks();
        return framesPerSecond * ((double) frames.size() / ticks);
    }

    /** Returns the rate that the mean time of the slowest 1% of frames would give. */
    double onePercentLowFps() {
        double[] seconds = sortedBusySeconds();
        return 1 / Statistics.mean(Arrays.stream(seconds).skip(seconds.length * 99L / 100));
    }

    /** The percentile is by nearest rank. */
    double frameMillisP99() {
        double[] seconds = sortedBusySeconds();
        return seconds.length == 0 ? Double.NaN : 1000 * seconds[seconds.length - seconds.length / 100 - 1];
    }

    private double[] sortedBusySeconds() {
        return frames.stream()
                .mapToDouble(LoggedFrame::busySeconds)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
    }

    private Setting setting(int frame) {
        return frames.get(frame).blend().nearest();
    }

    private Stream<List<LoggedFrame>> windows(double from, double seconds) {
        return frames.stream()
                .filter(frame -> frame.time() + ROUNDING >= from)
                .collect(Collectors.groupingBy(
                        frame -> (long) ((frame.time() - from + ROUNDING) / seconds),
                        TreeMap::new,
                        Collectors.toList()))
                .values()
                .stream();
    }

    /** Each frame counts once for every tick that it shows for. */
    static double mean(List<LoggedFrame> window, ToDoubleFunction<LoggedFrame> value) {
        return Statistics.mean(window.stream()
                .flatMapToDouble(frame ->
                        DoubleStream.generate(() -> value.applyAsDouble(frame)).limit(frame.ticks())));
    }
}
