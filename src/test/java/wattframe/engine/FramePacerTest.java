package wattframe.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FramePacerTest {
    @ParameterizedTest
    @ValueSource(doubles = {1, 0.97, 0.7, 0.5, 0.31, 0.05})
    void aShareOfTheTicksIsDrawnAsEvenlyAsWholeTicksAllow(double share) {
        FramePacer pacer = new FramePacer(30, false);
        int ticks = 0;
        for (int frame = 1; frame <= 100; frame++) {
            assertThat(pacer.awaitTick()).isEqualTo(ticks / 30.0);
            ticks += pacer.showFor(share);
            assertThat((double) ticks).isCloseTo(frame / share, within(0.501));
        }
    }
}
