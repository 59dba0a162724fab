package wattframe.meter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulatedGpuTest {
    @ParameterizedTest
    @CsvSource({"1119, 0.41, 34", "1671, 0.38, 46", "2650, 0.38, 72", "2760, 0.72, 123"})
    void itsPowerFollowsTheCardThatItIsShapedAfter(double megahertz, double load, double watts) {
        assertThat(SimulatedClocks.watts(megahertz, load)).isCloseTo(watts, within(3.0));
    }

    @Test
    void theDriverHoldsTheLoadSteadyUntilTheClockRunsOut() {
        assertThat(Stream.of(300, 600, 1000).map(demand -> demand / SimulatedClocks.clockFor(demand)))
                .allMatch(load -> load > 0.35 && load <= 0.4);
        assertThat(SimulatedClocks.clockFor(2000)).isEqualTo(SimulatedClocks.TOP_MHZ);
    }

    @Test
    void aPowerLimitLowersTheClockNoFurtherThanItMust() {
        double megahertz = SimulatedClocks.limited(SimulatedClocks.TOP_MHZ, 2000, 110);

        assertThat(SimulatedClocks.watts(megahertz, Math.min(1, 2000 / megahertz)))
                .isBetween(104.0, 110.0);
        assertThat(SimulatedClocks.limited(SimulatedClocks.TOP_MHZ, 2000, 160)).isEqualTo(SimulatedClocks.TOP_MHZ);
    }

    @Test
    void theSensorRefreshesTenTimesASecondAndTakesItsWindowToRise() {
        SimulatedSensor sensor = new SimulatedSensor(1, 1);
        sensor.add(2, 20);
        sensor.poll(2);
        List<Double> readings = new ArrayList<>();
        for (int frame = 1; frame <= 40; frame++) {
            sensor.add(0.025, 120);
            Optional.ofNullable(sensor.poll(2 + 0.025 * frame)).ifPresent(reading -> readings.add(reading.watts()));
        }
        assertThat(readings).hasSize(10).isSorted();
        assertThat(readings.get(4)).isCloseTo(70, within(1.0));
        assertThat(readings.get(9)).isCloseTo(120, within(2.0));
    }
}
