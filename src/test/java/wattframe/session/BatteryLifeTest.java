package wattframe.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BatteryLifeTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"3h|20", "3 Hours|20", "1,5h|40", "90min|40", "90 m|40", "2h30|24", "2h 30m|24", "2:30|24"})
    void theBudgetUsesUpTheChargeInTheTime(String text, double watts) {
        assertThat(BatteryLife.parse(text).budget(60).watts(5, () -> 0)).isCloseTo(watts, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"3", "", "h", "0h", "-1h", "3 days"})
    void aTimeWithNoUnitOrSenseIsRefused(String text) {
        assertThatThrownBy(() -> BatteryLife.parse(text)).isInstanceOf(IllegalArgumentException.class);
    }
}
