package wattframe.meter.sysfs;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wattframe.meter.MeterFailure;
import wattframe.meter.sensor.Gpu;
import wattframe.meter.sensor.PciAddress;
import wattframe.meter.sensor.Vendor;

/** A folder {@code class/drm/cardN}. Its number changes between boots, so it is found by driver and address. */
public record DrmCard(Path folder) {
    /** Returns where the GPU behind a node such as {@code /dev/dri/renderD128} is plugged in. */
    public static @Nullable PciAddress addressOf(Path sysfs, String node) {
        return new DrmCard(sysfs.resolve("class/drm").resolve(Path.of(node).getFileName())).address();
    }

    static List<DrmCard> all(Path sysfs, Vendor vendor) {
        return Sysfs.children(sysfs.resolve("class/drm"), "card\\d+").stream()
                .map(DrmCard::new)
                .filter(card -> card.identity().vendor() == vendor)
                .toList();
    }

    /** Reads no sensor on the way, since that would wake a card that is asleep. */
    static DrmCard find(Path sysfs, Vendor vendor, Gpu rendering) {
        List<DrmCard> cards = all(sysfs, vendor);
        if (cards.isEmpty()) {
            throw new MeterFailure(
                    "no GPU here uses the " + (vendor == Vendor.AMD ? "amdgpu" : "i915 or xe") + " driver");
        }
        return rendering.findAmong(cards, DrmCard::identity);
    }

    Gpu identity() {
        Vendor vendor =
                switch (driver()) {
                    case "amdgpu" -> Vendor.AMD;
                    case "i915", "xe" -> Vendor.INTEL;
                    default -> Vendor.OTHER;
                };
        return new Gpu("the " + driver() + " GPU at " + slot(), vendor, null, address());
    }

    /** Returns the whole card's hwmon folder, not that of one of its tiles. */
    Optional<Path> hwmon() {
        return Sysfs.children(folder.resolve("device/hwmon"), "hwmon\\d+").stream()
                .filter(hwmon -> Sysfs.text(hwmon.resolve("name")).equals(driver()))
                .findFirst();
    }

    @Nullable
    PciAddress address() {
        return PciAddress.parse(slot());
    }

    String slot() {
        return Sysfs.linkName(folder.resolve("device"));
    }

    private String driver() {
        return Sysfs.linkName(folder.resolve("device/driver"));
    }
}
