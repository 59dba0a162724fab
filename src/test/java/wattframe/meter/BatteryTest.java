package wattframe.meter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import wattframe.meter.sysfs.SysfsTree;
import wattframe.testing.StandIn;

@EnabledOnOs(OS.LINUX)
class BatteryTest {
    @TempDir
    private Path root;

    @Test
    void addsTheChargeOfEveryBatteryButThePowerOfThoseInUse() throws IOException {
        supply("BAT0", "type=Battery", "status=Discharging", "power_now=14500000", "energy_now=30000000");
        supply("BAT1", "type=Battery", "status=Not charging", "energy_now=20000000");
        supply("BAT2", "type=Battery", "present=0");
        supply("AC", "type=Mains");
        Battery battery = battery();
        assertThat(battery.read(0).watts()).isEqualTo(14.5);
        assertThat(battery.chargeWattHours()).isEqualTo(50);
        assertThat(battery.supply()).isEqualTo("battery");
    }

    @Test
    void turnsNegativeAmperesIntoWatts() throws IOException {
        supply(
                "BAT0",
                "type=Battery",
                "status=Discharging",
                "current_now=-1500000",
                "charge_now=4000000",
                "voltage_now=12000000");
        assertThat(battery().read(0).watts()).isEqualTo(18);
        assertThat(battery().chargeWattHours()).isEqualTo(48);
    }

    @Test
    void aMouseIsNotTheMachinesBattery() throws IOException {
        supply("hidpp_battery_0", "type=Battery", "scope=Device", "status=Discharging", "power_now=1000");
        assertThatThrownBy(battery()::chargeWattHours).hasMessageContaining("no battery");
        assertThat(battery().supply()).isEqualTo("mains");
    }

    @Test
    void chargingPowerIsNotAReading() throws IOException {
        supply("BAT0", "type=Battery", "status=Charging", "power_now=45000000");
        assertThatThrownBy(() -> battery().read(0)).hasMessageContaining("unplug");
    }

    @Test
    void anUnknownRateIsNotZero() throws IOException {
        supply("BAT0", "type=Battery", "status=Discharging", "voltage_now=12000000");
        assertThatThrownBy(() -> battery().read(0)).hasMessageContaining("does not report its rate");
    }

    private void supply(String name, String... entries) throws IOException {
        new SysfsTree(root).write("class/power_supply/" + name, entries);
    }

    private Battery battery() {
        return StandIn.linux(root, List.of()).battery();
    }
}
