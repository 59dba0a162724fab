package wattframe.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import wattframe.asset.LoadedScene;
import wattframe.clocks.ClockController;
import wattframe.engine.Presenter;
import wattframe.governor.Goal;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Scene;
import wattframe.scene.shape.Shapes;
import wattframe.session.Budget;
import wattframe.session.DeviceOptions;
import wattframe.session.DisplayOptions;
import wattframe.session.Installation;
import wattframe.session.PolicyName;
import wattframe.session.RenderDevice;
import wattframe.session.Scenario;
import wattframe.session.Session;
import wattframe.task.Progress;
import wattframe.task.UnavailableException;
import wattframe.testing.GlTest;
import wattframe.testing.Machine;
import wattframe.testing.Meshes;
import wattframe.testing.Pictures;
import wattframe.testing.Scenes;

class FailedLoadTest extends GlTest {
    private static final Scene FIRST = Scenes.of(
            Scenes.furnace(0.5f),
            Scenes.square(Material.named("red").colour(1, 0, 0).build(), 1, 0, 0));

    static Stream<Throwable> failures() {
        return Stream.of(new UnavailableException("the GPU is full"), new OutOfMemoryError("the heap is full"));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void theOldSceneIsDrawnAgainAndNothingOfTheNewOneStaysOnTheGpu(Throwable failure) {
        Installation installation = new Installation(Meshes.BACKEND, Machine.root(), Machine.scratch("no-home"));
        RenderDevice device = owner.own(
                RenderDevice.on(gl, installation, new DeviceOptions(null, "simulated", null, 1), Progress.SILENT));
        Session session = owner.own(new Session(
                device,
                new Scenario(loaded(FIRST), FIRST.path(), 1, 100, 1),
                new Session.Options(
                        new Size(32, 32), null, false, DisplayOptions.NONE, ClockController.NONE, Presenter.NONE)));
        FrameInput input = FrameInput.of(FIRST.camera());
        InteractiveRun run = owner.own(new InteractiveRun(
                new InteractiveRun.Start(
                        session, PolicyName.MAX, Goal.budget(session.space(), 100), Budget.Form.TOTAL, null),
                input,
                1));
        run.draw(input, true, () -> {});
        Image before = session.viewport().output().readImage();
        List<String> objects = gl.labelsOfLiveObjects();

        assertThatThrownBy(() -> run.open(loaded(failingLast(failure)), input)).isSameAs(failure);

        run.draw(input, true, () -> {});
        Pictures.assertClose("restored", before, session.viewport().output().readImage(), 0);
        assertThat(gl.labelsOfLiveObjects().stream()
                        .filter(label -> !label.contains(".frag"))
                        .toList())
                .containsExactlyInAnyOrderElementsOf(objects.stream()
                        .filter(label -> !label.contains(".frag"))
                        .toList());
    }

    /** A material's second mesh cannot be placed, so the upload fails with maps, buffers and a mesh already made. */
    private static Scene failingLast(Throwable failure) {
        Matrix4f unplaceable = new Matrix4f() {
            @Override
            public float getRowColumn(int row, int column) {
                if (failure instanceof Error error) {
                    throw error;
                }
                throw (RuntimeException) failure;
            }
        };
        return Scenes.of(
                Scenes.furnace(0.1f),
                Scenes.square(Scenes.WHITE, 1, 0, 0),
                new Instance(Shapes.sphere(1, 8), Scenes.WHITE, unplaceable));
    }

    private static LoadedScene loaded(Scene scene) {
        return new LoadedScene(scene, new Matrix4d(), List.of(), Map.of(), List.of());
    }
}
