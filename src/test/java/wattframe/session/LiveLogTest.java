package wattframe.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.asset.Bakes;
import wattframe.asset.LoadedScene;
import wattframe.clocks.ClockController;
import wattframe.engine.ControlLoop;
import wattframe.engine.FrameListener;
import wattframe.engine.FramePacer;
import wattframe.engine.Presenter;
import wattframe.governor.Goal;
import wattframe.image.Size;
import wattframe.report.Results;
import wattframe.results.OutputFolder;
import wattframe.scene.Scene;
import wattframe.task.Progress;
import wattframe.testing.GlTest;
import wattframe.testing.Machine;
import wattframe.testing.Meshes;
import wattframe.testing.Scenes;

class LiveLogTest extends GlTest {
    @Test
    void aShortRunKeepsTheNameOfItsOwnSceneWhenAnotherIsLoadedButNeverDrawn(@TempDir Path folder) {
        Scene first = Scenes.of(Scenes.furnace(0.5f), Scenes.square(Scenes.WHITE, 1, 0, 0));
        Scenario scenario = new Scenario(loaded(first), first.path(), 1, 100, 1);
        Installation installation = new Installation(Meshes.BACKEND, Machine.root(), folder.resolve("home"));
        RenderDevice device = owner.own(
                RenderDevice.on(gl, installation, new DeviceOptions(null, "simulated", null, 1), Progress.SILENT));
        Session session = owner.own(new Session(
                device,
                scenario,
                new Session.Options(
                        new Size(32, 32), null, false, DisplayOptions.NONE, ClockController.NONE, Presenter.NONE)));
        OutputFolder out = OutputFolder.claim(folder.resolve("out"), Progress.SILENT);
        LiveLog log = new LiveLog(out, session, Bakes.KEEPING_NOTHING);
        NamedPolicy policy = session.policies().named(PolicyName.MIN);
        Goal goal = Goal.budget(session.space(), 100);
        try (ControlLoop loop = session.startLoop(
                policy.governor().apply(goal), new FramePacer(100, false), scenario.inputAt(0), FrameListener.NONE)) {
            loop.run(0.03, scenario::inputAt, frame -> log.add(policy, goal, frame, null));
        }

        session.open(loaded(Scenes.hall()), () -> {});
        log.finish(true, Progress.SILENT);
        out.close();

        assertThat(new Results(folder.resolve("out")).summary().scene())
                .isEqualTo(first.name())
                .isNotEqualTo(Scenes.hall().name());
    }

    private static LoadedScene loaded(Scene scene) {
        return new LoadedScene(scene, new Matrix4d(), List.of(), Map.of(), List.of());
    }
}
