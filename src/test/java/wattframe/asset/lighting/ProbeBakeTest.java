package wattframe.asset.lighting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.asset.view.Blocks;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.ProbeGrid;
import wattframe.scene.Scene;
import wattframe.task.Progress;
import wattframe.testing.Scenes;

class ProbeBakeTest {
    private static final int PROBES = 1500;
    private static final Material GREY =
            Material.named("grey").colour(0.5f, 0.5f, 0.5f).doubleSided(true).build();
    private static final Material PANEL =
            Material.named("panel").colour(0, 0, 0).emissive(4, 4, 4).build();
    private static final Camera INSIDE = new Camera(new Vector3d(0, 1.5, 3.5), new Vector3d(0, 1.5, 0), 60);

    @Test
    void aRoomThatGlowsAllOverSettlesAtTheSumOfItsBounces() {
        Material glowing = Material.named("glowing")
                .colour(0.5f, 0.5f, 0.5f)
                .emissive(0.3f, 0.3f, 0.3f)
                .build();

        ProbeGrid grid = baked(room(glowing), 0);

        // That is 0.3 / (1 - 0.5), which is a level that the eye leaves as it is.
        assertThat(greenAt(grid, 0, 1.5f, 0)).isCloseTo(0.6f, withinPercentage(3));
        assertThat(greenAt(grid, 1.9f, 0.1f, -3.9f)).isCloseTo(0.6f, withinPercentage(5));
    }

    @Test
    void aPanelLightsWhatIsNearItAndNotWhatIsUnderATable() {
        ProbeGrid grid =
                baked(room(GREY).box(-1.5, 1.5, 0.7, 0.8, -3.5, -0.5).of(PANEL).box(-1, 1, 2.9, 3, -3, -1), 0);

        assertThat(greenAt(grid, 0, 1.5f, -2))
                .isGreaterThan(2 * greenAt(grid, 0, 1.5f, 3))
                .isGreaterThan(3 * greenAt(grid, 0, 0.3f, -2));
    }

    @Test
    void aRedWallTintsTheLightBesideIt() {
        Material red = Material.named("red").colour(0.8f, 0.05f, 0.05f).build();
        ProbeGrid grid =
                baked(room(GREY).of(red).box(-2, -1.95, 0, 3, -4, 4).of(PANEL).box(-0.5, 0.5, 2.9, 3, -3, 3), 0);

        Vector3f near = grid.colourAt(new Vector3f(-1.7f, 1, 0));
        Vector3f far = grid.colourAt(new Vector3f(1.7f, 1, 0));
        assertThat(near.x / near.y).isGreaterThan(1.2f * far.x / far.y);
    }

    @Test
    void daylightDoesNotLeakThroughAThinWall() {
        // The slab widens the scene, so that there are probes outside the walls.
        ProbeGrid grid = baked(room(GREY).box(-4, 4, -0.1, -0.05, -5, 5), 50);

        // This is behind the wall, but a corner inside still blends it in.
        assertThat(greenAt(grid, 2 + 0.5f * grid.cellSize(), 1.5f, 0)).isLessThan(1);
        assertThat(greenAt(grid, 3.8f, 1.5f, 0)).isGreaterThan(1);
    }

    @Test
    void aRoomWithNoLightAtAllCanStillBeSeenAndHasDarkerCorners() {
        ProbeGrid grid = baked(room(GREY), 0);

        assertThat(greenAt(grid, 0, 1.5f, 0)).isCloseTo(AmbientLevel.DIMMEST, withinPercentage(10));
        assertThat(greenAt(grid, 1.9f, 0.1f, -3.9f)).isLessThan(0.7f * AmbientLevel.DIMMEST);
    }

    @Test
    void panelsCountAsARoomsLightAndAScreenDoesNot() {
        List<Instance> lit = room(GREY).of(PANEL).box(-1, 1, 2.9, 3, -3, -1).instances();
        List<Instance> dark = room(GREY).of(PANEL).box(0, 0.2, 1, 1.1, 0, 0.01).instances();

        assertThat(new Emitters(lit).light(Instance.boundsOf(lit))).isTrue();
        assertThat(new Emitters(dark).light(Instance.boundsOf(dark))).isFalse();
    }

    @Test
    void aBakeIsKeptForTheSameSceneAloneAndMadeAgainIfDamaged(@TempDir Path folder) throws IOException {
        BounceStore store = new BounceStore(folder);
        // So thin a room has few probes.
        Blocks slit = new Blocks().of(GREY).shell(-0.1, 0.1, 1.4, 1.6, -4, 4);
        Scene scene = scene(slit, 0);
        ProbeGrid baked = store.bake(scene, Progress.SILENT);

        assertThat(store.withKeptLight(scene(slit, 0)).lighting().environment().bounce())
                .usingRecursiveComparison()
                .isEqualTo(baked);
        assertThat(BounceStore.awaitsBake(store.withKeptLight(scene(slit, 1)))).isTrue();
        assertThat(BounceStore.awaitsBake(
                        store.withKeptLight(scene(slit.of(PANEL).box(0, 0.1, 1.4, 1.5, 0, 1), 0))))
                .isTrue();
        Path file = folder.toFile().listFiles()[0].toPath();
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 2]++;
        Files.write(file, bytes);
        assertThat(BounceStore.awaitsBake(store.withKeptLight(scene))).isTrue();
    }

    private static Blocks room(Material walls) {
        return new Blocks().of(walls).shell(-2, 2, 0, 3, -4, 4);
    }

    private static Scene scene(Blocks room, float sky) {
        return new Scene("room", room.instances(), Scenes.furnace(sky), INSIDE, CameraPath.still(INSIDE))
                .withBounce(BounceStore.UNBAKED);
    }

    private static ProbeGrid baked(Blocks room, float sky) {
        return ProbeBake.of(scene(room, sky), PROBES, Progress.SILENT);
    }

    private static float greenAt(ProbeGrid grid, float x, float y, float z) {
        return grid.colourAt(new Vector3f(x, y, z)).y;
    }
}
