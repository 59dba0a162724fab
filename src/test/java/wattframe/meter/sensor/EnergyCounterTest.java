package wattframe.meter.sensor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EnergyCounterTest {
    private final EnergyCounter counter = new EnergyCounter(1);

    @Test
    void aCounterThatMovesInStepsGivesSteadyPower() {
        List<Sample> samples = IntStream.range(0, 80)
                .boxed()
                .flatMap(poll -> Stream.ofNullable(counter.add(poll / 16.0, 15 * Math.floorDiv(poll, 6))))
                .toList();
        assertThat(samples).hasSize(11).containsOnly(new Sample(40, 1.125));
    }

    @Test
    void aResetStartsANewWindow() {
        counter.add(0, 5000);
        assertThat(counter.add(1, 10)).isNull();
        assertThat(counter.add(2, 40)).isEqualTo(new Sample(30, 1));
    }

    @Test
    void aCounterThatStopsReadsZeroRatherThanFallingSilent() {
        counter.add(0, 5000);
        assertThat(counter.add(1, 5000)).isEqualTo(new Sample(0, 1));
    }
}
