package wattframe.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wattframe.gl.FixedWorkload;
import wattframe.meter.ClockGauge;
import wattframe.meter.FrameCost;
import wattframe.testing.GlTest;

/** The queries of a software rasteriser time little of its work, but they are as late and as many as a GPU's. */
class GpuTimersTest extends GlTest {
    @Test
    void everyFrameGetsACostThoughMoreAreIssuedThanThereAreQueries() {
        FrameTimer timer = owner.own(new GpuTimer(gl));
        FixedWorkload workload = owner.own(new FixedWorkload(gl));
        assertThat(timer.await()).isEqualTo(new FrameCost(0, 0));

        for (int frame = 0; frame < 12; frame++) {
            timer.begin();
            workload.draw(1);
            timer.end();
        }

        FrameCost cost = timer.await();
        assertThat(cost.busySeconds()).isPositive().isLessThan(60).isEqualTo(cost.workSeconds());
        assertThat(timer.await()).isEqualTo(cost);
    }

    @Test
    void theGaugeGivesAShareEvenWhenItsClockStartsAgain() {
        ClockGauge gauge = owner.own(new GpuClockGauge(gl));

        for (double now : new double[] {0, 0.1, 0.3, 0.6, 0.9, 0, 0.3}) {
            assertThat(gauge.clockShare(now)).isPositive().isLessThanOrEqualTo(1);
            gl.finish();
        }
    }
}
