package wattframe.meter.windows;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.meter.MeterFailure;
import wattframe.meter.sensor.Clocks;
import wattframe.meter.sensor.Datasheet;
import wattframe.meter.sensor.Gpu;
import wattframe.meter.sensor.Sample;
import wattframe.meter.sensor.Sensor;

/** An AMD GPU on Windows. */
public final class AdlSensor implements Sensor {
    // The window is not documented, so this is generous.
    private static final double WINDOW_SECONDS = 1;

    // These are PMLog's numbers for its sensors.
    private static final int CORE_CLOCK = 1;
    private static final int MEMORY_CLOCK = 2;
    private static final int CHIP_POWER = 23;
    private static final int GRAPHICS_POWER = 30;
    private static final int BOARD_POWER = 73;

    private final Adl adl;
    private final Adl.Adapter adapter;
    private final Source source;

    /** The ways to ask for power, best first. An APU's chip power includes its CPU, so its graphics come first. */
    private enum Source {
        BOARD("the whole card"),
        GRAPHICS("the graphics cores alone"),
        CHIP("the chip alone, which on an APU includes the CPU"),
        OVERDRIVE("the chip alone");

        final String includes;

        Source(String includes) {
            this.includes = includes;
        }
    }

    private AdlSensor(Adl adl, Adl.Adapter adapter) {
        this.adl = adl;
        this.adapter = adapter;
        source = Stream.of(Source.values())
                .filter(candidate ->
                        candidate != Source.GRAPHICS || !adapter.identity().looksDiscrete())
                .filter(candidate -> watts(candidate) != null)
                .findFirst()
                .orElseThrow(this::noPower);
    }

    public static Sensor open(UnaryOperator<String> libraries, Gpu rendering) {
        Adl adl = new Adl(libraries);
        try {
            List<Adl.Adapter> all = adl.adapters();
            if (all.isEmpty()) {
                throw new MeterFailure("this machine has no AMD GPU");
            }
            // OpenGL gives no address on Windows, but it gives the driver's own name for the GPU.
            List<Adl.Adapter> namesakes = all.stream()
                    .filter(adapter ->
                            rendering.name().strip().equals(adapter.identity().name()))
                    .toList();
            return new AdlSensor(
                    adl, rendering.findAmong(namesakes.isEmpty() ? all : namesakes, Adl.Adapter::identity));
        } catch (MeterFailure failure) {
            adl.close();
            throw failure;
        }
    }

    @Override
    public Datasheet datasheet() {
        return new Datasheet(
                adapter.identity().name() + ", " + source.includes + ", by AMD's display library",
                source == Source.GRAPHICS ? Datasheet.Subject.POWER_DOMAIN : Datasheet.Subject.CARD,
                null);
    }

    @Override
    public Sample read(double seconds) {
        Number watts = watts(source);
        if (watts == null) {
            throw noPower();
        }
        return new Sample(watts.doubleValue(), WINDOW_SECONDS);
    }

    @Override
    public Clocks clocks() {
        Adl.Log log = adl.log(adapter);
        return new Clocks(log.value(CORE_CLOCK), log.value(MEMORY_CLOCK));
    }

    private @Nullable Number watts(Source from) {
        return switch (from) {
            case BOARD -> adl.log(adapter).value(BOARD_POWER);
            case GRAPHICS -> adl.log(adapter).value(GRAPHICS_POWER);
            case CHIP -> adl.log(adapter).value(CHIP_POWER);
            case OVERDRIVE -> adl.overdriveWatts(adapter);
        };
    }

    private MeterFailure noPower() {
        return new MeterFailure(
                adapter.identity().name() + " does not report its power; update AMD's driver, or use --meter gpu-time");
    }

    @Override
    public void close() {
        adl.close();
    }
}
