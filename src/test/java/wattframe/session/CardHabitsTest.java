package wattframe.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.asset.LoadedScene;
import wattframe.calibrate.Calibration;
import wattframe.calibrate.CalibrationFailure;
import wattframe.calibrate.Profile;
import wattframe.clocks.ClockSweep;
import wattframe.clocks.GridFile;
import wattframe.clocks.LockJournal;
import wattframe.engine.ControlLoop;
import wattframe.engine.FrameListener;
import wattframe.engine.FramePacer;
import wattframe.engine.Presenter;
import wattframe.frame.PowerReading;
import wattframe.frame.WattKind;
import wattframe.gl.Owner;
import wattframe.governor.Goal;
import wattframe.governor.Governor;
import wattframe.governor.PowerModel;
import wattframe.image.Size;
import wattframe.meter.DrawnFrame;
import wattframe.meter.FrameCost;
import wattframe.meter.PowerMeter;
import wattframe.meter.SimulatedGpu;
import wattframe.render.Backend;
import wattframe.render.FrameInput;
import wattframe.scene.Instance;
import wattframe.scene.Scene;
import wattframe.testing.GlTest;
import wattframe.testing.Machine;
import wattframe.testing.Meshes;
import wattframe.testing.NotedProgress;
import wattframe.testing.TinyBackend;
import wattframe.testing.Views;

/** First runs on a simulated GPU that makes measuring as hard as real ones do. */
class CardHabitsTest extends GlTest {
    private static final Calibration.Effort QUICK = new Calibration.Effort(1e6, 6, 6, 20);
    private static final Backend TINY = new TinyBackend();
    private static final int RATE = 30;
    private static final Scene SCENE = opaqueAndStill(Meshes.BACKEND.trainingScene(5));
    private static final DoubleUnaryOperator NO_LIMIT = SimulatedGpu.Habits.USUAL.limitWatts();

    private final NotedProgress progress = new NotedProgress(new ArrayList<>());

    @TempDir
    private Path home;

    @Test
    void idleAndFullScaleAreTheSameOnACardThatHoldsItsClocks() {
        Session prompt = session(holding(0));
        Session holding = session(holding(12));

        assertThat(holding.idleWatts()).isCloseTo(prompt.idleWatts(), withinPercentage(1));
        assertThat(holding.measureFullScaleWatts()).isCloseTo(prompt.measureFullScaleWatts(), withinPercentage(1));
        assertThat(progress.notes()).noneMatch(note -> note.contains("warning"));
    }

    @Test
    void theFullScaleIsReadAtManagedClocksAndGovernorsAreToldOfThem() {
        SimulatedGpu.Habits halfLoaded = new SimulatedGpu.Habits(0.1, 0, 0.04, NO_LIMIT);
        Session plain = session(halfLoaded);
        Session managed = session(halfLoaded, true);

        assertThat(managed.measureFullScaleWatts()).isLessThan(0.95 * plain.measureFullScaleWatts());
        assertThat(managed.renderer().meter().clockShare()).isNotNaN();

        float[] told = new float[managed.space().size()];
        PowerModel flat = (view, rate, watts, busy) -> {
            Arrays.fill(watts, 1);
            Arrays.fill(busy, 0.35f);
        };
        managed.policies().asDrawn().apply(flat).predict(Views.random(new Random(1)), RATE, told, told.clone());
        assertThat(told[managed.space().best().index()]).isLessThan(0.9f);
    }

    @Test
    void anIdleThatWasReadUnderHeldClocksIsDoubtedAndCorrectedOnceTheyFall() {
        double trueIdle = session(holding(0)).idleWatts();
        Session session = session(holding(23));
        assertThat(session.idleWatts()).isGreaterThan(1.5 * trueIdle);
        assertThat(progress.notes()).anyMatch(note -> note.contains("kept its clocks up"));

        Governor governor = session.policies()
                .named(PolicyName.ADAPTIVE)
                .governor()
                .apply(Goal.budget(session.space(), trueIdle + 4));
        try (ControlLoop loop = session.startLoop(
                governor, new FramePacer(RATE, false), FrameInput.of(SCENE.camera()), FrameListener.NONE)) {
            loop.run(26, time -> FrameInput.of(SCENE.camera()), frame -> {});
        }

        assertThat(session.followIdle(governor)).isPositive();
        assertThat(session.idleWatts()).isCloseTo(trueIdle, withinPercentage(15));
    }

