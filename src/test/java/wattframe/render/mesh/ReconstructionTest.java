package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.frame.FrameStats;
import wattframe.image.HdrImage;
import wattframe.image.Image;
import wattframe.image.ImageError;
import wattframe.render.Backend;
import wattframe.render.FrameInput;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.Environment;
import wattframe.scene.Instance;
import wattframe.scene.Lighting;
import wattframe.scene.Material;
import wattframe.scene.Scene;
import wattframe.scene.TextureMap;
import wattframe.scene.ToneMap;
import wattframe.scene.shape.Shapes;
import wattframe.testing.GlTest;
import wattframe.testing.Pictures;
import wattframe.testing.Scenes;

class ReconstructionTest extends GlTest {
    @ParameterizedTest
    @CsvSource({"64, 64", "61, 47", "1, 1", "2, 3"})
    void aTextureAndAnOutlineStayAsSharpAsTheGBufferAtAnySize(int width, int height) {
        Random random = new Random(1);
        int[] texels = IntStream.range(0, 4 * 32 * 32)
                .map(i -> i % 4 == 3 ? 255 : random.nextInt(90, 256))
                .toArray();
        Material speckled = Material.named("speckled")
                .map(Material.Slot.BASE_COLOUR, TextureMap.repeating(Scenes.pixels(32, 32, texels)))
                .build();
        // Nothing is drawn behind it, so any light that leaked past its edge would show.
        Environment unseen = new Environment(HdrImage.uniform(0.8f), 1, false, null);
        Scene scene = Scenes.of(
                new Lighting(null, unseen, List.of(), 1, ToneMap.LINEAR),
                new Instance(Shapes.quad(1.2f, 1.2f), speckled, new Matrix4f().rotateZ(0.3f)));
        Viewport viewport = renderer(scene, width, height);
        picture(viewport, new Camera(new Vector3d(0, 0, 1), new Vector3d(), 20), "resolution=mid");

        Pictures.assertClose(
                "reconstructed",
                picture(viewport, Scenes.FACING, "fxaa=min"),
                picture(viewport, Scenes.FACING, "resolution=mid,fxaa=min"),
                0.003);
    }

    @Test
    void smokeDimsTheReconstructedLightBehindIt() {
        Scene scene = Scenes.of(
                Scenes.furnace(0.8f), Scenes.square(Scenes.WHITE, 3, 0, -1), Scenes.square(Scenes.SMOKE, 2, 0, 0));
        assertThat(Pictures.radianceAt(picture(renderer(scene, 32, 32), Scenes.FACING, "resolution=mid"), 0.5, 0.5))
                .isCloseTo(0.6, within(0.01));
    }

    @Test
    void itsMiddleLevelLosesLessThanThePapers() {
        Scene hall = Scenes.hall();
        Viewport guided = renderer(hall, 320, 180);
        Viewport bilinear = renderer(MeshBackend.withBilinearUpscale(), hall, 320, 180);
        Image best = picture(guided, hall.camera(), "max");

        Pictures.assertClose("the same best", best, picture(bilinear, hall.camera(), "max"), 0);
        assertThat(ImageError.between(best, picture(guided, hall.camera(), "resolution=mid")))
                .isLessThan(0.7 * ImageError.between(best, picture(bilinear, hall.camera(), "resolution=mid")));
    }

    @Test
    void eachUpscaleLightsTheShareOfThePixelsThatItsSpaceSays() {
        assertThat(litShares(new MeshBackend())).containsExactly(1, 0.25, 0.09);
        assertThat(litShares(MeshBackend.withBilinearUpscale())).containsExactly(1, 0.64, 0.36);
    }

    private double[] litShares(Backend backend) {
        Material chrome = Material.named("chrome").metallic(1).build();
        Viewport viewport = renderer(backend, Scenes.of(Scenes.furnace(1), Scenes.square(chrome, 3, 0, 0)), 100, 100);
        return Stream.of("max", "resolution=mid", "resolution=min")
                .map(backend.space()::parse)
                .mapToDouble(setting -> {
                    FrameStats stats = viewport.renderAndWait(FrameInput.of(Scenes.FACING), setting.asBlend());
                    double share =
                            stats.effects().get(Effects.METALS.index()).drawn().fragments() / 10_000;
                    assertThat(setting.pixelShare()).isCloseTo(share, within(1e-9));
                    return share;
                })
                .toArray();
    }
}
