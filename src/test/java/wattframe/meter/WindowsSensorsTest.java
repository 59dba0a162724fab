package wattframe.meter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import wattframe.meter.sensor.Clocks;
import wattframe.meter.sensor.Gpu;
import wattframe.meter.sensor.Sensor;
import wattframe.meter.sensor.Vendor;
import wattframe.testing.StandIn;

/** Windows' sensors, through their real bindings, against a stand-in. */
@EnabledOnOs(OS.LINUX)
class WindowsSensorsTest {
    private static final Gpu CARD = new Gpu("AMD Radeon RX 7800 XT", Vendor.AMD, null, null);
    private static final Gpu APU = new Gpu("AMD Radeon(TM) 780M", Vendor.AMD, null, null);
    private static final Gpu IRIS = new Gpu("Intel(R) Iris(R) Xe Graphics", Vendor.INTEL, null, null);

    private StandIn windows;
    private Sensors sensors;

    @BeforeEach
    void compile(@TempDir Path folder) throws IOException, InterruptedException {
        windows = StandIn.compile("windows_stand_in.c", folder.resolve("windows.so"));
        sensors = windows.asAllOf(OperatingSystem.WINDOWS);
    }

    @AfterEach
    void leavesNothingOpen() {
        assertThat(windows.get("adl_contexts")).isZero();
        assertThat(windows.get("open_handles")).isZero();
    }

    @Test
    void aRadeonIsReadInTheBestWayThatItsGenerationHas() {
        try (Sensor sensor = sensors.sensor(sensors.nameSuiting(CARD), CARD)) {
            assertThat(sensor.read(0).watts()).isEqualTo(187);
            assertThat(sensor.clocks()).isEqualTo(new Clocks(2430L, 2425L));
            assertThat(sensor.datasheet().description()).contains("RX 7800 XT", "the whole card");
        }
        windows.set("board_watts", 0);
        assertThat(radeonWatts(CARD)).isEqualTo(150);
        windows.set("has_pmlog", 0);
        assertThat(radeonWatts(CARD)).isEqualTo(101.5);
        windows.set("has_overdrive", 0);
        assertThatThrownBy(() -> radeonWatts(CARD))
                .isInstanceOf(MeterFailure.class)
                .hasMessageContaining("--meter gpu-time");
    }

    @Test
    void anApuBesideACardIsToldByItsNameAndLeavesItsCpuOut() {
        assertThat(radeonWatts(APU)).isEqualTo(9);
        assertThatThrownBy(() -> radeonWatts(new Gpu("Radeon", Vendor.AMD, null, null)))
                .hasMessageContaining("cannot tell which of AMD Radeon(TM) 780M and AMD Radeon RX 7800 XT is");
        assertThatThrownBy(() -> radeonWatts(IRIS)).hasMessageContaining("choose the GPU with --gpu");
    }

    @Test
    void anIntegratedGpuIsReadFromItsOwnChannelInPicowattHours() {
        assertThat(sensors.nameSuiting(IRIS)).isEqualTo("rapl");
        assertThat(sensors.nameSuiting(new Gpu("Intel(R) Arc(TM) A770 Graphics", Vendor.INTEL, null, null)))
                .isEqualTo("intel");
        assertThat(raplWatts(IRIS)).isCloseTo(3.6, within(1e-6));
    }

    @Test
    void thePackageServesForAnyOtherGpuAndWhereTheGraphicsHaveNoCounter() {
        assertThat(raplWatts(APU)).isCloseTo(18, within(1e-6));
        windows.set("has_graphics_counter", 0);
        assertThat(raplWatts(IRIS)).isCloseTo(18, within(1e-6));
    }

    @Test
    void aMachineWithNoEnergyMeterOrABrokenOneSaysSo() {
        windows.set("control_fails", 1);
        assertThatThrownBy(() -> raplWatts(IRIS)).hasMessageContaining("does not answer");
        windows.set("has_meters", 0);
        assertThatThrownBy(() -> raplWatts(IRIS))
                .isInstanceOf(MeterFailure.class)
                .hasMessageContaining("needs Windows 11");
    }

    @Test
    void anOptimusLaptopIsKnownByNvidiasLibraryWithoutLoadingIt() {
        Sensors optimus =
                new Sensors(OperatingSystem.WINDOWS, sensors.sysfs(), List.of(windows.place()), sensors.libraries());
        assertThat(optimus.cardBeside(IRIS)).isEqualTo(Vendor.NVIDIA);
        assertThat(optimus.cardBeside(CARD)).isNull();
        assertThat(sensors.cardBeside(IRIS)).isNull();
    }

    private double radeonWatts(Gpu gpu) {
        try (Sensor sensor = sensors.sensor(Sensors.AMDGPU, gpu)) {
            return sensor.read(0).watts();
        }
    }

    private double raplWatts(Gpu gpu) {
        try (Sensor sensor = sensors.sensor(Sensors.RAPL, gpu)) {
            sensor.read(0);
            windows.set("added_package_mwh", windows.get("added_package_mwh") + 10);
            windows.set("added_graphics_mwh", windows.get("added_graphics_mwh") + 2);
            return sensor.read(2).watts();
        }
    }
}
