package wattframe.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import wattframe.frame.PowerReading;
import wattframe.frame.WattKind;

class SettledWattsTest {
    @Test
    void wattsThatAreStillFallingAreWaitedFor() {
        assertThat(settle(time -> Math.max(15.5, 34.5 - 5 * time)).watts()).isEqualTo(15.5);
    }

    @Test
    void wattsThatNeverSettleAreTakenAsTheyAreInTheEnd() {
        assertThat(settle(time -> Math.exp(time)).watts()).isBetween(Math.exp(7.5), Math.exp(9));
    }

    @Test
    void noiseIsTheScatterOrElseTheRounding() {
        Random random = new Random(1);
        assertThat(settle(time -> 20 + 2 * random.nextGaussian()).noiseWatts()).isBetween(1.0, 3.0);
        assertThat(settle(time -> 20).noiseWatts()).isCloseTo(Math.sqrt(1 / 12.0), within(0.01));
        assertThat(settle(time -> 20.5).noiseWatts()).isZero();
    }

    private static SettledWatts settle(DoubleUnaryOperator watts) {
        SettledWatts settled = new SettledWatts(0.25, 0.5, true);
        assertThat(IntStream.range(0, 1000)
                        .mapToDouble(i -> i / 50.0)
                        .anyMatch(time -> settled.add(
                                new PowerReading(time, watts.applyAsDouble(time), 0.1, WattKind.SIMULATED))))
                .isTrue();
        return settled;
    }
}
