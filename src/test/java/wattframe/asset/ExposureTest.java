package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.scene.Light;
import wattframe.scene.Lighting;
import wattframe.scene.Sun;

class ExposureTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(doubles = {54_000, 500, 1e-5})
    void lampsThatWouldLeaveTheViewWhiteOrBlackAreExposed(double candela) {
        LoadedScene loaded = Fixtures.load(litBy("point", candela));

        assertThat(whiteAtCentre(loaded.scene().lighting().lights().get(0))).isBetween(0.7, 0.9);
        assertThat(loaded.warnings()).extracting(Warning::code).containsExactly("exposed-lights");
    }

    @Test
    void soIsASunInLux() {
        Sun sun =
                Fixtures.load(litBy("directional", 100_000)).scene().lighting().sun();

        assertThat(sun.irradiance().y() / Math.PI).isCloseTo(0.8, within(0.01));
    }

    @Test
    void lampsThatCanBeSeenByAreLeftAlone() {
        LoadedScene loaded = Fixtures.load(litBy("point", 20));

        assertThat(loaded.scene().lighting().lights().get(0).intensity().y()).isEqualTo(20);
        assertThat(loaded.warnings()).isEmpty();
    }

    @Test
    void aSceneFilesExposureIsTheUsersOwnChoice() {
        litBy("point", 54_000);

        Lighting lighting = Fixtures.load(
                        Fixtures.text(folder.resolve("scene.json"), "{'model':'quad.gltf','exposure':0.001}"))
                .scene()
                .lighting();

        assertThat(lighting.lights().get(0).intensity().y()).isEqualTo(54_000);
        assertThat(lighting.exposure()).isEqualTo(0.001f);
    }

    private Path litBy(String type, double intensity) {
        return new QuadGltf()
                .attributes("'TEXCOORD_0':1")
                .with(
                        "extensions",
                        "{'KHR_lights_punctual':{'lights':[{'type':'" + type + "','intensity':" + intensity + "}]}}")
                .nodes("{'mesh':0}", "{'translation':[0.5,0.5,3],'extensions':{'KHR_lights_punctual':{'light':0}}}")
                .writeIn(folder);
    }

    private static double whiteAtCentre(Light light) {
        return light.intensity().y() * light.attenuationAt(new Vector3f(0.5f, 0.5f, 0)) / Math.PI;
    }
}
