package wattframe.meter;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import wattframe.meter.nvml.NvmlClocks;
import wattframe.meter.nvml.NvmlSensor;
import wattframe.meter.oshi.RadeonSensor;
import wattframe.meter.sensor.ClockControl;
import wattframe.meter.sensor.Gpu;
import wattframe.meter.sensor.PciAddress;
import wattframe.meter.sensor.Sensor;
import wattframe.meter.sensor.SensorMeter;
import wattframe.meter.sensor.Vendor;
import wattframe.meter.sysfs.AmdgpuClocks;
import wattframe.meter.sysfs.AmdgpuSensor;
import wattframe.meter.sysfs.DrmCard;
import wattframe.meter.sysfs.IntelSensor;
import wattframe.meter.sysfs.MesaUuid;
import wattframe.meter.sysfs.RaplSensor;

/**
 * The real sensors of one machine, by name.
 *
 * @param nvmlLibraries the places where NVIDIA's library may be, in order
 */
public record Sensors(Path sysfs, List<String> nvmlLibraries) {
    public static final String NVML = "nvml";
    public static final String AMDGPU = "amdgpu";
    public static final String INTEL = "intel";
    public static final String RAPL = "rapl";
    public static final String BATTERY = "battery";
    public static final List<String> NAMES = List.of(NVML, AMDGPU, INTEL, RAPL, BATTERY);

    static final boolean IS_LINUX = System.getProperty("os.name").startsWith("Linux");
    static final Path SYSFS = Path.of("/sys");
    // Starting NVML wakes every card, which can take seconds.
    private static final Duration OPENING = Duration.ofSeconds(30);
    private static final boolean IS_WINDOWS = System.getProperty("os.name").startsWith("Windows");

    public static Sensors ofThisMachine() {
        return new Sensors(
                SYSFS,
                IS_WINDOWS
                        ? List.of("nvml", System.getenv("ProgramW6432") + "\\NVIDIA Corporation\\NVSMI\\nvml.dll")
                        : List.of("libnvidia-ml.so.1"));
    }

    /** Adds the PCI address to what a context says of its GPU. */
    public Gpu identify(String renderer, String vendorName, @Nullable UUID uuid, @Nullable String drmNode) {
        Vendor vendor = Vendor.namedIn(vendorName + " " + renderer);
        PciAddress address = drmNode == null ? null : DrmCard.addressOf(sysfs, drmNode);
        if (address == null && uuid != null) {
            address = MesaUuid.address(sysfs, vendor, uuid);
        }
        return new Gpu(renderer, vendor, uuid, address);
    }

    /** Returns the sensor that would measure this GPU, or null if there is none for its vendor. */
    public @Nullable String nameSuiting(Gpu gpu) {
        return switch (gpu.vendor()) {
            case NVIDIA -> NVML;
            case AMD -> AMDGPU;
            case INTEL -> IntelSensor.isIntegrated(sysfs, gpu) ? RAPL : INTEL;
            case OTHER -> null;
        };
    }

    /** Throws {@link MeterFailure}, with the cause and the remedy, unless the sensor gives a believable reading. */
    public SensorMeter open(String name, Gpu gpu) {
        String supply = supply();
        return SensorMeter.start(name, DriverCall.within(OPENING, () -> sensor(name, gpu)), supply);
    }

    /**
     * Returns the clocks of every card that a sensor's driver knows, for the caller to close.
     *
     * @throws MeterFailure if that driver cannot be reached
     */
    public List<ClockControl> openClocks(String name) {
        return DriverCall.within(OPENING, () -> switch (name) {
            case NVML -> NvmlClocks.all(nvmlLibraries);
            case AMDGPU -> AmdgpuClocks.all(sysfs);
            default -> List.of();
        });
    }

    /** Returns "mains" or "battery". */
    public String supply() {
        return new Battery(sysfs).supply();
    }

    private Sensor sensor(String name, Gpu gpu) {
        return switch (name) {
            case NVML -> NvmlSensor.open(nvmlLibraries, gpu);
            case AMDGPU -> IS_WINDOWS ? RadeonSensor.open(gpu) : new AmdgpuSensor(linuxSysfs(), gpu);
            case INTEL -> new IntelSensor(linuxSysfs(), gpu);
            case RAPL -> new RaplSensor(linuxSysfs(), IntelSensor.isIntegrated(sysfs, gpu));
            case BATTERY -> new Battery(sysfs).requireDischarging();
            default -> throw new IllegalArgumentException(name);
        };
    }

    private Path linuxSysfs() {
        if (!IS_LINUX) {
            throw new MeterFailure("it needs Linux");
        }
        return sysfs;
    }
}
