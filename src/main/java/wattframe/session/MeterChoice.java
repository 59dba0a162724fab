package wattframe.session;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.cost.WorkPrices;
import wattframe.engine.GpuClockGauge;
import wattframe.frame.WattKind;
import wattframe.gl.Gl;
import wattframe.gl.GpuIdentity;
import wattframe.io.Decimal;
import wattframe.meter.CpuTimeMeter;
import wattframe.meter.GpuTimeMeter;
import wattframe.meter.MeterFailure;
import wattframe.meter.MobileMeter;
import wattframe.meter.OperatingSystem;
import wattframe.meter.PowerMeter;
import wattframe.meter.Sensors;
import wattframe.meter.SimulatedGpu;
import wattframe.meter.sensor.Gpu;
import wattframe.meter.sensor.Vendor;
import wattframe.task.BadInputException;
import wattframe.task.Progress;
import wattframe.task.UnavailableException;
import wattframe.window.GpuOffload;

/** Opens a meter for the GPU that is rendering. */
public final class MeterChoice {
    public static final List<String> NAMES = Stream.concat(
                    Sensors.NAMES.stream(),
                    Stream.of(GpuTimeMeter.NAME, CpuTimeMeter.NAME, SimulatedGpu.NAME, MobileMeter.NAME))
            .toList();

    private static final double CARD_TDP_WATTS = 150;
    private static final double INTEGRATED_TDP_WATTS = 25;

    private final Gl gl;
    private final WorkPrices prices;
    private final Sensors sensors;
    private final Gpu gpu;
    private final boolean isSoftware;
    private final @Nullable Double tdpWatts;
    private final long seed;

    MeterChoice(
            Gl gl,
            WorkPrices prices,
            Sensors sensors,
            Gpu gpu,
            boolean isSoftware,
            @Nullable Double tdpWatts,
            long seed) {
        this.gl = gl;
        this.prices = prices;
        this.sensors = sensors;
        this.gpu = gpu;
        this.isSoftware = isSoftware;
        this.tdpWatts = tdpWatts;
        this.seed = seed;
    }

    public static MeterChoice on(Gl gl, WorkPrices prices, @Nullable Double tdpWatts, long seed) {
        Sensors sensors = Sensors.ofThisMachine();
        GpuIdentity identity = GpuIdentity.of(gl);
        Gpu gpu = sensors.identify(gl.renderer(), identity.vendor(), identity.uuid(), identity.drmNode());
        return new MeterChoice(gl, prices, sensors, gpu, gl.isSoftware(), tdpWatts, seed);
    }

    /** Returns the meter of that name, or the best one if there is no name. Close it before the context. */
    public PowerMeter open(@Nullable String name, Progress progress) {
        try {
            return name == null ? best(progress) : named(name, progress);
        } catch (MeterFailure failure) {
            throw new UnavailableException("the " + name + " meter is unavailable: " + failure.getMessage(), failure);
        }
    }

    public static WattKind kindOf(String name) {
        if (Sensors.NAMES.contains(name)) {
            return WattKind.MEASURED;
        }
        return name.equals(SimulatedGpu.NAME) || name.equals(MobileMeter.NAME)
                ? WattKind.SIMULATED
                : WattKind.ESTIMATED;
    }

    /** Returns the meters to try when none is named, best first. The last is always available. */
    public List<String> preferred() {
        if (isSoftware) {
            return List.of(CpuTimeMeter.NAME);
        }
        String sensor = sensors.nameSuiting(gpu);
        return sensor == null ? List.of(GpuTimeMeter.NAME) : List.of(sensor, GpuTimeMeter.NAME);
    }

    /** Tells the user if a laptop renders on its processor's GPU while it has a card too. */
    public void noteFasterGpu(Progress progress) {
        Vendor card = isSoftware ? null : sensors.cardBeside(gpu);
        if (card != null) {
            progress.note("This machine seems to have a faster GPU too, by " + card + ". To use it, "
                    + (sensors.os() == OperatingSystem.LINUX
                            ? "add --gpu " + card.name().toLowerCase(Locale.ROOT)
                            : GpuOffload.advice())
                    + ".");
        }
    }

    /** Throws {@link MeterFailure} if it is unavailable. */
    public PowerMeter named(String name, Progress progress) {
        String plainName = name.toLowerCase(Locale.ROOT);
        if (!NAMES.contains(plainName)) {
            throw new BadInputException("'" + name + "' is not a meter; use one of " + String.join(", ", NAMES));
        }
        return switch (plainName) {
            case GpuTimeMeter.NAME -> gpuTime(progress);
            case CpuTimeMeter.NAME -> cpuTime();
            case SimulatedGpu.NAME -> new SimulatedGpu(prices, seed);
            case MobileMeter.NAME -> new MobileMeter(prices);
            default -> sensors.open(plainName, gpu);
        };
    }

    PowerMeter best(Progress progress) {
        List<String> names = preferred();
        for (String name : names.subList(0, names.size() - 1)) {
            try {
                return named(name, progress);
            } catch (MeterFailure failure) {
                progress.note("The " + name + " sensor is passed over: " + failure.getMessage() + ".");
            }
        }
        return named(names.get(names.size() - 1), progress);
    }

    private PowerMeter cpuTime() {
        if (!isSoftware) {
            throw new MeterFailure("it is for software rasterisers, and " + gpu.name() + " is rendering; use gpu-time");
        }
        return new CpuTimeMeter();
    }

    private PowerMeter gpuTime(Progress progress) {
        if (isSoftware) {
            throw new MeterFailure("a software rasteriser's timer queries miss most of its work; use cpu-time");
        }
        double watts = tdpWatts != null ? tdpWatts : assumedTdpWatts(progress);
        if (!gl.timerQueriesWork()) {
            progress.note(
                    "warning: this driver's timer queries miss the GPU's work, so gpu-time waits for each frame and"
                            + " takes the clock to be at its highest.");
            return new GpuTimeMeter(watts, now -> 1, sensors::supply);
        }
        return new GpuTimeMeter(watts, new GpuClockGauge(gl), sensors::supply);
    }

    private double assumedTdpWatts(Progress progress) {
        double watts = gpu.looksDiscrete() ? CARD_TDP_WATTS : INTEGRATED_TDP_WATTS;
        progress.note(Decimal.format("A TDP of %.0f W is assumed for gpu-time; --tdp gives your GPU's own.", watts));
        return watts;
    }
}
