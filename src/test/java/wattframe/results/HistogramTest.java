package wattframe.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import wattframe.engine.Statistics;

class HistogramTest {
    @Property(seed = "20", tries = 60)
    void orderStatisticsAreWithinAFifthOfAPercent(@ForAll long seed, @ForAll @IntRange(min = 1, max = 3000) int count) {
        Random random = new Random(seed);
        double[] values = random.doubles(count)
                .map(any -> Math.exp(random.nextGaussian()))
                .toArray();
        Histogram histogram = new Histogram();
        Arrays.stream(values).forEach(histogram::add);
        histogram.add(Double.NaN);
        Arrays.sort(values);

        assertThat(histogram.median()).isCloseTo(Statistics.median(Arrays.stream(values)), withinPercentage(0.2));
        assertThat(histogram.percentile99()).isCloseTo(values[(99 * count + 99) / 100 - 1], withinPercentage(0.2));
        assertThat(histogram.meanOfTopPercent())
                .isCloseTo(Statistics.mean(Arrays.stream(values).skip(count * 99L / 100)), withinPercentage(0.2));
    }
}
