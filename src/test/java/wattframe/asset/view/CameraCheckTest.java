package wattframe.asset.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static wattframe.asset.Fixtures.assertNear;
import static wattframe.asset.Fixtures.load;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import wattframe.asset.Fixtures;
import wattframe.asset.LoadedScene;
import wattframe.asset.QuadGltf;
import wattframe.asset.Warning;
import wattframe.scene.Camera;
import wattframe.scene.Material;
import wattframe.scene.shape.Shapes;

class CameraCheckTest {
    private static final String NOTHING = "next to nothing";
    private static final String BLOCKED = "blocked";
    private static final Material GLASS =
            Material.named("glass").alpha(Material.Alpha.BLEND).opacity(0.2f).build();

    @TempDir
    Path folder;

    static Stream<Arguments> uselessCameras() {
        Material doubleSided = Material.named("cube").doubleSided(true).build();
        return Stream.of(
                arguments("far away", cube(), facingBack(0, 0, 60), NOTHING),
                arguments("looking away", cube(), facingBack(0, 0, -5), NOTHING),
                arguments("looking away from a thin pole", pole(), facingBack(0, 0, -2), NOTHING),
                arguments(
                        "behind a one-sided sheet",
                        new Blocks().add(Blocks.insideOut(Shapes.quad(2, 2)), 0, 0, 0),
                        facingBack(0, 0, 3),
                        NOTHING),
                arguments("inside a solid", cube(), facingBack(0, 0, 0), NOTHING),
                arguments(
                        "inside one part and close to another",
                        cube().add(Shapes.sphere(0.1f, 12), 0, 0, -0.3f),
                        facingBack(0, 0, 0),
                        NOTHING),
                arguments(
                        "inside a double-sided solid",
                        new Blocks().of(doubleSided).box(-1, 1, -1, 1, -1, 1),
                        facingBack(0, 0, 0),
                        BLOCKED),
                arguments("against a wall", Buildings.closedRoom(), facingBack(0, 1.5, -3.9), BLOCKED));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("uselessCameras")
    void aUselessCameraGivesWayToOursWithAWarning(String name, Blocks model, Camera camera, String reason) {
        FirstView view = model.view(camera);

        assertThat(view.camera()).isEqualTo(model.view().camera());
        assertThat(view.warnings())
                .singleElement()
                .extracting(Warning::line)
                .asString()
                .contains("[ignored-camera]", reason);
    }

    static Stream<Arguments> soundCameras() {
        Camera inRoom = facingBack(0, 1.5, 3);
        return Stream.of(
                arguments("some way off", cube(), facingBack(0, 0, 10), Vantage.OUTSIDE_OBJECT),
                arguments(
                        "filled by a picture",
                        new Blocks().add(Shapes.quad(2, 1.2f), 0, 0, 0),
                        facingBack(0, 0, 0.9),
                        Vantage.OUTSIDE_OBJECT),
                arguments("before a thin pole", pole(), facingBack(0, 0, 2), Vantage.OUTSIDE_OBJECT),
                arguments("in a room", Buildings.closedRoom(), inRoom, Vantage.INSIDE_BUILDING),
                arguments(
                        "behind a room's culled wall",
                        Buildings.closedRoom(),
                        facingBack(0, 1.5, 4.1),
                        Vantage.INSIDE_BUILDING),
                arguments(
                        "behind glass",
                        Buildings.closedRoom().of(GLASS).add(Shapes.quad(2, 2), 0, 1.5f, 2.9f),
                        inRoom,
                        Vantage.INSIDE_BUILDING),
                arguments(
                        "in a room on a vast plain",
                        Buildings.closedRoom().box(-500, 500, -2, -1, -500, 500),
                        inRoom,
                        Vantage.INSIDE_BUILDING),
                arguments("in a courtyard", Buildings.cloister(), facingBack(3, 1.6, 5), Vantage.INSIDE_BUILDING),
                arguments(
                        "on a plain",
                        cube().box(-50, 50, -2, -1, -50, 50),
                        facingBack(0, 0.6, 6),
                        Vantage.ON_OPEN_GROUND));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("soundCameras")
    void aSoundCameraIsKeptAndItsVantageIsKnown(String name, Blocks model, Camera camera, Vantage vantage) {
        FirstView view = model.view(camera);

        assertThat(view.warnings()).isEmpty();
        assertThat(view.camera()).isEqualTo(camera);
        assertThat(view.vantage()).isEqualTo(vantage);
    }

    @Test
    void theModelsNextCameraIsTriedButASceneFilesIsAlwaysObeyed() {
        String lens = "{'type':'perspective','perspective':{'yfov':0.8,'znear':0.1}}";
        Path model = new QuadGltf()
                .with("cameras", "[" + lens + "," + lens + "]")
                .nodes("{'mesh':0}", "{'camera':0,'translation':[0,0,-3]}", "{'camera':1,'translation':[0,0,3]}")
                .writeIn(folder);
        LoadedScene bare = load(model);
        LoadedScene described = load(Fixtures.text(
                folder.resolve("scene.json"), "{'model':'quad.gltf','camera':{'eye':[0,0,9],'target':[0,0,10]}}"));

        assertNear(bare.scene().camera().eye(), 0, 0, 3);
        assertThat(bare.warnings())
                .singleElement()
                .extracting(Warning::message)
                .asString()
                .contains("camera 1");
        assertNear(described.scene().camera().eye(), 0, 0, 9);
        assertThat(described.warnings()).isEmpty();
    }

    private static Blocks pole() {
        return new Blocks().box(-0.005, 0.005, -1, 1, -0.005, 0.005);
    }

    private static Blocks cube() {
        return new Blocks().box(-1, 1, -1, 1, -1, 1);
    }

    /** Returns a camera that looks along -Z. */
    private static Camera facingBack(double x, double y, double z) {
        return new Camera(new Vector3d(x, y, z), new Vector3d(x, y, z - 1), 60);
    }
}