    @Test
    void aSceneThatBarelyLeavesIdleIsSaidToBeWithinTheNoise() {
        session(new SimulatedGpu.Habits(0.1, 3, 100, NO_LIMIT));

        assertThat(progress.notes())
                .anyMatch(note -> note.contains("within the meter's noise") && note.contains("--size"));
    }

    @Test
    void calibrationReadsEveryIdleWithTheClocksDownAndOutlivesAMovingLimit() {
        DoubleUnaryOperator moving = seconds -> 160 + seconds % 25;
        RenderDevice prompt =
                device(TINY, new SimulatedGpu(TINY.prices(), 1, new SimulatedGpu.Habits(0.1, 0, 1, moving)));
        RenderDevice boosting =
                device(TINY, new SimulatedGpu(TINY.prices(), 1, new SimulatedGpu.Habits(0.1, 12, 1, moving)));
        Profile.Card expected = prompt.calibrate(QUICK).card();
        Profile.Card card = boosting.calibrate(QUICK).card();

        assertThat(card.idleW()).isCloseTo(expected.idleW(), withinPercentage(1));
        assertThat(card.validationMape()).isCloseTo(expected.validationMape(), within(0.02));
        assertThat(boosting.renderer().meter().conditions())
                .isNotEqualTo(card.device().conditions());
        assertThat(boosting.findProfile()).isNotNull();
    }

    @Test
    void aCalibrationBesideAnotherProgramIsRefusedAndKeptAside() {
        double[] otherWatts = new Random(1).doubles(100, 0, 60).toArray();
        RenderDevice busy = device(TINY, new Disturbed(() -> "", picture -> otherWatts[picture]));

        assertThatThrownBy(() -> busy.calibrate(QUICK))
                .isInstanceOf(CalibrationFailure.class)
                .hasMessageContainingAll("set aside", "close other programs");
        assertThat(busy.findProfile()).isNull();
        assertThat(home.resolve("profiles")).isDirectoryContaining("glob:**.refused");
    }

    @Test
    void calibrationWaitsOutClocksThatTheMeterDoesNotTellOf() {
        RenderDevice telling = device(TINY, new SimulatedGpu(TINY.prices(), 1));
        RenderDevice silent = device(TINY, new Disturbed(() -> "", picture -> 0));

        assertThat(silent.calibrate(QUICK).card().validationMape())
                .isCloseTo(telling.calibrate(QUICK).card().validationMape(), within(0.02));
    }

    @Test
    void aCalibrationIsJudgedByTheNoiseOfItsOwnReadings() {
        Random random = new Random(1);
        RenderDevice quiet = device(TINY, new Disturbed(() -> "", picture -> 0));
        RenderDevice noisyAtFirst =
                device(TINY, new Disturbed(() -> "", picture -> picture == 0 ? 200 * random.nextDouble() : 0));

        assertThat(noisyAtFirst.calibrate(QUICK).card().validationMape())
                .isCloseTo(quiet.calibrate(QUICK).card().validationMape(), within(0.02));
    }

    @Test
    void aCalibrationEndsWhenTheChargerIsPulled() {
        AtomicInteger asked = new AtomicInteger();
        RenderDevice unplugged =
                device(TINY, new Disturbed(() -> asked.incrementAndGet() < 3 ? "mains" : "battery", picture -> 0));

        assertThatThrownBy(() -> unplugged.calibrate(QUICK))
                .isInstanceOf(CalibrationFailure.class)
                .hasMessageContaining("changed to battery");
    }

