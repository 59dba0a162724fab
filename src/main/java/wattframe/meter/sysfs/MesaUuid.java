package wattframe.meter.sysfs;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import wattframe.meter.sensor.PciAddress;
import wattframe.meter.sensor.Vendor;

/** Mesa spells the PCI address out in a device's UUID, which is the only way to learn it from a GLX context. */
public final class MesaUuid {
    private MesaUuid() {}

    /**
     * Returns null unless one of the vendor's cards is at that address, since other drivers and versions use a hash.
     */
    public static @Nullable PciAddress address(Path sysfs, Vendor vendor, UUID uuid) {
        ByteBuffer bytes = ByteBuffer.allocate(16)
                .putLong(uuid.getMostSignificantBits())
                .putLong(uuid.getLeastSignificantBits())
                .order(ByteOrder.nativeOrder());
        PciAddress address = vendor == Vendor.AMD
                ? new PciAddress(bytes.getInt(0), bytes.getInt(4), bytes.getInt(8))
                : new PciAddress(bytes.getChar(6), Byte.toUnsignedInt(bytes.get(8)), bytes.get(9));
        boolean isThere = DrmCard.all(sysfs, vendor).stream().anyMatch(card -> address.equals(card.address()));
        return isThere && vendor != Vendor.OTHER ? address : null;
    }
}
