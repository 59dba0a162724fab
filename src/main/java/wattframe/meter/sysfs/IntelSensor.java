package wattframe.meter.sysfs;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.meter.MeterFailure;
import wattframe.meter.sensor.Clocks;
import wattframe.meter.sensor.Datasheet;
import wattframe.meter.sensor.EnergyCounter;
import wattframe.meter.sensor.Gpu;
import wattframe.meter.sensor.PciAddress;
import wattframe.meter.sensor.Sample;
import wattframe.meter.sensor.Sensor;
import wattframe.meter.sensor.Vendor;

/** The energy counter of a discrete Intel card, under the i915 or the xe driver. */
public final class IntelSensor implements Sensor {
    private static final PciAddress INTEGRATED = new PciAddress(0, 0, 2);
    private static final String CARD_ENERGY = "energy1_input";
    private static final String PACKAGE_ENERGY = "energy2_input";
    private static final double WINDOW_SECONDS = 0.5;

    private final DrmCard card;
    private final Path energy;
    private final Datasheet datasheet;
    // The driver extends the hardware's 32 bits.
    private final EnergyCounter counter = new EnergyCounter(WINDOW_SECONDS);

    public IntelSensor(Path sysfs, Gpu rendering) {
        card = DrmCard.find(sysfs, Vendor.INTEL, rendering);
        String name = card.identity().name();
        energy = card.hwmon()
                .flatMap(hwmon -> Sysfs.firstPresent(hwmon, CARD_ENERGY, PACKAGE_ENERGY))
                .orElseThrow(() ->
                        new MeterFailure(name + " has no energy counter; for an integrated GPU use --meter rapl"));
        boolean wholeCard = energy.endsWith(CARD_ENERGY);
        datasheet = new Datasheet(
                name + (wholeCard ? "" : ", the chip alone") + ", by its energy counter",
                Datasheet.Subject.CARD,
                Sysfs.limitWatts(energy.resolveSibling(wholeCard ? "power1_max" : "power2_max")));
    }

    /** Returns whether it is the GPU inside an Intel processor, which always has the same address. */
    public static boolean isIntegrated(Path sysfs, Gpu gpu) {
        List<DrmCard> cards = DrmCard.all(sysfs, Vendor.INTEL);
        PciAddress address =
                gpu.address() == null && cards.size() == 1 ? cards.get(0).address() : gpu.address();
        return gpu.vendor() == Vendor.INTEL && INTEGRATED.equals(address);
    }

    @Override
    public Datasheet datasheet() {
        return datasheet;
    }

    @Override
    public @Nullable Sample read(double seconds) {
        return counter.add(seconds, Sysfs.micros(energy));
    }

    @Override
    public Clocks clocks() {
        Long coreMhz = Sysfs.firstPresent(card.folder(), "gt_act_freq_mhz", "device/tile0/gt0/freq0/act_freq")
                .flatMap(Sysfs::number)
                .orElse(null);
        return new Clocks(coreMhz, null);
    }
}
