package wattframe.meter;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wattframe.cost.Cycles;
import wattframe.cost.WorkPrices;
import wattframe.frame.PowerReading;
import wattframe.frame.WattKind;
import wattframe.meter.sensor.ClockControl;
import wattframe.meter.sensor.ClockPair;

/** A deterministic GPU, driven by each frame's real counts, behind a sensor that lags. */
public final class SimulatedGpu implements PowerMeter {
    public static final String NAME = "simulated";
    /** This is the window of the instant reading on recent NVIDIA cards; their default reading takes a second. */
    private static final double USUAL_WINDOW_SECONDS = 0.1;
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
    private double megacyclesPerSecond;
    private volatile @Nullable ClockPair locked;

    public SimulatedGpu(WorkPrices prices, long seed) {
        this(prices, seed, USUAL_WINDOW_SECONDS);
    }

    public SimulatedGpu(WorkPrices prices, long seed, double sensorWindowSeconds) {
        this.prices = prices;
        sensor = new SimulatedSensor(sensorWindowSeconds, seed);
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
    public FrameCost account(DrawnFrame frame) {
        Cycles own = prices.cycles(frame.stats(), frame.blend());
        double megacycles = 1e-6
                * (total(own)
                        + frame.extra().referenceShare() * total(prices.cycles(frame.stats(), frame.referenceBlend())));
        double seconds = Math.max(frame.intervalSeconds(), megacycles / SimulatedClocks.TOP_MHZ);
        double demand = megacycles / seconds;
        boolean boost = demand > BOOST_LOAD * SimulatedClocks.clockFor(megacyclesPerSecond);
        megacyclesPerSecond += (demand - megacyclesPerSecond) * (boost ? 1 : 1 - Math.exp(-seconds / DRIVER_SECONDS));

        ClockPair lock = locked;
        double megahertz = lock == null
                ? SimulatedClocks.clockFor(megacyclesPerSecond)
                : SimulatedClocks.usefulMegahertz(lock, memoryShare(own));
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
            return Objects.requireNonNullElse(
                    locked, SimulatedClocks.driversPair(SimulatedClocks.clockFor(megacyclesPerSecond)));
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
