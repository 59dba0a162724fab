package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.BeforeContainer;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Scene;
import wattframe.scene.ToneMap;
import wattframe.testing.Garbled;
import wattframe.testing.Machine;

class StoredScenesTest {
    @BeforeContainer
    static void placeWhatTheSceneNames() throws IOException {
        Fixtures.text(Machine.scratch("models/quad.gltf"), "");
        Fixtures.text(Machine.scratch("scene/path.json"), Files.readString(Machine.stored("path.json")));
    }

    @Test
    void theFirstFormatsSceneAndPathStillOpen() {
        Scene scene = Fixtures.load(Machine.stored("scene.json")).scene();
        assertThat(scene.lighting().exposure()).isEqualTo(1.5f);
        assertThat(scene.lighting().toneMap()).isEqualTo(ToneMap.ACES);
        assertThat(scene.lighting().lights()).hasSize(2);
        Fixtures.assertNear(scene.lighting().sun().towardSun(), 0, 0.6, 0.8);
        Fixtures.assertNear(scene.camera().eye(), 1.5, 1, 4);
        Fixtures.assertNear(scene.path().at(2).eye(), 3, 1.6, 3);
        assertThat(scene.path().at(0).verticalFovDegrees()).isEqualTo(50);
    }

    @Test
    void commentsAndTrailingCommasChangeNothing() throws IOException {
        String typed = "// The way in\n"
                + Files.readString(Machine.stored("path.json")).replace("0]}", "0], /* last */},");
        assertThat(CameraPathFile.read(Fixtures.text(Machine.scratch("typed-path.json"), typed)))
                .isEqualTo(CameraPathFile.read(Machine.stored("path.json")));
    }

    @Property(seed = "41", tries = 600)
    void aGarbledPathIsRefusedOrCanBeFlownAllTheWay(@ForAll long seed) throws IOException {
        Garbled.assertReadOrRefused(
                Machine.scratch("garbled-path.json"), Garbled.textOf(Machine.stored("path.json"), seed), file -> {
                    CameraPath path = CameraPathFile.read(file);
                    for (int step = 0; step <= 4; step++) {
                        assertUsable(path.at(path.seconds() * step / 4));
                    }
                });
    }

    @Property(seed = "42", tries = 600)
    void aGarbledSceneFileIsRefusedOrHoldsOnlyUsableNumbers(@ForAll long seed) throws IOException {

        Garbled.assertReadOrRefused(
                Machine.scratch("scene/garbled.json"), Garbled.textOf(Machine.stored("scene.json"), seed), file -> {
                    SceneFile scene = SceneFileReader.read(file);
                    assertThat((float) scene.scale()).isFinite().isGreaterThanOrEqualTo(Float.MIN_NORMAL);
                    assertThat(scene.exposure()).isFinite().isPositive();
                    assertUsable(scene.startCamera().orElseThrow());
                    assertThat(scene.lamps())
                            .allMatch(lamp -> lamp.intensity().isFinite() && Double.isFinite(lamp.reach()));
                    assertThat(scene.sun()
                                    .colour()
                                    .mul(scene.sun().intensity(), new Vector3f())
                                    .isFinite())
                            .isTrue();
                });
    }

    private static void assertUsable(Camera camera) {
        assertThat(camera.eye().isFinite() && camera.forward().isFinite())
                .as("%s", camera)
                .isTrue();
        assertThat(camera.verticalFovDegrees()).isStrictlyBetween(0.0, 180.0);
    }
}
