package wattframe.meter;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.meter.macos.IoReportSensor;
import wattframe.meter.macos.SmartBattery;
import wattframe.meter.nvml.NvmlClocks;
import wattframe.meter.nvml.NvmlSensor;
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
import wattframe.meter.sysfs.PciDevices;
import wattframe.meter.sysfs.RaplSensor;
import wattframe.meter.sysfs.SysfsBatteries;
import wattframe.meter.windows.AdlSensor;
import wattframe.meter.windows.EnergyMeterSensor;
import wattframe.meter.windows.WindowsBatteries;

/**
 * The real sensors of one machine, by name.
 *
 * @param nvmlLibraries the places where NVIDIA's library may be, in order
 * @param libraries gives the place of any other library from its name
 */
public record Sensors(OperatingSystem os, Path sysfs, List<String> nvmlLibraries, UnaryOperator<String> libraries) {
    public static final String NVML = "nvml";
    public static final String AMDGPU = "amdgpu";
    public static final String INTEL = "intel";
    public static final String RAPL = "rapl";
    public static final String IOREPORT = "ioreport";
    public static final String BATTERY = "battery";
    public static final List<String> NAMES = List.of(NVML, AMDGPU, INTEL, RAPL, IOREPORT, BATTERY);

    // Starting NVML wakes every card, which can take seconds.
    private static final Duration OPENING = Duration.ofSeconds(30);

    public static Sensors ofThisMachine() {
        OperatingSystem os = OperatingSystem.current();
        return new Sensors(
                os,
                Path.of("/sys"),
                os == OperatingSystem.WINDOWS
                        ? List.of(
                                "nvml",
                                System.getenv("SystemRoot") + "\\System32\\nvml.dll",
                                System.getenv("ProgramW6432") + "\\NVIDIA Corporation\\NVSMI\\nvml.dll")
                        : List.of("libnvidia-ml.so.1"),
                UnaryOperator.identity());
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
            case INTEL -> isIntelIntegrated(gpu) ? RAPL : INTEL;
            case APPLE -> IOREPORT;
            case OTHER -> null;
        };
    }

    /** Returns the maker of a card that stands idle while a processor's GPU renders, or null. It wakes no card. */
    public @Nullable Vendor cardBeside(Gpu rendering) {
        if (rendering.looksDiscrete()) {
            return null;
        }
        return switch (os) {
            case LINUX ->
                Stream.of(Vendor.NVIDIA, Vendor.AMD)
                        .filter(vendor -> vendor != rendering.vendor() && PciDevices.hasGpuOf(sysfs, vendor))
                        .findFirst()
                        .orElse(null);
            case WINDOWS ->
                nvmlLibraries.stream().map(Path::of).filter(Path::isAbsolute).anyMatch(Files::exists)
                        ? Vendor.NVIDIA
                        : null;
            case MACOS -> null;
        };
    }

    /** Throws {@link MeterFailure}, with the cause and the remedy, unless the sensor gives a believable reading. */
    public SensorMeter open(String name, Gpu gpu) {
        return SensorMeter.start(name, DriverCall.within(OPENING, () -> sensor(name, gpu)), this::supply);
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
        return battery().supply();
    }

    Battery battery() {
        return new Battery(() -> switch (os) {
            case LINUX -> SysfsBatteries.read(sysfs);
            case WINDOWS -> WindowsBatteries.read();
            case MACOS -> SmartBattery.read(libraries);
        });
    }

    Sensor sensor(String name, Gpu gpu) {
        boolean isWindows = os == OperatingSystem.WINDOWS;
        return switch (name) {
            case NVML -> NvmlSensor.open(nvmlLibraries, gpu);
            case AMDGPU -> isWindows ? AdlSensor.open(libraries, gpu) : new AmdgpuSensor(linuxSysfs(), gpu);
            case INTEL -> new IntelSensor(linuxSysfs(), gpu);
            case RAPL ->
                isWindows
                        ? EnergyMeterSensor.open(libraries, isIntelIntegrated(gpu))
                        : new RaplSensor(linuxSysfs(), isIntelIntegrated(gpu));
            case IOREPORT -> ioReport(gpu);
            case BATTERY -> battery().requireDischarging();
            default -> throw new IllegalArgumentException(name);
        };
    }

    private Sensor ioReport(Gpu gpu) {
        if (os != OperatingSystem.MACOS || gpu.vendor() != Vendor.APPLE) {
            throw new MeterFailure("it needs macOS on Apple silicon");
        }
        return new IoReportSensor(libraries);
    }

    private boolean isIntelIntegrated(Gpu gpu) {
        return os == OperatingSystem.LINUX
                ? IntelSensor.isIntegrated(sysfs, gpu)
                : gpu.vendor() == Vendor.INTEL && !gpu.looksDiscrete();
    }

    private Path linuxSysfs() {
        if (os != OperatingSystem.LINUX) {
            throw new MeterFailure("this system has no such sensor; use --meter gpu-time");
        }
        return sysfs;
    }
}
