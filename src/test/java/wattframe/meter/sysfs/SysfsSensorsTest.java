package wattframe.meter.sysfs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.meter.MeterFailure;
import wattframe.meter.Sensors;
import wattframe.meter.sensor.Clocks;
import wattframe.meter.sensor.Gpu;
import wattframe.meter.sensor.Sample;
import wattframe.meter.sensor.Sensor;
import wattframe.meter.sensor.Vendor;
import wattframe.testing.StandIn;

@EnabledOnOs(OS.LINUX)
class SysfsSensorsTest {
    private static final Gpu RADEON = new Gpu("Radeon", Vendor.AMD, null, null);
    private static final Gpu ARC = new Gpu("Arc", Vendor.INTEL, null, null);
    private static final int NOBODY = 65534;

    private Path root;
    private SysfsTree tree;
    private Sensors sensors;

    @BeforeEach
    void plantTree(@TempDir Path folder) {
        root = folder;
        tree = new SysfsTree(root);
        sensors = StandIn.linux(root, List.of());
    }

    @Test
    void amdgpuReadsMicrowattsAndHertzAndPrefersTheInstantFile() throws IOException {
        String hwmon = tree.card(
                1,
                "amdgpu",
                "0000:03:00.0",
                "power1_average=41000000",
                "power1_cap=203000000",
                "freq1_input=2615000000");
        Sensor averaged = new AmdgpuSensor(root, RADEON);
        assertThat(averaged.read(0)).isEqualTo(new Sample(41, 1));
        assertThat(averaged.clocks()).isEqualTo(new Clocks(2615L, null));
        assertThat(averaged.datasheet().limitWatts()).isEqualTo(203);
        tree.write(hwmon, "power1_input=43500000");
        assertThat(new AmdgpuSensor(root, RADEON).read(0)).isEqualTo(new Sample(43.5, 0.1));
    }

    @Test
    void twoRadeonsAreToldApartByNodeOrByMesasUuidAndNeverByOrder() throws IOException {
        tree.card(0, "amdgpu", "0000:03:00.0", "power1_input=5000000");
        tree.card(1, "amdgpu", "0000:c4:00.0", "power1_input=90000000");
        Gpu byNode = sensors.identify("Radeon", "AMD", null, "/dev/dri/renderD129");
        Gpu byUuid = sensors.identify("Radeon", "AMD", UUID.fromString("00000000-c400-0000-0000-000000000000"), null);
        assertThat(new AmdgpuSensor(root, byNode).read(0).watts()).isEqualTo(90);
        assertThat(new AmdgpuSensor(root, byUuid).read(0).watts()).isEqualTo(90);
        assertThatThrownBy(() -> new AmdgpuSensor(root, RADEON)).hasMessageContaining("cannot tell which");
    }

    @Test
    void aCardWithNoSensorDoesNotBorrowItsNeighbours() throws IOException {
        tree.card(0, "i915", "0000:00:02.0");
        tree.card(1, "i915", "0000:03:00.0", "energy1_input=0");
        Gpu integrated = sensors.identify("Iris", "Intel", null, "/dev/dri/card0");
        Gpu discrete = sensors.identify("Arc", "Intel", UUID.fromString("8680a056-0800-0000-0300-000000000000"), null);
        assertThatThrownBy(() -> new IntelSensor(root, integrated)).hasMessageContaining("--meter rapl");
        assertThat(sensors.nameSuiting(integrated)).isEqualTo("rapl");
        assertThat(sensors.nameSuiting(discrete)).isEqualTo("intel");
        assertThat(new IntelSensor(root, discrete).datasheet().description()).contains("0000:03:00.0");
    }

    @Test
    void aFileThatBreaksOrVanishesIsNamed() throws IOException {
        String hwmon = tree.card(0, "amdgpu", "0000:03:00.0", "power1_input=5000000");
        Sensor sensor = new AmdgpuSensor(root, RADEON);
        Path file = tree.write(hwmon, "power1_input=").resolve("power1_input");
        assertThatThrownBy(() -> sensor.read(0)).hasMessageContaining("power1_input does not hold a number");
        Files.delete(file);
        assertThatThrownBy(() -> sensor.read(0)).hasMessageContaining("power1_input is not there");
    }

    @Test
    void i915DividesTheWholeCardsMicrojoulesByRealTime() throws IOException {
        String hwmon = tree.card(0, "i915", "0000:03:00.0", "energy1_input=9000000000000", "power1_max=0");
        tree.write("devices/0000:03:00.0/hwmon/hwmon1", "name=i915_gt0", "energy1_input=1");
        tree.write("class/drm/card0", "gt_act_freq_mhz=2400");
        Sensor sensor = new IntelSensor(root, ARC);
        assertThat(sensor.read(1)).isNull();
        tree.write(hwmon, "energy1_input=9000080000000");
        assertThat(sensor.read(3)).isEqualTo(new Sample(40, 2));
        assertThat(sensor.clocks().coreMhz()).isEqualTo(2400);
        assertThat(sensor.datasheet().limitWatts()).isNull();
    }

