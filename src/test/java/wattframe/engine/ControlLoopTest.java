package wattframe.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import wattframe.display.DisplayedFrames;
import wattframe.display.PanelModel;
import wattframe.frame.Blend;
import wattframe.frame.ErrorSample;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.frame.WattKind;
import wattframe.governor.Decision;
import wattframe.governor.Forecast;
import wattframe.governor.Goal;
import wattframe.governor.Governor;
import wattframe.governor.Policy;
import wattframe.governor.PowerModel;
import wattframe.governor.QualityModel;
import wattframe.governor.Reason;
import wattframe.governor.Transition;
import wattframe.image.Size;
import wattframe.meter.CpuTimeMeter;
import wattframe.meter.PowerMeter;
import wattframe.render.FrameInput;
import wattframe.render.mesh.effect.Effects;
import wattframe.scene.Material;
import wattframe.scene.Scene;
import wattframe.task.AwakeClock;
import wattframe.task.Progress;
import wattframe.testing.GlTest;
import wattframe.testing.Meshes;
import wattframe.testing.NotedProgress;
import wattframe.testing.Scenes;

class ControlLoopTest extends GlTest {
    private static final Scene SCENE = Scenes.of(
            Scenes.furnace(0.5f),
            Scenes.square(Material.named("dark").colour(0.1f, 0.1f, 0.1f).build(), 1.1f, 0, 0));

    private final List<String> notes = new CopyOnWriteArrayList<>();
    private @Nullable PanelModel panel;

    @Test
    void errorIsMeasuredAtTheStartAndThenEveryNinetyFrames() {
        List<ErrorSample> known = new CopyOnWriteArrayList<>();
        fly(250, (view, sample, errors) -> known.add(sample), (view, rate, watts, busy) -> Arrays.fill(watts, 99));

        int[] arrivals = IntStream.range(1, known.size())
                .filter(i -> known.get(i) != known.get(i - 1))
                .toArray();
        assertThat(arrivals).hasSize(2);
        assertThat(arrivals[1] - arrivals[0]).isBetween(89, 91);
        assertThat(known)
                .allMatch(sample -> sample.error() > 0 && sample.setting().equals(Effects.SPACE.cheapest()));
    }

    @Test
    void whenTheGovernorDiesTheUserIsToldAndFramesGoOnAtTheSafeSetting() {
        AtomicInteger calls = new AtomicInteger();
        List<FrameRecord> frames = fly(10, (view, sample, errors) -> {}, (view, rate, watts, busy) -> {
            if (calls.incrementAndGet() == 5) {
                throw new IllegalStateException("out of cheese");
            }
        });
        assertThat(frames.get(0).blend().nearest()).hasToString("max");
        assertThat(frames.get(4).blend().nearest()).hasToString("min");
        assertThat(notes).singleElement().asString().contains("governor stopped", "out of cheese");
    }

    @Test
    void whatTheDisplayDrawsIsNotSpentOnRendering() {
        QualityModel quality = (view, sample, errors) ->
                Effects.SPACE.settings().forEach(setting -> errors[setting.index()] = setting.isBest() ? 0 : 0.1f);
        PowerModel power = (view, rate, watts, busy) ->
                Effects.SPACE.settings().forEach(setting -> watts[setting.index()] = setting.isBest() ? 9.5f : 1);

        assertThat(fly(4, quality, power))
                .allMatch(frame -> frame.blend().nearest().isBest());
        panel = PanelModel.POWERGS;
        assertThat(fly(4, quality, power))
                .noneMatch(frame -> frame.blend().nearest().isBest())
                .allSatisfy(frame -> assertThat(frame.metered().displayWatts()).isBetween(0.5, 1.5));
    }

    @Test
    void readingsThatReachBackIntoARestAreKeptFromTheGovernor() {
        List<Double> heard = new CopyOnWriteArrayList<>();
        Policy listener = new Policy() {
            @Override
            public Decision decide(Forecast forecast, Goal goal, Blend drawn, double now) {
                return new Decision(goal.worst(), Reason.FIXED, 1, 0);
            }

            @Override
            public Transition newTransition(Setting start) {
                return Policy.powerNet().newTransition(start);
            }

            @Override
            public void observe(PowerReading reading) {
                heard.add(reading.watts());
            }
        };
        MeteredRenderer metered =
                owner.own(new MeteredRenderer(gl, Meshes.BACKEND, new Size(32, 32), new SlowSensor(), Progress.SILENT));
        metered.load(SCENE);
        FramePacer pacer = new FramePacer(0.1, false);
        Governor governor = new Governor(
                (view, rate, watts, busy) -> {},
                (view, sample, errors) -> {},
                listener,
                Goal.budget(Effects.SPACE, 10),
                0.1,
                0);
        ControlLoop loop = owner.own(new ControlLoop(
                metered, FrameListener.NONE, pacer, governor, FrameInput.of(SCENE.camera()), Progress.SILENT));
        for (int frame = 0; frame < 24; frame++) {
            if (frame == 8) {
                loop.noteInterruption();
            }
            loop.frame(pacer.awaitTick(), FrameInput.of(SCENE.camera()), () -> {});
        }
        assertThat(heard).contains(7.0, 13.0, 23.0).doesNotContain(8.0, 9.0, 10.0, 11.0);
    }

