package wattframe.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import wattframe.asset.LoadedScene;
import wattframe.asset.SceneOptions;
import wattframe.clocks.ClockController;
import wattframe.display.QualityFloor;
import wattframe.display.Strategy;
import wattframe.engine.Refiner;
import wattframe.governor.Goal;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.foveation.Gaze;
import wattframe.scene.Scene;
import wattframe.session.Budget;
import wattframe.session.DeviceOptions;
import wattframe.session.DisplayOptions;
import wattframe.session.Installation;
import wattframe.session.PolicyName;
import wattframe.session.RenderDevice;
import wattframe.session.Scenario;
import wattframe.session.Session;
import wattframe.task.Progress;
import wattframe.testing.GlTest;
import wattframe.testing.Machine;
import wattframe.testing.Meshes;
import wattframe.testing.Scenes;

@Timeout(200)
class InteractiveRunTest extends GlTest {
    private static final Scene SCENE = Scenes.of(Scenes.furnace(0.5f), Scenes.square(Scenes.WHITE, 1, 0, 0));
    private static final FrameInput INPUT = FrameInput.of(SCENE.camera());
    private static final Installation INSTALLATION =
            new Installation(Meshes.BACKEND, Machine.root(), Machine.scratch("no-home"));

    @Test
    void aStillViewIsRefinedWithinTheBudgetAndItsEnergyIsThatOfTheBestFrames() {
        InteractiveRun run = start(DisplayOptions.NONE, 0.6);
        for (int frame = 0; frame < 30; frame++) {
            run.draw(INPUT, true, () -> {});
        }

        Refiner refiner = run.startRefining(INPUT);
        double joules = 0;
        double seconds = 0;
        while (!refiner.isOver()) {
            Refiner.Tick tick = refiner.tick(hasNewSample -> {});
            joules += (tick.watts() - run.session.policies().restingWatts()) * tick.seconds();
            seconds += tick.seconds();
        }
        assertThat(refiner.samples()).isEqualTo(Refiner.SAMPLES);
        assertThat(joules / seconds).isLessThan(run.controls.goal().budgetWatts());
        assertThat(joules).isCloseTo(Refiner.SAMPLES * run.wattsAtMax() / 30, withinPercentage(15));
    }

    @Test
    void framesGoOnWhileFoveationIsPlannedAndAPlanCanBeAbandoned() {
        InteractiveRun run = start(new DisplayOptions(null, Strategy.RENDERING, Gaze.CENTRE, QualityFloor.USUAL), 0.9);
        double wholeBudget = run.controls.goal().budgetWatts();
        SceneSource source = new SceneSource(INSTALLATION, "square", SceneOptions.NONE);
        SceneTasks tasks = owner.own(new SceneTasks(run, source));
        tasks.start(source);
        tasks.serve();
        tasks.start(source);

        int frames = 0;
        for (; tasks.isPlanning(); frames++) {
            run.draw(INPUT, false, () -> {});
            tasks.serve();
            tasks.applyFinished(() -> {});
        }
        assertThat(frames).isGreaterThan(1);
        assertThat(run.session.foveator().plan().isNone()).isFalse();
        assertThat(run.controls.goal().budgetWatts()).isLessThan(wholeBudget);
    }

    @Test
    void halfTheFrameRateHalvesWhatTheFramesDraw() {
        InteractiveRun run = start(DisplayOptions.NONE, 2);
        run.draw(INPUT, true, () -> {});
        double watts = run.wattsAtMax();
        run.controls.setFrameRate(15);
        run.draw(INPUT, true, () -> {});

        assertThat(run.session.scenario().framesPerSecond()).isEqualTo(15);
        assertThat(run.wattsAtMax()).isCloseTo(watts / 2, withinPercentage(5));
    }

    private InteractiveRun start(DisplayOptions display, double share) {
        RenderDevice device = owner.own(
                RenderDevice.on(gl, INSTALLATION, new DeviceOptions(null, "mobile", null, 1), Progress.SILENT));
        LoadedScene loaded = new LoadedScene(SCENE, new Matrix4d(), List.of(), Map.of(), List.of());
        Session session = owner.own(new Session(
                device,
                new Scenario(loaded, SCENE.path(), 1, 30, 1),
                new Session.Options(new Size(192, 108), null, false, display, ClockController.NONE, viewport -> {})));
        double idle = session.idleWatts();
        Goal goal = Goal.budget(session.space(), idle + share * (session.measureFullScaleWatts() - idle));
        return owner.own(new InteractiveRun(
                new InteractiveRun.Start(session, PolicyName.ADAPTIVE, goal, Budget.Form.SHARE, null), INPUT, 1));
    }
}
