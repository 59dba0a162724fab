package wattframe.report;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A linear axis between two places on a chart, with ticks at round numbers. */
public record Axis(double low, double high, int from, int to, String unit) {
    private static final double PADDING_SHARE = 0.05;
    private static final int PIXELS_PER_TICK = 60;

    /** A label at a place. */
    public record Tick(int place, String label) {}

    static Axis over(DoubleStream values, int from, int to, String unit) {
        DoubleSummaryStatistics range = values.summaryStatistics();
        double span = range.getMax() - range.getMin();
        double padding = PADDING_SHARE * (span > 0 ? span : Math.max(1, Math.abs(range.getMax())));
        return new Axis(range.getMin() - padding, range.getMax() + padding, from, to, unit);
    }

    int place(double value) {
        return (int) Math.round(from + (value - low) / (high - low) * (to - from));
    }

    private boolean covers(double value) {
        return value >= low && value <= high;
    }

    public List<Tick> ticks() {
        int most = Math.abs(to - from) / PIXELS_PER_TICK + 1;
        double least = (high - low) / most;
        double decade = Math.pow(10, Math.floor(Math.log10(least)));
        double step = decade
                * IntStream.of(1, 2, 5)
                        .filter(factor -> factor * decade >= least)
                        .findFirst()
                        .orElse(10);
        int decimals = (int) Math.max(0, -Math.floor(Math.log10(step)));
        return IntStream.rangeClosed(0, most)
                .mapToDouble(i -> (Math.ceil(low / step) + i) * step)
                .filter(this::covers)
                .mapToObj(value -> new Tick(place(value), Figures.fixed(value, decimals) + unit))
                .toList();
    }
}
