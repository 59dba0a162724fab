package wattframe.clocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.engine.MeteredFrame;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.meter.DrawnFrame;
import wattframe.meter.ExtraWork;
import wattframe.meter.FrameCost;
import wattframe.meter.PowerMeter;
import wattframe.meter.Sensors;
import wattframe.meter.SimulatedGpu;
import wattframe.meter.nvml.NvmlStandIn;
import wattframe.meter.sensor.ClockPair;
import wattframe.meter.sensor.Gpu;
import wattframe.meter.sensor.PciAddress;
import wattframe.meter.sensor.Vendor;
import wattframe.render.mesh.effect.Effects;
import wattframe.testing.Machine;
import wattframe.testing.Meshes;
import wattframe.testing.NotedProgress;
import wattframe.testing.Views;

class ClockControllerTest {
    private static final Blend BEST = Effects.SPACE.best().asBlend();
    private static final Blend CHEAPEST = Effects.SPACE.cheapest().asBlend();

    private final NotedProgress progress = new NotedProgress(new ArrayList<>());
    private final FrameStats view = plausibleView();

    @TempDir
    private Path folder;

    private record Card(PowerMeter meter, ClockController clocks, double interval) implements AutoCloseable {
        MeteredFrame draw(DrawnFrame frame) {
            clocks.beforeFrame(frame.blend());
            FrameCost cost = meter.account(frame);
            MeteredFrame metered = new MeteredFrame(frame, cost, meter.poll(frame.time()), Double.NaN, Double.NaN);
            clocks.afterFrame(metered);
            return metered;
        }

        @Override
        public void close() {
            clocks.close();
            meter.close();
        }
    }