    @Test
    void xeMayCountTheChipAloneAndSaysSo() throws IOException {
        tree.card(0, "xe", "0000:03:00.0", "energy2_input=0");
        tree.write("devices/0000:03:00.0/tile0/gt0/freq0", "act_freq=2850");
        Sensor sensor = new IntelSensor(root, ARC);
        assertThat(sensor.datasheet().description()).contains("the chip alone");
        assertThat(sensor.clocks().coreMhz()).isEqualTo(2850);
    }

    @Test
    void raplReadsOneZoneAcrossAWrap() throws IOException {
        tree.raplZone("0", "package-0", 0);
        String uncore = tree.raplZone("0:1", "uncore", 261_999_000_000L);
        Sensor sensor = new RaplSensor(root, true);
        sensor.read(0);
        tree.write(uncore, "energy_uj=2000000");
        assertThat(sensor.read(1)).isEqualTo(new Sample(3, 1));
        assertThat(new RaplSensor(root, false).datasheet().description()).contains("whole processor");
    }

    @Test
    void raplAddsTheDiesOfAPackageButNotOneCounterThatIsShownTwice() throws IOException {
        String first = tree.raplZone("0", "package-0-die-0", 261_999_000_000L);
        String second = tree.raplZone("1", "package-0-die-1", 50_000_000);
        String repeat = tree.raplZone("2", "package-0-die-2", 50_000_100);
        String otherSocket = tree.raplZone("3", "package-1-die-0", 900_000_000);
        Sensor sensor = new RaplSensor(root, false);

        sensor.read(0);
        tree.write(first, "energy_uj=9000000");
        tree.write(second, "energy_uj=70000000");
        tree.write(repeat, "energy_uj=70000100");
        tree.write(otherSocket, "energy_uj=999000000");
        assertThat(sensor.read(1)).isEqualTo(new Sample(30, 1));
    }

    @ParameterizedTest
    @CsvSource({
        "2, 2, 46, 7900, 7.9, graphics rail",
        "2, 4, 40, 7900, 7.9, with its CPU",
        "2, 2, 40, 12, 12, with its CPU",
        "3, 0, 124, 70900, 70.9, graphics rail",
        "3, 0, 120, 70900, 70.9, with its CPU",
        "2, 0, 46, 7900, 7.23, power1_input",
        "1, 3, 46, 7900, 7.23, power1_input"
    })
    void anApuIsReadFromItsTableOfMetricsIfTheLayoutIsKnown(
            byte format, byte revision, int offset, int value, double watts, String source) throws IOException {
        tree.card(0, "amdgpu", "0000:04:00.0", "power1_input=7230000");
        byte[] notOffered = new byte[264];
        Arrays.fill(notOffered, (byte) 0xFF);
        ByteBuffer table = ByteBuffer.wrap(notOffered)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(2, format)
                .put(3, revision);
        if (format == 3) {
            table.putInt(offset, value);
        } else {
            table.putShort(offset, (short) value);
        }
        Files.write(root.resolve("devices/0000:04:00.0/gpu_metrics"), table.array());

        Sensor sensor = new AmdgpuSensor(root, RADEON);
        assertThat(sensor.read(0).watts()).isEqualTo(watts);
        assertThat(sensor.datasheet().description()).contains(source);
    }

    @Test
    void noPermissionIsToldFromAbsence() throws IOException {
        assertThatThrownBy(() -> new RaplSensor(root, false)).hasMessageContaining("no RAPL zone");
        Path energy = root.resolve(tree.raplZone("0", "package-0", 0)).resolve("energy_uj");
        assertThat(new RaplSensor(root, false).read(0)).isNull();
        Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwxr-xr-x"));
        Files.setPosixFilePermissions(energy, Set.of());

        // Root may read any file, so this one thread gives that up for a moment. For other users it changes nothing.
        Function setFileUser = NativeLibrary.getProcess().getFunction("setfsuid");
        Throwable failure = catchThrowable(() -> {
            int user = setFileUser.invokeInt(new Object[] {NOBODY});
            try {
                new RaplSensor(root, false).close();
            } finally {
                setFileUser.invokeInt(new Object[] {user});
            }
        });
        assertThat(failure).isInstanceOf(MeterFailure.class).hasMessageContaining("no permission to read " + energy);
    }
}
