package wattframe.meter.nvml;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.meter.MeterFailure;
import wattframe.meter.sensor.ClockControl;
import wattframe.meter.sensor.Clocks;
import wattframe.meter.sensor.Datasheet;
import wattframe.meter.sensor.EnergyCounter;
import wattframe.meter.sensor.Gpu;
import wattframe.meter.sensor.Sample;
import wattframe.meter.sensor.Sensor;

/** An NVIDIA card's power, one field a read. */
public final class NvmlSensor implements Sensor {
    private final NvmlCard card;
    private final PowerSource source;
    private final EnergyCounter counter;
    private final String description;

    private NvmlSensor(NvmlCard card) {
        this.card = card;
        source = PowerSource.bestFor(card);
        counter = new EnergyCounter(source.windowSeconds);
        description = card.identity().name() + " with its memory, by " + source.label;
    }

    /** Uses the first of the libraries that loads. */
    public static Sensor open(List<String> libraries, Gpu rendering) {
        Nvml nvml = new Nvml(libraries);
        try {
            return new NvmlSensor(rendering.findAmong(NvmlCard.all(nvml), NvmlCard::identity));
        } catch (MeterFailure failure) {
            nvml.close();
            throw failure;
        }
    }

    /** The limit is asked for each time, since Dynamic Boost and a change of supply move it. */
    @Override
    public Datasheet datasheet() {
        return new Datasheet(description, Datasheet.Subject.CARD, card.limitWatts());
    }

    @Override
    public @Nullable Sample read(double seconds) {
        return switch (source) {
            case INSTANT -> new Sample(card.instantWatts(), source.windowSeconds);
            case EARLY_USAGE, MEAN_USAGE -> new Sample(card.usageWatts(), source.windowSeconds);
            case ENERGY_COUNTER -> counter.add(seconds, card.totalJoules());
        };
    }

    @Override
    public Clocks clocks() {
        return card.clocks();
    }

    @Override
    public double clockShare() {
        return card.clockShare();
    }

    @Override
    public ClockControl openClocks() {
        return new NvmlClocks(card);
    }

    @Override
    public void close() {
        card.nvml().close();
    }
}
