package wattframe.session;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wattframe.meter.sensor.BatteryState;
import wattframe.report.Summary;

class BatteryChargeTest {
    @Test
    void theRestOfTheMachineIsWhatTheBatteryGaveBeyondIdle() {
        BatteryState draining = new BatteryState(true, 14, 50);
        assertThat(new BatteryCharge(draining, false).beside(5)).isEqualTo(new Summary.Battery(50, 9));
        assertThat(new BatteryCharge(draining, true).beside(13)).isEqualTo(new Summary.Battery(50, 0));
    }

    @Test
    void noMinutesAreToldOnMainsOrByABatteryThatSaysTooLittle() {
        assertThat(new BatteryCharge(new BatteryState(false, 0, 50), false).beside(5))
                .isNull();
        assertThat(new BatteryCharge(new BatteryState(true, Double.NaN, 50), false).beside(5))
                .isNull();
        assertThat(new BatteryCharge(new BatteryState(true, 14, Double.NaN), true).beside(5))
                .isNull();
    }
}
