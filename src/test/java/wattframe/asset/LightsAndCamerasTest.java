package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wattframe.asset.Fixtures.assertNear;
import static wattframe.asset.Fixtures.load;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.scene.Camera;
import wattframe.scene.Environment;
import wattframe.scene.Light;
import wattframe.scene.Lighting;
import wattframe.scene.Scene;
import wattframe.scene.Sky;
import wattframe.scene.Studio;
import wattframe.scene.Sun;

class LightsAndCamerasTest {
    private static final String LIGHT_0 = "'extensions':{'KHR_lights_punctual':{'light':0}}";
    private static final String FACING_DOWN = "'rotation':[-0.7071068,0,0,0.7071068]";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", ",'aspectRatio':2", ",'aspectRatio':0.5"})
    void theFirstPerspectiveCameraKeepsItsVerticalAngle(String aspect) {
        Camera camera = load(new QuadGltf()
                        .with(
                                "cameras",
                                "[{'type':'orthographic','orthographic':{'xmag':1,'ymag':1,'znear':1,'zfar':9}},"
                                        + "{'type':'perspective','perspective':{'yfov':0.8,'znear':0.1" + aspect
                                        + "}}]")
                        .nodes(
                                "{'mesh':0,'name':'twin','translation':[0,1,2],'rotation':[0,0.7071068,0,0.7071068]}",
                                "{'camera':0}",
                                "{'camera':1,'name':'twin','translation':[4,1,2],'rotation':[0,0.7071068,0,0.7071068]}")
                        .writeIn(folder))
                .scene()
                .camera();

        assertThat(camera.verticalFovDegrees()).isCloseTo(Math.toDegrees(0.8), within(1e-3));
        assertNear(camera.eye(), 4, 1, 2);
        assertNear(camera.forward(), -1, 0, 0);
    }

    @Test
    void aSpotKeepsItsPlaceConeAndRangeAndReplacesTheDefaultSun() {
        Lighting lighting = lit(
                "{'type':'spot','color':[1,0.5,0],'intensity':10,'range':7,"
                        + "'spot':{'innerConeAngle':0.2,'outerConeAngle':0.5}}",
                "{'translation':[1,2,3]," + FACING_DOWN + "," + LIGHT_0 + "}");

        Light spot = lighting.lights().get(0);
        assertNear(spot.position(), 1, 2, 3);
        assertNear(spot.direction(), 0, -1, 0);
        assertNear(spot.intensity(), 10, 5, 0);
        assertNear(new Vector3f(spot.range(), spot.cosInner(), spot.cosOuter()), 7, Math.cos(0.2), Math.cos(0.5));
        assertThat(lighting.sun()).isNull();
    }

    @Test
    void aLightOnTwoNodesShinesFromBothWithAFiniteRange() {
        Lighting lighting = lit(
                "{'type':'point','intensity':4}",
                "{'translation':[1,0,0]," + LIGHT_0 + "}",
                "{'translation':[2,0,0]," + LIGHT_0 + "}");

        assertThat(lighting.lights()).extracting(light -> light.position().x()).containsExactly(1f, 2f);
        assertThat(lighting.lights()).extracting(Light::range).containsOnly(20f);
    }

    @Test
    void aDirectionalLightIsTheSun() {
        Sun sun = lit("{'type':'directional','intensity':2}", "{" + FACING_DOWN + "," + LIGHT_0 + "}")
                .sun();

        assertNear(sun.towardSun(), 0, 1, 0);
        assertNear(sun.irradiance(), 2, 2, 2);
    }

    @Test
    void anUnlitObjectStandsInAStudioWithAWhiteLightFromBehindTheCamera() {
        Scene scene = load(new QuadGltf().writeIn(folder)).scene();

        Sun sun = scene.lighting().sun();
        assertThat(sun.towardSun().y()).isGreaterThan(0.5f);
        assertThat(scene.camera().forward().dot(new Vector3d(sun.towardSun()))).isBetween(-0.9, -0.3);
        assertThat(sun.irradiance().x()).isPositive().isEqualTo(sun.irradiance().z());
        Environment environment = scene.lighting().environment();
        assertThat(environment.radiance().rgb())
                .isEqualTo(Studio.generate(sun.towardSun()).rgb());
        assertThat(environment.background()).isEqualTo(Environment.Background.BACKDROP);
    }

    @Test
    void unlitOpenGroundGetsAWarmSunAndItsSky() {
        new QuadGltf()
                .nodes("{'mesh':0,'scale':[100,100,1],'rotation':[-0.7071,0,0,0.7071],'translation':[-50,0,50]}")
                .writeIn(folder);

        Lighting lighting = load(Fixtures.text(
                        folder.resolve("field.json"),
                        "{'model':'quad.gltf','camera':{'eye':[0,2,0],'target':[0,1,-9]}}"))
                .scene()
                .lighting();

        Sun sun = lighting.sun();
        assertThat(sun.irradiance().x())
                .isEqualTo(3)
                .isGreaterThan(sun.irradiance().z());
        assertThat(lighting.environment().radiance().rgb())
                .isEqualTo(Sky.generate(sun.towardSun(), 768).rgb());
        assertThat(lighting.environment().background()).isEqualTo(Environment.Background.PANORAMA);
    }

    @Test
    void aPanoramaReplacesTheDefaultSunAndSky() {
        SceneOptions options = new SceneOptions(Fixtures.panorama(folder.resolve("sky.hdr")), null, null, null);

        Lighting lighting =
                load(new QuadGltf().writeIn(folder), options).scene().lighting();

        assertThat(lighting.sun()).isNull();
        assertThat(lighting.environment().radiance().rgb()).containsExactly(4, 2, 1, 0.5f, 0, 0);
    }

    private Lighting lit(String light, String... holders) {
        String[] nodes =
                Stream.concat(Stream.of("{'mesh':0}"), Stream.of(holders)).toArray(String[]::new);
        return load(new QuadGltf()
                        .with("extensions", "{'KHR_lights_punctual':{'lights':[" + light + "]}}")
                        .nodes(nodes)
                        .writeIn(folder))
                .scene()
                .lighting();
    }
}
