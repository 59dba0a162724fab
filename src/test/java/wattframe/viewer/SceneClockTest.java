package wattframe.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SceneClockTest {
    @Test
    void aPauseHoldsTheTimeAndIsLeftOutAfterwards() {
        SceneClock clock = new SceneClock();

        clock.togglePause(2);
        assertThat(clock.at(5)).isEqualTo(2);
        clock.togglePause(7);
        assertThat(clock.at(8)).isEqualTo(3);
    }

    @Test
    void aRestartKeepsAPause() {
        SceneClock clock = new SceneClock();
        clock.togglePause(2);

        clock.restart(4);

        assertThat(clock.at(9)).isZero();
    }
}
