package wattframe.clocks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.Presenter;
import wattframe.engine.SteadyStateReading;
import wattframe.frame.Setting;
import wattframe.image.Size;
import wattframe.meter.DriverCall;
import wattframe.meter.MeterFailure;
import wattframe.meter.PowerMeter;
import wattframe.meter.sensor.ClockControl;
import wattframe.meter.sensor.ClockPair;
import wattframe.render.FrameInput;
import wattframe.scene.Scene;
import wattframe.scene.synthetic.TrainingScenes;
import wattframe.task.Progress;
import wattframe.task.UnavailableException;

/** Records a grid: training scenes at loads from light to heavy, at the driver's clocks and then at locked ones. */
public final class ClockSweep {
    private static final int WORKLOADS_PER_SCENE = 3;
    private static final int CORE_CLOCKS = 10;
    private static final int MEMORY_CLOCKS = 4;
    private static final double LIGHTEST_LOAD = 0.02;
    private static final double HEAVIEST_LOAD = 0.8;
    private static final double SLOWEST_RATE = 12;
    private static final double FASTEST_RATE = 997;
    private static final double READING_SECONDS = 0.15;
    private static final List<Integer> SOFTWARE_HEIGHTS = List.of(180, 270, 360);
    private static final List<Integer> HARDWARE_HEIGHTS = List.of(720, 1080, 1440);

    private final MeteredRenderer renderer;
    private final ClockControl card;
    private final ClockLock lock;
    private final List<ClockPair> pairs;
    private final ClockPair top;

    private record Picture(FrameInput input, Setting setting, double framesPerSecond) {}

    private ClockSweep(MeteredRenderer renderer, ClockControl card, ClockLock lock, List<ClockPair> supported) {
        this.renderer = renderer;
        this.card = card;
        this.lock = lock;
        pairs = spread(supported, CORE_CLOCKS, MEMORY_CLOCKS);
        top = Collections.max(pairs, Grid.RISING);
    }

    /** Throws {@link UnavailableException} if the clocks cannot be set. Whatever happens, they are let go. */
    public static Grid run(MeteredRenderer renderer, LockJournal notes, int scenes, long seed, Progress progress) {
        PowerMeter meter = renderer.meter();
        try (ClockControl card = DriverCall.within(ClockLock.DRIVER_TIMEOUT, meter::openClocks)) {
            List<ClockPair> supported = choices(card);
            try (ClockLock lock = new ClockLock(card, notes, progress)) {
                return new Grid(
                        new ClockSweep(renderer, card, lock, supported).workloads(scenes, seed, progress),
                        meter.kind());
            }
        } catch (MeterFailure failure) {
            throw new UnavailableException("cannot sweep the clocks: " + failure.getMessage(), failure);
        }
    }

    /** Throws {@link MeterFailure} unless there is a choice. */
    static List<ClockPair> choices(ClockControl card) {
        List<ClockPair> supported = DriverCall.within(ClockLock.DRIVER_TIMEOUT, card::supported).stream()
                .distinct()
                .toList();
        if (supported.size() < 2) {
            throw new MeterFailure("this card offers no choice of clocks");
        }
        return supported;
    }

