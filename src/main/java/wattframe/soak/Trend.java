package wattframe.soak;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import wattframe.engine.Statistics;

/** How much of a resource was held in each quarter of a soak: the median over the ends of its laps. */
public record Trend(Resource resource, List<Double> quarters) {
    static final int QUARTERS = 4;

    static Trend of(Resource resource, double[] byLap) {
        return new Trend(
                resource,
                IntStream.range(0, QUARTERS)
                        .mapToObj(quarter -> Statistics.median(Arrays.stream(
                                byLap, quarter * byLap.length / QUARTERS, (quarter + 1) * byLap.length / QUARTERS)))
                        .toList());
    }

    /** Returns the growth from the second quarter to the last. In the first, caches fill and the JVM compiles. */
    public double growth() {
        return quarters.get(QUARTERS - 1) - quarters.get(1);
    }

    public boolean isFlat() {
        return growth() <= resource.allowedGrowth();
    }
}
