package wattframe.meter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.meter.sensor.Gpu;
import wattframe.meter.sensor.Sensor;
import wattframe.testing.StandIn;

/** The sensors of macOS, through their real bindings, against a stand-in. */
@EnabledOnOs(OS.LINUX)
class MacSensorsTest {
    private StandIn mac;
    private Sensors sensors;
    private Gpu gpu;

    @BeforeEach
    void compile(@TempDir Path folder) throws IOException, InterruptedException {
        mac = StandIn.compile("macos_stand_in.c", folder.resolve("macos.so"));
        sensors = mac.asAllOf(OperatingSystem.MACOS);
        gpu = sensors.identify("Apple M2", "Apple", null, null);
    }

    @AfterEach
    void releasesAllThatItMade() {
        assertThat(mac.get("live_objects")).isZero();
        assertThat(mac.get("live_services")).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void theGpusEnergyIsReadInWhateverUnitItsChannelNames(int unit) {
        mac.set("gpu_unit", unit);
        try (Sensor sensor = sensors.sensor(sensors.nameSuiting(gpu), gpu)) {
            int kept = mac.get("live_objects");
            assertThat(sensor.read(0)).isNull();
            mac.set("gpu_millijoules", mac.get("gpu_millijoules") + 9000);

            assertThat(sensor.read(2).watts()).isCloseTo(4.5, within(1e-9));
            assertThat(mac.get("live_objects")).isEqualTo(kept);
        }
    }

    @ParameterizedTest
    @CsvSource({"gpu_unit, 3, kWh", "has_gpu_channel, 0, no channel", "refuses_subscription, 1, virtual machine"})
    void whatItCannotReadIsRefusedWithItsCause(String variable, int value, String cause) {
        mac.set(variable, value);
        assertThatThrownBy(() -> sensors.sensor(Sensors.IOREPORT, gpu))
                .isInstanceOf(MeterFailure.class)
                .hasMessageContaining(cause);
    }

    @Test
    void theBatterysChargeIsNotItsPercentage() {
        assertThat(sensors.battery().chargeWattHours()).isEqualTo(50);
        assertThat(sensors.battery().read(0).watts()).isEqualTo(10);
        assertThat(sensors.supply()).isEqualTo("battery");
        mac.set("plugged_in", 1);
        assertThat(sensors.supply()).isEqualTo("mains");
    }

    @ParameterizedTest
    @ValueSource(strings = {"battery_installed", "has_battery_service"})
    void aDesktopHasNoBattery(String lacking) {
        mac.set(lacking, 0);
        assertThatThrownBy(sensors.battery()::chargeWattHours).hasMessageContaining("no battery");
    }
}
