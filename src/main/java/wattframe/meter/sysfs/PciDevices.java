package wattframe.meter.sysfs;

import java.nio.file.Path;
import java.util.Map;
import wattframe.meter.sensor.Vendor;

/** The devices on the PCI bus, whatever their drivers. These files are the kernel's copies, so no device wakes. */
public final class PciDevices {
    private static final String DISPLAY_CLASS = "0x03";
    private static final Map<Vendor, String> IDS = Map.of(Vendor.NVIDIA, "0x10de", Vendor.AMD, "0x1002");

    private PciDevices() {}

    public static boolean hasGpuOf(Path sysfs, Vendor vendor) {
        return Sysfs.children(sysfs.resolve("bus/pci/devices"), ".+").stream()
                .anyMatch(device -> Sysfs.text(device.resolve("class")).startsWith(DISPLAY_CLASS)
                        && Sysfs.text(device.resolve("vendor")).equals(IDS.get(vendor)));
    }
}
