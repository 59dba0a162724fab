package wattframe.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.Presenter;
import wattframe.engine.SteadyStateReading;
import wattframe.image.Size;
import wattframe.meter.PowerMeter;
import wattframe.meter.Sensors;
import wattframe.meter.nvml.NvmlStandIn;
import wattframe.meter.sensor.Gpu;
import wattframe.meter.sensor.PciAddress;
import wattframe.meter.sensor.Vendor;
import wattframe.meter.sysfs.SysfsTree;
import wattframe.render.view.Viewport;
import wattframe.task.BadInputException;
import wattframe.task.UnavailableException;
import wattframe.testing.GlTest;
import wattframe.testing.Meshes;
import wattframe.testing.NotedProgress;
import wattframe.testing.StandIn;

@EnabledOnOs(OS.LINUX)
class MeterChoiceTest extends GlTest {
    private static final Gpu GEFORCE = new Gpu("GeForce", Vendor.NVIDIA, null, PciAddress.parse("0000:c1:00.0"));

    private final NotedProgress progress = new NotedProgress(new ArrayList<>());

    @TempDir
    private Path folder;

    @Test
    void aCardsOwnSensorIsChosenAndReachesTheRig() throws Exception {
        PowerMeter meter =
                owner.own(choice(NvmlStandIn.compile(folder).places()).best(progress));
        assertThat(meter.name()).isEqualTo("nvml");
        assertThat(meter.conditions()).isEqualTo("mains, limit 160 W");
        MeteredRenderer metered = owner.own(new MeteredRenderer(gl, Meshes.BACKEND, new Size(32, 18), meter, progress));
        assertThat(SteadyStateReading.idle(metered, 10, Presenter.NONE).watts()).isEqualTo(72.25);
        assertThat(progress.notes()).isEmpty();
    }

    @Test
    void aCardWithNoSensorGetsAnEstimateAndIsToldWhy() throws Exception {
        NvmlStandIn nvml = NvmlStandIn.compile(folder);
        nvml.set("read_status", 3);
        PowerMeter meter = owner.own(choice(nvml.places()).best(progress));
        assertThat(meter.name()).isEqualTo("gpu-time");
        assertThat(String.join("\n", progress.notes()))
                .contains("does not report its power", "TDP of 150 W is assumed");
        MeteredRenderer metered = owner.own(new MeteredRenderer(gl, Meshes.BACKEND, new Size(32, 18), meter, progress));
        assertThat(SteadyStateReading.idle(metered, 10, Presenter.NONE).watts()).isBetween(0.14 * 150, 150.0);
    }

    @Test
    void idleIsReadOnlyOnceTheCardHasLoweredItsClocks() throws Exception {
        NvmlStandIn nvml = NvmlStandIn.compile(folder, "-DMAX_CLOCK");
        nvml.set("core_mhz", 210);
        nvml.set("held_reads", Integer.MAX_VALUE);
        PowerMeter meter = owner.own(choice(nvml.places()).best(progress));
        MeteredRenderer metered = owner.own(new MeteredRenderer(gl, Meshes.BACKEND, new Size(32, 18), meter, progress));
        Presenter holdingFor25Frames = new Presenter() {
            private int frames;

            @Override
            public void draw(Viewport viewport) {}

            @Override
            public void swap() {
                nvml.set("held_reads", ++frames < 25 ? Integer.MAX_VALUE : 0);
            }
        };

        assertThat(SteadyStateReading.idle(metered, 10, holdingFor25Frames).watts())
                .isEqualTo(72.25);
        assertThat(progress.notes()).singleElement().asString().contains("to lower its clocks");
    }

    @Test
    void conditionsAreThoseOfTheMoment() throws Exception {
        NvmlStandIn nvml = NvmlStandIn.compile(folder);
        PowerMeter meter = owner.own(choice(nvml.places()).best(progress));

        nvml.set("limit_mw", 55_000);
        new SysfsTree(folder).write("class/power_supply/BAT0", "type=Battery", "status=Discharging");

        assertThat(meter.conditions()).isEqualTo("battery, limit 55 W");
    }

    @Test
    void aLaptopThatRendersOnItsProcessorIsToldOfItsCard() throws IOException {
        SysfsTree tree = new SysfsTree(folder);
        Sensors sensors = StandIn.linux(folder, List.of());
        MeterChoice integrated = new MeterChoice(
                gl,
                Meshes.PRICES,
                sensors,
                new Gpu("Mesa Intel(R) Xe Graphics", Vendor.INTEL, null, null),
                false,
                null,
                1);
        tree.write("bus/pci/devices/0000:01:00.1", "vendor=0x10de", "class=0x040300");
        integrated.noteFasterGpu(progress);
        assertThat(progress.notes()).as("a sound chip is no GPU").isEmpty();

        tree.write("bus/pci/devices/0000:01:00.0", "vendor=0x10de", "class=0x030200");
        integrated.noteFasterGpu(progress);
        choice(List.of()).noteFasterGpu(progress);
        assertThat(progress.notes()).singleElement().asString().contains("--gpu nvidia");
    }

    @Test
    void aSoftwareRasteriserIsMeteredByCpuTime() {
        Gpu llvmpipe = new Gpu("llvmpipe", Vendor.OTHER, null, null);
        MeterChoice choice =
                new MeterChoice(gl, Meshes.PRICES, StandIn.linux(folder, List.of()), llvmpipe, true, null, 1);
        assertThat(choice.best(progress).name()).isEqualTo("cpu-time");
    }

    @Test
    void aWrongNameIsBadInputAndAMeterThatCannotServeIsUnavailable() {
        assertThatThrownBy(() -> MeterChoice.on(gl, Meshes.PRICES, null, 1).open("nvidia", progress))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("nvml", "simulated");
        String unsuited = gl.isSoftware() ? "gpu-time" : "cpu-time";
        assertThatThrownBy(() -> MeterChoice.on(gl, Meshes.PRICES, null, 1).open(unsuited, progress))
                .isInstanceOf(UnavailableException.class)
                .hasMessageContainingAll(unsuited, "; use ");
    }

    private MeterChoice choice(List<String> nvmlLibraries) {
        return new MeterChoice(gl, Meshes.PRICES, StandIn.linux(folder, nvmlLibraries), GEFORCE, false, null, 1);
    }
}