    @Test
    void aLoopThatFailsToStartLeavesNoThread() throws InterruptedException {
        MeteredRenderer metered = owner.own(
                new MeteredRenderer(gl, Meshes.BACKEND, new Size(32, 32), new CpuTimeMeter(), Progress.SILENT));
        AtomicReference<Thread> deciding = new AtomicReference<>();
        Policy broken = new Policy() {
            @Override
            public Decision decide(Forecast forecast, Goal goal, Blend drawn, double now) {
                deciding.set(Thread.currentThread());
                return new Decision(goal.worst(), Reason.FIXED, 1, 0);
            }

            @Override
            public Transition newTransition(Setting start) {
                throw new IllegalStateException("no transition");
            }
        };
        Governor governor = new Governor(
                (view, rate, watts, busy) -> {},
                (view, sample, errors) -> {},
                broken,
                Goal.budget(Effects.SPACE, 10),
                30,
                0);

        assertThatThrownBy(() -> new ControlLoop(
                        metered,
                        FrameListener.NONE,
                        new FramePacer(30, false),
                        governor,
                        FrameInput.of(SCENE.camera()),
                        Progress.SILENT))
                .hasMessage("no transition");

        deciding.get().join(10_000);
        assertThat(deciding.get().isAlive()).isFalse();
    }

    @Test
    void aSuspensionTakesNoTicksAndReadingsThatCoverItAreNotLogged() {
        AtomicLong suspendedNanos = new AtomicLong();
        FramePacer pacer = new FramePacer(100, true, new AwakeClock(() -> System.nanoTime() + suspendedNanos.get()));
        pacer.awaitTick();
        suspendedNanos.set(TimeUnit.HOURS.toNanos(1));
        assertThat(pacer.awaitTick()).isLessThan(1800);

        FramePacer slow = new FramePacer(0.1, false, new AwakeClock(suspendedNanos::get));
        MeteredRenderer metered =
                owner.own(new MeteredRenderer(gl, Meshes.BACKEND, new Size(32, 32), new SlowSensor(), Progress.SILENT));
        Governor governor = new Governor(
                (view, rate, watts, busy) -> {},
                (view, sample, errors) -> {},
                Policy.powerNet(),
                Goal.budget(Effects.SPACE, 10),
                0.1,
                0);
        FrameInput input = FrameInput.of(SCENE.camera());
        ControlLoop loop = owner.own(
                new ControlLoop(metered, FrameListener.NONE, slow, governor, input, new NotedProgress(notes)));
        List<Double> logged = new ArrayList<>();
        for (int frame = 0; frame < 16; frame++) {
            suspendedNanos.addAndGet(frame == 8 ? TimeUnit.SECONDS.toNanos(20) : 0);
            logged.add(loop.frame(slow.awaitTick(), input, () -> {}).metered().watts());
        }
        assertThat(logged).contains(7.0, 15.0).doesNotContain(8.0, 9.0, 10.0, 11.0);
        assertThat(notes).containsExactly("Wattframe was suspended for 20 s, which its figures leave out.");
    }

    /** Each reading covers four frames, and its watts are the number of the last. */
    private static final class SlowSensor implements PowerMeter {
        private int frames;

        @Override
        public String name() {
            return "slow";
        }

        @Override
        public WattKind kind() {
            return WattKind.SIMULATED;
        }

        @Override
        public String description() {
            return "a stand-in";
        }

        @Override
        public boolean needsRealTime() {
            return true;
        }

        @Override
        public PowerReading poll(double now) {
            return new PowerReading(now, frames++, 40, kind());
        }
    }

    private List<FrameRecord> fly(int frames, QualityModel quality, PowerModel power) {
        Progress progress = new NotedProgress(notes);
        MeteredRenderer metered =
                owner.own(new MeteredRenderer(gl, Meshes.BACKEND, new Size(32, 32), new CpuTimeMeter(), progress));
        metered.load(SCENE);
        FrameSource source = panel == null ? metered : owner.own(new DisplayedFrames(metered, panel));
        FramePacer pacer = new FramePacer(30, false);
        Governor governor = new Governor(power, quality, Policy.powerNet(), Goal.budget(Effects.SPACE, 10), 30, 0);
        ControlLoop loop = owner.own(
                new ControlLoop(source, FrameListener.NONE, pacer, governor, FrameInput.of(SCENE.camera()), progress));
        return Stream.generate(() -> loop.frame(pacer.awaitTick(), FrameInput.of(SCENE.camera()), () -> {}))
                .limit(frames)
                .toList();
    }
}
