package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.image.HdrImage;
import wattframe.image.Image;
import wattframe.image.ImageError;
import wattframe.render.FrameInput;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.mesh.effect.MeshEffect;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.Environment;
import wattframe.scene.Instance;
import wattframe.scene.Lighting;
import wattframe.scene.Scene;
import wattframe.scene.ToneMap;
import wattframe.scene.shape.Shapes;
import wattframe.testing.GlTest;
import wattframe.testing.Pictures;
import wattframe.testing.Scenes;

class LevelsTest extends GlTest {
    private static final Scene HALL = Scenes.hall();

    @ParameterizedTest
    @ValueSource(strings = {"resolution", "ssr", "shadows", "shading", "metals", "fxaa"})
    void eachLevelAddsErrorButKeepsTheBrightness(String effect) {
        Viewport renderer = renderer(HALL, 384, 216);
        Image best = picture(renderer, HALL.camera(), "max");
        Image mid = picture(renderer, HALL.camera(), effect + "=mid");
        Image min = picture(renderer, HALL.camera(), effect + "=min");

        assertThat(ImageError.between(best, mid)).isGreaterThan(5e-4).isLessThan(ImageError.between(best, min));
        double brightness = Pictures.meanDisplayedLuminance(best);
        assertThat(Pictures.meanDisplayedLuminance(mid)).isCloseTo(brightness, withinPercentage(4));
        assertThat(Pictures.meanDisplayedLuminance(min)).isCloseTo(brightness, withinPercentage(4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"max", "resolution=mid,ssr=min,shadows=mid,fxaa=min"})
    void everyHintIsWithinAFactorOfTwoOfItsLevelsErrorWhateverIsDrawn(String drawn) {
        assertHintsAreClose(HALL, HALL.camera(), drawn, Effects.ALL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"max", "shadows=min"})
    void theShadowOnABackdropsGroundIsHintedAtToo(String drawn) {
        Environment studio = new Environment(HdrImage.uniform(1), 1, Environment.Background.BACKDROP, null, null);
        Scene box = Scenes.of(
                new Lighting(null, studio, List.of(), 1, ToneMap.LINEAR),
                new Instance(Shapes.box(1, 0.5f, 1), Scenes.WHITE, new Matrix4f()));

        assertHintsAreClose(
                box, new Camera(new Vector3d(1, 1, 2), new Vector3d(), 50), drawn, List.of(Effects.SHADOWS));
    }

    private void assertHintsAreClose(Scene scene, Camera camera, String drawn, List<MeshEffect> effects) {
        Viewport renderer = renderer(scene, 384, 216);
        picture(renderer, camera, drawn);
        FrameStats stats = renderer.awaitStats();
        Image best = picture(renderer, camera, "max");

        for (MeshEffect effect : effects) {
            for (int level = 1; level <= 2; level++) {
                String setting =
                        Effects.SPACE.best().with(effect.index(), level).toString();
                double error = ImageError.between(best, picture(renderer, camera, setting));
                assertThat(stats.effects().get(effect.index()).errorHints()[level - 1] / error)
                        .as(setting)
                        .isBetween(0.5, 2.0);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"shading=mid, 0.01", "shading=min, 0.02"})
    void theCheapShadingModelsKeepEachColour(String setting, double allowedError) {
        Viewport renderer = renderer(HALL, 192, 108);
        Image best = picture(renderer, HALL.camera(), "max");
        Image cheap = picture(renderer, HALL.camera(), setting);

        Pictures.assertClose(setting, best, cheap, allowedError);
        for (int channel = 0; channel < 3; channel++) {
            assertThat(mean(cheap, channel)).isCloseTo(mean(best, channel), withinPercentage(1));
        }
    }

    private static double mean(Image image, int channel) {
        return IntStream.range(0, image.width() * image.height())
                .mapToDouble(i -> image.channel(i % image.width(), i / image.width(), channel))
                .average()
                .orElseThrow();
    }

    @Test
    void aPictureThatHasSettledDoesNotDependOnTheFramesBeforeIt() {
        Viewport renderer = renderer(HALL, 192, 108);
        Image first = picture(renderer, HALL.camera(), "mid");
        renderer.render(FrameInput.along(HALL.path(), 20), Effects.SPACE.best().asBlend());
        renderer.render(
                FrameInput.along(HALL.path(), 40), Effects.SPACE.cheapest().asBlend());
        do {
            renderer.render(
                    FrameInput.of(HALL.camera()), Effects.SPACE.parse("mid").asBlend());
        } while (renderer.live().isFading());
        Pictures.assertClose("history", first, renderer.output().readImage(), 0);
    }

    @Test
    void aChangeOfLevelCreatesNothingOnTheGpu() {
        Viewport renderer = renderer(HALL, 64, 36);
        renderer.warmUp();
        List<String> before = gl.labelsOfLiveObjects();
        Random random = new Random(1);
        for (int i = 0; i < 12; i++) {
            renderer.renderAndWait(
                    FrameInput.of(HALL.camera()), Blend.of(Effects.SPACE, effect -> 2 * random.nextDouble()));
        }
        assertThat(gl.labelsOfLiveObjects()).isEqualTo(before);
    }
}
