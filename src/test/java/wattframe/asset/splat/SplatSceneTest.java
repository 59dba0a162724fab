package wattframe.asset.splat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wattframe.asset.Fixtures.assertNear;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.asset.Fixtures;
import wattframe.asset.Inventory;
import wattframe.asset.LoadedScene;
import wattframe.asset.SceneOptions;
import wattframe.asset.UpAxis;
import wattframe.asset.Warning;
import wattframe.scene.Environment;
import wattframe.scene.Lighting;
import wattframe.scene.Scene;
import wattframe.scene.ToneMap;
import wattframe.scene.splat.Splats;

class SplatSceneTest {
    private static final int COUNT = 2_000;

    @TempDir
    Path folder;

    @Test
    void splatsAreTurnedUprightUnlessTheUpAxisIsGiven() throws IOException {
        Path file = cube(i -> 1);
        assertNear(placed(Fixtures.load(file)), 1, -2, -3);
        assertNear(placed(Fixtures.load(file, new SceneOptions(null, null, UpAxis.Y, null))), 1, 2, 3);
        assertNear(placed(Fixtures.load(sceneFile("'scale':2"))), 2, -4, -6);
        assertNear(placed(Fixtures.load(sceneFile("'up':'z'"))), 1, 3, -2);
    }

    @Test
    void aCameraIsInTheFilesOwnCoordinatesAndStartsThePath() throws IOException {
        cube(i -> 1);
        Scene outside = Fixtures.load(sceneFile("'camera':{'eye':[0,-1,-5],'target':[0,0,0]}"))
                .scene();
        assertNear(outside.camera().eye(), 0, 1, 5);
        assertNear(outside.path().at(0).eye(), 0, 1, 5);
        assertThat(outside.path().at(30).eye().z()).isLessThan(-3);
        Scene among = Fixtures.load(sceneFile("'camera':{'eye':[0,0,-0.9],'target':[0,0,0]}"))
                .scene();
        assertThat(among.path().at(30).eye().z()).isBetween(0.6, 0.8);
    }

    @Test
    void straySplatsAndAFarShellChangeNeitherBoundsNorCamera() throws IOException {
        Scene clean = Fixtures.load(cube(i -> 1)).scene();
        assertThat(clean.bounds().distanceTo(new Vector3f(clean.camera().eye())))
                .isPositive();
        LoadedScene loaded = Fixtures.load(cube(i -> i % 100 == 1 ? 4 : i % 7 == 0 ? 5_000 : 1));
        assertThat(loaded.scene().bounds().diagonal())
                .isLessThan(1.5f * clean.bounds().diagonal());
        assertThat(loaded.scene().camera().eye().length())
                .isLessThan(1.4 * clean.camera().eye().length());
        assertThat(Inventory.of(loaded).splats()).isEqualTo(COUNT);
    }

    @Test
    void aCaptureWithSurroundingsIsSeenFromAmongThem() throws IOException {
        Scene scene = Fixtures.load(cube(i -> i % 5 < 3 ? 1 : Math.exp(4.0 * i / COUNT)))
                .scene();
        for (int time = 0; time < 60; time += 10) {
            assertThat(scene.path().at(time).eye().length()).isBetween(1.4, 2.5);
            assertThat(scene.path().at(time).target().length()).isCloseTo(0, within(0.2));
        }
        assertThat(scene.bounds().diagonal()).isGreaterThan(30);
    }

    @Test
    void theBackgroundIsBlackUnlessAPanoramaIsGivenAndNothingIsLit() throws IOException {
        Path file = cube(i -> 1);
        assertThat(Fixtures.load(file).scene().lighting().environment().background())
                .isEqualTo(Environment.Background.BLACK);
        SceneOptions options =
                new SceneOptions(Fixtures.panorama(folder.resolve("p.hdr")), null, null, ToneMap.ACES, 2);
        LoadedScene loaded = Fixtures.load(sceneFile("'sun':{},'lights':[{'position':[0,0,0]}]"), options);
        Lighting lighting = loaded.scene().lighting();
        assertThat(lighting.environment().background()).isEqualTo(Environment.Background.PANORAMA);
        assertThat(lighting)
                .extracting(Lighting::sun, Lighting::toneMap, Lighting::exposureStops)
                .containsExactly(null, ToneMap.ACES, 2.0);
        assertThat(lighting.lights()).isEmpty();
        assertThat(loaded.warnings()).containsExactly(Warning.lightsOnSplats());
    }

    private static Vector3d placed(LoadedScene loaded) {
        return loaded.scene().splats().toWorld().transformPosition(new Vector3d(1, 2, 3));
    }

    private Path sceneFile(String members) {
        return Fixtures.text(folder.resolve("s.json"), "{'model':'a.splat'," + members + "}");
    }

    /** Writes splats that fill a cube, each moved out from its centre by a factor. */
    private Path cube(IntToDoubleFunction factor) throws IOException {
        Splats splats = Sample.of(COUNT, 0);
        for (int i = 0; i < 3 * COUNT; i++) {
            splats.positions()[i] *= (float) factor.applyAsDouble(i / 3);
        }
        return Files.write(folder.resolve("a.splat"), SampleFiles.dotSplat(splats));
    }
}
