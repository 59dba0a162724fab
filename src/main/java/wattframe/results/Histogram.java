package wattframe.results;

import java.util.DoubleSummaryStatistics;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Order statistics of any number of values in bounded memory. Values within 0.2% of each other may share a bucket, and
 * then count as its mean. Each statistic is NaN while there are no values.
 */
final class Histogram {
    /** This leaves a double's exponent and nine bits of its fraction. */
    private static final int DROPPED_BITS = 43;

    private final NavigableMap<Long, DoubleSummaryStatistics> buckets = new TreeMap<>();
    private long count;

    /** Leaves out a value that is negative or not finite. */
    void add(double value) {
        if (value >= 0 && Double.isFinite(value)) {
            buckets.computeIfAbsent(
                            Double.doubleToLongBits(value) >> DROPPED_BITS, key -> new DoubleSummaryStatistics())
                    .accept(value);
            count++;
        }
    }

    double median() {
        return meanOfRanks((count - 1) / 2, count / 2 + 1);
    }

    /** The percentile is by nearest rank. */
    double percentile99() {
        return meanOfRanks(count - count / 100 - 1, count - count / 100);
    }

    double meanOfTopPercent() {
        return meanOfRanks(count * 99 / 100, count);
    }

    private double meanOfRanks(long from, long to) {
        double sum = 0;
        long rank = 0;
        for (DoubleSummaryStatistics bucket : buckets.values()) {
            sum += bucket.getAverage() * Math.max(0, Math.min(to, rank + bucket.getCount()) - Math.max(from, rank));
            rank += bucket.getCount();
        }
        return count == 0 ? Double.NaN : sum / (to - from);
    }
}
