package wattframe.meter;

import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import wattframe.cost.Cycles;
import wattframe.cost.WorkPrices;
import wattframe.frame.PowerReading;
import wattframe.frame.WattKind;
import wattframe.io.Decimal;
import wattframe.meter.sensor.ClockControl;
import wattframe.meter.sensor.ClockPair;

/** A deterministic GPU, driven by each frame's real counts, behind a sensor that lags. */
public final class SimulatedGpu implements PowerMeter {
    public static final String NAME = "simulated";
    /** The driver follows the load with this delay, unless frames are about to be late. */
    private static final double DRIVER_SECONDS = 0.06;

    private static final double BOOST_LOAD = 0.9;

    /** Geometry and pixel work overlap in part, which keeps the cost from being the plain sum that a model assumes. */
    private static final double OVERLAP_EXPONENT = 1.2;
    // With both clocks at their highest, the memory is busy for these shares of each kind of cycle.
    private static final double STREAMING_MEMORY_SHARE = 0.95;
    private static final double OTHER_MEMORY_SHARE = 0.35;

    private final WorkPrices prices;
    private final SimulatedSensor sensor;
    private final Habits habits;
    private double megacyclesPerSecond;
    private double runSeconds;
    private double heldUntilSeconds;
    private volatile @Nullable ClockPair locked;

    /**
     * The ways in which real cards make measuring hard.
     *
     * @param sensorWindowSeconds how long the sensor averages over
     * @param holdSeconds how long the clocks stay at their highest after the GPU was saturated
     * @param speed how many times faster than usual it is; a fast one barely leaves idle for a light scene
     * @param limitWatts the power limit, by the seconds that it has run
     */
    public record Habits(double sensorWindowSeconds, double holdSeconds, double speed, DoubleUnaryOperator limitWatts) {
        /** The window is that of the instant reading on recent NVIDIA cards; their default reading takes a second. */
        public static final Habits USUAL = new Habits(0.1, 3, 1, seconds -> Double.POSITIVE_INFINITY);

        public Habits withSensorWindow(double seconds) {
            return new Habits(seconds, holdSeconds, speed, limitWatts);
        }
    }

    public SimulatedGpu(WorkPrices prices, long seed) {
        this(prices, seed, Habits.USUAL);
    }

    public SimulatedGpu(WorkPrices prices, long seed, Habits habits) {
        this.prices = prices;
        this.habits = habits;
        sensor = new SimulatedSensor(habits.sensorWindowSeconds(), seed);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public WattKind kind() {
        return WattKind.SIMULATED;
    }

    @Override
    public String description() {
        return "a formula shaped after an RTX 4060 Ti, slowed so that small pictures load it";
    }

    @Override
    public boolean needsRealTime() {
        return false;
    }

    @Override
    public String conditions() {
        double limitWatts = habits.limitWatts().applyAsDouble(runSeconds);
        return Double.isFinite(limitWatts) ? Decimal.format("limit %.0f W", limitWatts) : "";
    }

    @Override
    public double clockShare() {
        return locked == null ? driversMegahertz() / SimulatedClocks.TOP_MHZ : Double.NaN;
    }

    @Override
    public FrameCost account(DrawnFrame frame) {
        Cycles own = prices.cycles(frame.stats(), frame.blend());
        double megacycles = 1e-6
                / habits.speed()
                * (total(own)
                        + frame.extra().referenceShare() * total(prices.cycles(frame.stats(), frame.referenceBlend())));
        double seconds = Math.max(frame.intervalSeconds(), megacycles / SimulatedClocks.TOP_MHZ);
        double demand = megacycles / seconds;
        boolean boost = demand > BOOST_LOAD * SimulatedClocks.clockFor(megacyclesPerSecond);
        megacyclesPerSecond += (demand - megacyclesPerSecond) * (boost ? 1 : 1 - Math.exp(-seconds / DRIVER_SECONDS));

        runSeconds += frame.intervalSeconds();
        if (demand > BOOST_LOAD * SimulatedClocks.TOP_MHZ) {
            heldUntilSeconds = runSeconds + habits.holdSeconds();
        }
        ClockPair lock = locked;
        double megahertz = lock == null ? driversMegahertz() : SimulatedClocks.usefulMegahertz(lock, memoryShare(own));
        double busySeconds = megacycles / megahertz;
        // A late frame cannot stretch a fixed time step, so it shows as a saturated GPU and as a miss.
        double busyShare = Math.min(1, busySeconds / seconds);
        sensor.add(
                frame.intervalSeconds(),
                lock == null ? SimulatedClocks.watts(megahertz, busyShare) : SimulatedClocks.watts(lock, busyShare));
        return new FrameCost(busySeconds, busySeconds);
    }

    @Override
    public @Nullable PowerReading poll(double now) {
        return sensor.poll(now);
    }

    @Override
    public ClockControl openClocks() {
        return new Control();
    }

    private double driversMegahertz() {
        return SimulatedClocks.limited(
                runSeconds < heldUntilSeconds ? SimulatedClocks.TOP_MHZ : SimulatedClocks.clockFor(megacyclesPerSecond),
                megacyclesPerSecond,
                habits.limitWatts().applyAsDouble(runSeconds));
    }

    private static double total(Cycles cycles) {
        return Math.pow(
                Math.pow(cycles.geometry(), OVERLAP_EXPONENT) + Math.pow(cycles.pixels(), OVERLAP_EXPONENT),
                1 / OVERLAP_EXPONENT);
    }

    private static double memoryShare(Cycles cycles) {
        double streaming = cycles.streaming() / Math.max(1, total(cycles));
        return OTHER_MEMORY_SHARE + (STREAMING_MEMORY_SHARE - OTHER_MEMORY_SHARE) * streaming;
    }

    private final class Control implements ClockControl {
        /** Each process has a simulated GPU of its own. */
        @Override
        public String card() {
            return NAME + " " + ProcessHandle.current().pid();
        }

        @Override
        public List<ClockPair> supported() {
            return SimulatedClocks.supported();
        }

        @Override
        public ClockPair current() {
            return Objects.requireNonNullElse(locked, SimulatedClocks.driversPair(driversMegahertz()));
        }

        @Override
        public void lock(ClockPair clocks) {
            locked = clocks;
        }

        @Override
        public void release(String mode) {
            locked = null;
        }
    }
}