    @Test
    void aSweepReadsTheDriversWattsWithTheClocksDown() throws IOException {
        double[] expected = driversWatts(0);

        assertThat(expected).hasSize(6);
        assertThat(driversWatts(12)).containsExactly(expected, within(2.0));
    }

    private double[] driversWatts(double holdSeconds) throws IOException {
        SimulatedGpu.Habits habits = new SimulatedGpu.Habits(0.1, holdSeconds, 1, NO_LIMIT);
        RenderDevice device = device(TINY, new SimulatedGpu(TINY.prices(), 1, habits));
        Path file = home.resolve("grid.csv");
        GridFile.write(
                file, ClockSweep.run(device.renderer(), new LockJournal(home, driver -> List.of()), 2, 1, progress));
        List<List<String>> rows = Files.readAllLines(file).stream()
                .map(line -> List.of(line.split(",")))
                .toList();
        int watts = rows.get(0).indexOf("power/W");
        return rows.stream()
                .filter(row -> row.contains("driver"))
                .mapToDouble(row -> Double.parseDouble(row.get(watts)))
                .toArray();
    }

    /** Only a scene that draws less than held clocks do can show that idle was read too high. */
    private static Scene opaqueAndStill(Scene scene) {
        List<Instance> instances = scene.instances().stream()
                .filter(instance ->
                        instance.motion() == null && !instance.material().isBlended())
                .toList();
        return new Scene(scene.name(), instances, scene.lighting(), scene.camera(), scene.path());
    }

    private static SimulatedGpu.Habits holding(double seconds) {
        return new SimulatedGpu.Habits(0.1, seconds, 0.1, NO_LIMIT);
    }

    private RenderDevice device(Backend backend, PowerMeter meter) {
        return owner.own(new RenderDevice(
                new Installation(backend, Machine.root(), home), gl, () -> meter, 1, new Owner(), progress));
    }

    private Session session(SimulatedGpu.Habits habits) {
        return session(habits, false);
    }

    /** The session starts straight after work at full speed. */
    private Session session(SimulatedGpu.Habits habits, boolean managesClocks) {
        RenderDevice device = device(Meshes.BACKEND, new SimulatedGpu(Meshes.PRICES, 1, habits));
        device.renderer()
                .time(FrameInput.of(SCENE.camera()), device.renderer().space().best());
        return owner.own(new Session(
                device,
                new Scenario(
                        new LoadedScene(SCENE, new Matrix4d(), List.of(), Map.of(), List.of()),
                        SCENE.path(),
                        2,
                        RATE,
                        1),
                new Session.Options(
                        new Size(96, 54),
                        null,
                        false,
                        DisplayOptions.NONE,
                        device.openClocks(RATE, managesClocks),
                        Presenter.NONE)));
    }

    /** The simulated GPU with its clocks hidden, beside a load that depends on how many pictures have been read. */
    private static final class Disturbed implements PowerMeter {
        private final PowerMeter gpu = new SimulatedGpu(TINY.prices(), 1);
        private final Supplier<String> supply;
        private final IntToDoubleFunction otherLoad;
        private int picture;
        private double lastTime;

        Disturbed(Supplier<String> supply, IntToDoubleFunction otherLoad) {
            this.supply = supply;
            this.otherLoad = otherLoad;
        }

        @Override
        public String name() {
            return gpu.name();
        }

        @Override
        public WattKind kind() {
            return gpu.kind();
        }

        @Override
        public String description() {
            return gpu.description();
        }

        @Override
        public boolean needsRealTime() {
            return false;
        }

        @Override
        public String conditions() {
            return supply.get();
        }

        @Override
        public FrameCost account(DrawnFrame frame) {
            return gpu.account(frame);
        }

        @Override
        public PowerReading poll(double now) {
            picture += now < lastTime ? 1 : 0;
            lastTime = now;
            PowerReading own = gpu.poll(now);
            return own == null
                    ? null
                    : new PowerReading(
                            own.time(),
                            own.watts() + otherLoad.applyAsDouble(picture),
                            own.windowSeconds(),
                            own.kind());
        }
    }
}