    private record Flown(double meanWatts, int lateFrames) {}

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.3, 0.45})
    void managingSavesAboutWhatAdvisingPredicts(double load) {
        try (Card plain = simulated(load, false);
                Card managed = simulated(load, true)) {
            Flown driver = fly(plain, frame -> BEST);
            assertThat(driver)
                    .isEqualTo(fly(
                            new Card(new SimulatedGpu(Meshes.PRICES, 1), ClockController.NONE, interval(load)),
                            frame -> BEST));
            double saving = 100 * (1 - fly(managed, frame -> BEST).meanWatts / driver.meanWatts);
            assertThat(plain.clocks.line()).matches("Clocks \\d+/\\d+ MHz advised, to save \\d+% \\(simulated\\)");
            assertThat(saving)
                    .isGreaterThan(5)
                    .isCloseTo(Double.parseDouble(plain.clocks.line().replaceAll(".* (\\d+)%.*", "$1")), within(5.0));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.3, 0.6, 0.85})
    void noFrameIsLateWhenTheSettingLeaps(double load) {
        try (Card managed = simulated(load, true)) {
            // The slower leaps leave time for the clocks to be reviewed and lowered between them.
            for (int held : new int[] {70, (int) (1.2 / managed.interval)}) {
                assertThat(fly(managed, frame -> frame / held % 2 == 0 ? CHEAPEST : BEST).lateFrames)
                        .isZero();
            }
            assertThat(managed.clocks.takeSummary()).get().asString().startsWith("Clocks were set");
        }
    }

    @Test
    void framesThatComeSeldomAreLeftToTheDriver() {
        try (Card managed = open(new SimulatedGpu(Meshes.PRICES, 1), 1 / 60.0, true)) {
            for (int second = 1; second <= 100; second++) {
                managed.draw(new DrawnFrame(second, 1, BEST, view, new FrameCost(0, 0), ExtraWork.NONE));
            }
            assertThat(managed.clocks.takeSummary()).hasValue("Clocks were best left to the driver.");
        }
    }

    @Test
    void framesThatComeSeldomAndUnevenlyAreNotSpentOnProbes() {
        SimulatedGpu gpu = new SimulatedGpu(Meshes.PRICES, 1);
        int lockedFrames = 0;
        try (Card managed = open(gpu, interval(0.3), true)) {
            double time = 0;
            for (int frame = 0; frame < 500; frame++) {
                double seconds = frame / 7 % 2 == 0 ? 0.5 : 1;
                time += seconds;
                managed.draw(new DrawnFrame(time, seconds, BEST, view, new FrameCost(0, 0), ExtraWork.NONE));
                lockedFrames += Double.isNaN(gpu.clockShare()) ? 1 : 0;
            }
        }
        assertThat(lockedFrames).isLessThan(50);
    }

    @Test
    void aPauseHandsTheClocksBackAndTheSummaryOutlastsIt() {
        SimulatedGpu gpu = new SimulatedGpu(Meshes.PRICES, 1);
        try (Card managed = open(gpu, interval(0.2), true)) {
            fly(managed, frame -> BEST);
            ClockPair locked = gpu.openClocks().current();
            assertThat(managed.clocks.line()).contains(locked + " set");
            managed.clocks.interrupted();
            assertThat(gpu.openClocks().current()).isNotEqualTo(locked);
            assertThat(managed.clocks.takeSummary()).get().asString().contains(locked.toString());
            assertThat(managed.clocks.takeSummary()).isEmpty();
        }
        assertThat(store().locks().anyNoted()).isFalse();
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource({"true, 0, set", "true, 4, advised", "false, 0, advised"})
    void anNvidiaCardIsLockedOnlyIfThatIsAskedForAndAllowed(boolean manage, int lockStatus, String verb)
            throws Exception {
        NvmlStandIn nvml = NvmlStandIn.compile(folder);
        nvml.set("core_lock_status", lockStatus);
        Gpu gpu = new Gpu("B", Vendor.NVIDIA, null, PciAddress.parse("0000:c1:00.0"));
        try (Card meter = open(store().sensors().open(Sensors.NVML, gpu), 1 / 60.0, manage)) {
            assertThat(meter.clocks.isManaging()).isEqualTo(verb.equals("set"));

            for (int frame = 0;
                    !meter.clocks.line().contains("MHz")
                            || (verb.equals("set") && nvml.locks().size() < 2);
                    frame++) {
                assertThat(frame).isLessThan(5000);
                meter.draw(new DrawnFrame(0, 1 / 60.0, BEST, view, new FrameCost(0.003, 0.003), ExtraWork.NONE));
                Thread.sleep(1);
            }
            assertThat(meter.clocks.line()).contains(verb, verb.equals("set") ? "(estimated)" : "(simulated)");
            assertThat(nvml.locks()).hasSize(verb.equals("set") ? 2 : 0);
        }
        assertThat(nvml.locks()).isEmpty();
        assertThat(progress.notes())
                .filteredOn(note -> note.contains("borrowed"))
                .hasSize(verb.equals("set") ? 0 : 1);
        assertThat(progress.notes())
                .filteredOn(note -> note.contains("only advised, not set: no permission"))
                .hasSize(lockStatus == 0 ? 0 : 1);
    }

    @Test
    void aCorruptProfileIsNamedAndTheShippedOneServes() throws IOException {
        Files.writeString(folder.resolve("simulated.json"), "{\"format\": 1, \"top\"");
        try (Card meter = simulated(0.2, false)) {
            fly(meter, frame -> BEST);
            assertThat(meter.clocks.line()).contains("advised");
        }
        assertThat(progress.notes()).singleElement().asString().contains("simulated.json", "clocks sweep");
    }

    private static FrameStats plausibleView() {
        Map<String, Double> counts = Map.of(
                "frames",
                1.0,
                "draws",
                200.0,
                "vertices",
                2e5,
                "output_pixels",
                2e5,
                "surface_fragments",
                3e5,
                "texture_taps",
                6e5,
                "shaded_pixels",
                2e5,
                "metal_pixels",
                1e4,
                "glossy_pixels",
                3e4);
        return new FrameStats(
                Views.random(new Random(1)).effects(),
                Effects.SPACE.counters().stream()
                        .mapToDouble(counter -> counts.getOrDefault(counter.name(), 0.0))
                        .toArray());
    }

    private ClockStore store() {
        return new ClockStore(folder, Machine.root().resolve("models/clocks.json"), LockHolder.sensors(folder));
    }

    private Card open(PowerMeter meter, double interval, boolean manage) {
        return new Card(
                meter,
                ClockController.open(meter, "a card", Meshes.PRICES, 1 / interval, store(), manage, progress),
                interval);
    }

    private Card simulated(double load, boolean manage) {
        return open(new SimulatedGpu(Meshes.PRICES, 1), interval(load), manage);
    }

    /** Returns the frame interval at which the best setting has this load at the top clocks. */
    private double interval(double load) {
        return new SimulatedGpu(Meshes.PRICES, 1)
                        .account(new DrawnFrame(0, 1e-9, BEST, view, new FrameCost(0, 0), ExtraWork.NONE))
                        .busySeconds()
                / load;
    }

    private Flown fly(Card card, IntFunction<Blend> blends) {
        DoubleSummaryStatistics watts = new DoubleSummaryStatistics();
        int late = 0;
        for (int frame = 0; frame * card.interval < 20; frame++) {
            double end = (frame + 1) * card.interval;
            MeteredFrame drawn = card.draw(
                    new DrawnFrame(end, card.interval, blends.apply(frame), view, new FrameCost(0, 0), ExtraWork.NONE));
            late += drawn.cost().busySeconds() > card.interval ? 1 : 0;
            Optional.ofNullable(drawn.reading()).ifPresent(reading -> watts.accept(reading.watts()));
        }
        return new Flown(watts.getAverage(), late);
    }
}
