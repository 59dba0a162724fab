package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.shape.Shapes;
import wattframe.testing.GlTest;
import wattframe.testing.Pictures;
import wattframe.testing.Scenes;

class EnergyTest extends GlTest {
    private static final float AMBIENT = 0.5f;

    @ParameterizedTest
    @CsvSource({"0, 0.05", "0, 0.4", "0, 1", "1, 0.05", "1, 0.4", "1, 1", "0.5, 0.3"})
    void aWhiteBallVanishesInAFurnaceAtEveryLevel(float metallic, float roughness) {
        Viewport renderer = renderer(Scenes.of(Scenes.furnace(AMBIENT), ball(metallic, roughness)), 64, 64);
        for (String setting : List.of("max", "mid", "min")) {
            assertThat(Pictures.radiances(picture(renderer, Scenes.FACING, setting))
                            .boxed())
                    .as(setting)
                    .allMatch(radiance -> Math.abs(radiance / AMBIENT - 1) < 0.02);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0.5, max", "0, 1, max", "0, 1, shading=mid", "0, 1, shading=min", "1, 0.6, max", "1, 1, max"})
    void aWhiteBallScattersNoMoreSunlightThanItCatches(float metallic, float roughness, String setting) {
        double irradiance = 0.3;
        Viewport renderer = renderer(
                Scenes.of(Scenes.sunOnly(new Vector3f(0, 0, 1), irradiance), ball(metallic, roughness)), 64, 64);
        int directions = 24;
        double scattered = 0;
        for (int i = 0; i < directions; i++) {
            // Rings of equal area about the sun's axis, seen from so far that the picture is 2 by 2 units.
            double cos = 1 - 2 * (i + 0.5) / directions;
            Camera camera = new Camera(
                    new Vector3d(Math.sqrt(1 - cos * cos), 0, cos).mul(100), new Vector3d(), Math.toDegrees(0.02));
            double intensity = 4
                    * Pictures.radiances(picture(renderer, camera, setting))
                            .average()
                            .orElseThrow();
            scattered += 4 * Math.PI * intensity / directions;
        }
        assertThat(scattered / (irradiance * Math.PI * 0.9 * 0.9)).isBetween(0.8, 1.02);
    }

    private static Instance ball(float metallic, float roughness) {
        return new Instance(
                Shapes.sphere(0.9f, 48),
                Material.named("white").metallic(metallic).roughness(roughness).build(),
                new Matrix4f());
    }
}
