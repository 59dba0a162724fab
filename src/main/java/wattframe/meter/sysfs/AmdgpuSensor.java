package wattframe.meter.sysfs;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import wattframe.meter.MeterFailure;
import wattframe.meter.sensor.ClockControl;
import wattframe.meter.sensor.Clocks;
import wattframe.meter.sensor.Datasheet;
import wattframe.meter.sensor.Gpu;
import wattframe.meter.sensor.Sample;
import wattframe.meter.sensor.Sensor;
import wattframe.meter.sensor.Vendor;

/** An AMD GPU on Linux: an APU's table of metrics, or else the instant or the averaged one of its hwmon files. */
public final class AmdgpuSensor implements Sensor {
    private static final String INSTANT = "power1_input";
    private static final String AVERAGE = "power1_average";
    // Neither window is documented, so both are generous.
    private static final double INSTANT_WINDOW_SECONDS = 0.1;
    private static final double AVERAGE_WINDOW_SECONDS = 1;

    private final DrmCard card;
    private final Path power;
    private final @Nullable GpuMetrics metrics;
    private final Datasheet datasheet;

    public AmdgpuSensor(Path sysfs, Gpu rendering) {
        card = DrmCard.find(sysfs, Vendor.AMD, rendering);
        String name = card.identity().name();
        power = card.hwmon()
                .flatMap(hwmon -> Sysfs.firstPresent(hwmon, INSTANT, AVERAGE))
                .orElseThrow(() -> new MeterFailure(
                        name + " has neither " + INSTANT + " nor " + AVERAGE + "; use --meter gpu-time"));
        metrics = GpuMetrics.find(card.folder().resolve("device")).orElse(null);
        if (metrics == null) {
            datasheet = new Datasheet(
                    name + ", by " + power.getFileName() + "; on an APU that includes the CPU",
                    Datasheet.Subject.CARD,
                    Sysfs.limitWatts(power.resolveSibling("power1_cap")));
        } else {
            datasheet = new Datasheet(
                    name + (metrics.isGraphics() ? ", its graphics rail" : " with its CPU") + ", by gpu_metrics",
                    Datasheet.Subject.POWER_DOMAIN,
                    null);
        }
    }

    @Override
    public Datasheet datasheet() {
        return datasheet;
    }

    @Override
    public Sample read(double seconds) {
        if (metrics != null) {
            return new Sample(metrics.watts(), AVERAGE_WINDOW_SECONDS);
        }
        return new Sample(
                Sysfs.micros(power), power.endsWith(INSTANT) ? INSTANT_WINDOW_SECONDS : AVERAGE_WINDOW_SECONDS);
    }

    @Override
    public Clocks clocks() {
        return new Clocks(megahertz("freq1_input"), megahertz("freq2_input"));
    }

    @Override
    public ClockControl openClocks() {
        return new AmdgpuClocks(card);
    }

    private @Nullable Long megahertz(String hertzFile) {
        return Sysfs.number(power.resolveSibling(hertzFile))
                .map(hertz -> hertz / 1_000_000)
                .orElse(null);
    }
}
