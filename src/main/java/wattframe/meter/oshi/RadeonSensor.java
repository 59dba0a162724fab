package wattframe.meter.oshi;

import java.util.List;
import org.jspecify.annotations.Nullable;
import oshi.SystemInfo;
import oshi.hardware.GpuStats;
import oshi.hardware.GraphicsCard;
import wattframe.meter.MeterFailure;
import wattframe.meter.sensor.Clocks;
import wattframe.meter.sensor.Datasheet;
import wattframe.meter.sensor.Gpu;
import wattframe.meter.sensor.Sample;
import wattframe.meter.sensor.Sensor;
import wattframe.meter.sensor.Vendor;

/** An AMD card on Windows. OSHI gives -1 for whatever it cannot read. */
public final class RadeonSensor implements Sensor {
    // The window is not documented, so this is generous.
    private static final double WINDOW_SECONDS = 1;

    private final GpuStats stats;
    private final Datasheet datasheet;

    private RadeonSensor(GraphicsCard card) {
        stats = card.createStatsSession();
        datasheet = new Datasheet(card.getName() + ", as AMD's driver reports it", Datasheet.Subject.CARD, null);
    }

    public static Sensor open(Gpu rendering) {
        List<GraphicsCard> cards = new SystemInfo()
                .getHardware().getGraphicsCards().stream()
                        .filter(card -> identity(card).vendor() == Vendor.AMD)
                        .toList();
        if (cards.isEmpty()) {
            throw new MeterFailure("this machine has no AMD GPU");
        }
        return new RadeonSensor(rendering.findAmong(cards, RadeonSensor::identity));
    }

    @Override
    public Datasheet datasheet() {
        return datasheet;
    }

    @Override
    public Sample read(double seconds) {
        double watts = stats.getPowerDraw();
        if (watts < 0) {
            throw new MeterFailure("AMD's driver gives no power for this card; start LibreHardwareMonitor");
        }
        return new Sample(watts, WINDOW_SECONDS);
    }

    @Override
    public Clocks clocks() {
        return new Clocks(known(stats.getCoreClockMhz()), known(stats.getMemoryClockMhz()));
    }

    @Override
    public void close() {
        stats.close();
    }

    private static Gpu identity(GraphicsCard card) {
        return new Gpu(card.getName(), Vendor.namedIn(card.getName()), null, null);
    }

    private static @Nullable Long known(long value) {
        return value < 0 ? null : value;
    }
}