    private List<Workload> workloads(int sceneCount, long seed, Progress progress) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Integer> heights = renderer.gl().isSoftware() ? SOFTWARE_HEIGHTS : HARDWARE_HEIGHTS;
        List<Workload> workloads = new ArrayList<>();
        int count = sceneCount * WORKLOADS_PER_SCENE;
        try (Progress.Bar bar = progress.start("Sweeping clocks", count)) {
            for (int index = 0; index < sceneCount; index++) {
                int height = heights.get(index % heights.size());
                Scene scene = renderer.backend().trainingScene(TrainingScenes.seedOf(seed, index));
                renderer.viewport().resize(new Size(height * 16 / 9, height));
                renderer.load(scene);
                List<Picture> pictures = new ArrayList<>();
                for (int view = 0; view < WORKLOADS_PER_SCENE; view++) {
                    // Each scene gets a heavy, a middling and a light load, so that no load is told by its scene.
                    double lightness = (view * sceneCount + index) / (count - 1.0);
                    double load = LIGHTEST_LOAD + (HEAVIEST_LOAD - LIGHTEST_LOAD) * Math.pow(1 - lightness, 2);
                    Setting setting = renderer.space()
                            .setting(effect -> random.nextDouble() < lightness + 0.1 ? random.nextInt(3) : 0);
                    pictures.add(picture(FrameInput.along(scene.path(), view), setting, load));
                }
                List<Measurement> unlocked = atDriversClocks(pictures);
                for (int view = 0; view < WORKLOADS_PER_SCENE; view++) {
                    workloads.add(new Workload(
                            "dummy-" + index, "view" + view, atLockedClocks(pictures.get(view)), unlocked.get(view)));
                    bar.step();
                }
            }
        }
        return workloads;
    }

    /** The frame rate is the one that gives the load. */
    private Picture picture(FrameInput input, Setting setting, double load) {
        hold(top);
        double rate = load / renderer.time(input, setting).cost().busySeconds();
        return new Picture(input, setting, Math.max(SLOWEST_RATE, Math.min(FASTEST_RATE, rate)));
    }

    /** The last picture is the lightest. It is read first, since only a light load shows that clocks are being held. */
    private List<Measurement> atDriversClocks(List<Picture> pictures) {
        List<Measurement> rows = new ArrayList<>();
        for (int view = pictures.size() - 1; view >= 0; view--) {
            rows.add(0, measure(pictures.get(view), null));
        }
        return rows;
    }

    private List<Measurement> atLockedClocks(Picture picture) {
        List<Measurement> rows = new ArrayList<>();
        Set<Integer> exhaustedMemory = new HashSet<>();
        for (ClockPair clocks : pairs) {
            // One late row shows where the edge is. Slower ones would only queue up frames.
            if (!exhaustedMemory.contains(clocks.memoryMhz())) {
                Measurement row = measure(picture, clocks);
                rows.add(row);
                if (row.seconds() > row.intervalSeconds()) {
                    exhaustedMemory.add(clocks.memoryMhz());
                }
            }
        }
        return rows;
    }

    private Measurement measure(Picture picture, @Nullable ClockPair clocks) {
        hold(clocks);
        SteadyStateReading reading = SteadyStateReading.on(
                renderer, picture.input, picture.setting, picture.framesPerSecond, READING_SECONDS, Presenter.NONE);
        return Measurement.ofFrame(
                clocks != null ? clocks : DriverCall.within(ClockLock.DRIVER_TIMEOUT, card::current),
                reading.busySeconds(),
                1 / picture.framesPerSecond,
                ProfilerEstimate.of(renderer.backend().prices().operations(reading.stats(), picture.setting.asBlend())),
                reading.watts());
    }

    private void hold(@Nullable ClockPair clocks) {
        DriverCall.within(ClockLock.DRIVER_TIMEOUT, () -> lock.hold(clocks));
        renderer.clockHold().setLocked(clocks != null);
    }

    /**
     * Returns a few of the hundreds of pairs that a card may offer, with both extremes, by falling memory and core
     * clock.
     */
    static List<ClockPair> spread(List<ClockPair> supported, int coreClocks, int memoryClocks) {
        return evenly(supported.stream().map(ClockPair::memoryMhz), memoryClocks)
                .flatMap(memory -> evenly(
                                supported.stream()
                                        .filter(clocks -> clocks.memoryMhz() == memory)
                                        .map(ClockPair::coreMhz),
                                coreClocks)
                        .map(core -> new ClockPair(core, memory)))
                .toList();
    }

    private static Stream<Integer> evenly(Stream<Integer> clocks, int most) {
        List<Integer> falling =
                clocks.distinct().sorted(Comparator.reverseOrder()).toList();
        return IntStream.range(0, most)
                .mapToObj(i -> falling.get(i * (falling.size() - 1) / (most - 1)))
                .distinct();
    }
}
