package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import wattframe.image.HdrImage;
import wattframe.image.Image;
import wattframe.render.FrameInput;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.Environment;
import wattframe.scene.Instance;
import wattframe.scene.Layers;
import wattframe.scene.Lighting;
import wattframe.scene.Material;
import wattframe.scene.ProbeGrid;
import wattframe.scene.Scene;
import wattframe.scene.ToneMap;
import wattframe.scene.shape.Shapes;
import wattframe.testing.GlTest;
import wattframe.testing.Pictures;
import wattframe.testing.Scenes;

class AmbientLightTest extends GlTest {
    private static final Camera OBLIQUE = new Camera(new Vector3d(0, 3, 4), new Vector3d(0, 0, 0.5), 40);

    @Test
    void aSunTooBrightForAHalfFloatKeepsItsEnergy() {
        double hot = whiteUnder(panoramaWithSun(1, 200_000), 0);
        double mild = whiteUnder(panoramaWithSun(10, 2000), 0);

        assertThat(hot).isCloseTo(mild, withinPercentage(5)).isBetween(0.3, 0.95);
    }

    @Test
    void aSurfaceThatOneLightGrazesIsNearlyDark() {
        HdrImage panorama = panoramaWithSun(10, 2000);

        // Three bands of harmonics would leave 9%, and the fourth leaves 6%.
        assertThat(whiteUnder(panorama, Math.PI / 2)).isLessThan(0.075 * whiteUnder(panorama, 0));
    }

    @Test
    void aSurfaceTakesTheSideOfTheProbesThatItFacesAndNewProbesReplaceThem() {
        float[] sides = new float[ProbeGrid.FLOATS];
        IntStream.range(0, sides.length).forEach(i -> sides[i] = 0.1f * (1 + Math.floorDiv(i, 3)));
        Material matte = Scenes.WHITE.withLayers(Layers.NONE.withSpecular(new Vector3f(), 0));
        Scene cube = Scenes.of(Scenes.furnace(0), new Instance(Shapes.box(1, 1, 1), matte, new Matrix4f()));
        Viewport viewport = renderer(cube.withBounce(ProbeGrid.uniform(0)), 8, 8);

        viewport.replaceBounce(new ProbeGrid(new Vector3f(), 1, 1, 1, 1, sides));

        for (int side = 0; side < ProbeGrid.SIDES; side++) {
            Camera facing =
                    new Camera(new Vector3d().setComponent(side / 2, side % 2 == 0 ? -3 : 3), new Vector3d(), 10);
            assertThat(Pictures.radianceAt(picture(viewport, facing, "max"), 0.5, 0.5))
                    .isCloseTo(0.1 * (1 + side), within(0.01));
        }
    }

    @Test
    void theFloorDarkensAtTheFootOfABoxAndNowhereElseUnlessShadingIsAtMin() {
        Instance floor = new Instance(Shapes.box(12, 0.1f, 12), Scenes.WHITE, new Matrix4f().translation(0, -0.05f, 0));
        Instance box = new Instance(Shapes.box(2, 1, 1), Scenes.WHITE, new Matrix4f().translation(0, 0.5f, 0));
        Viewport viewport = renderer(Scenes.of(Scenes.furnace(0.5f), floor, box), 200, 200);

        for (String setting : List.of("max", "shading=mid", "resolution=mid")) {
            Image picture = picture(viewport, OBLIQUE, setting);
            assertThat(Pictures.radianceAt(picture, 0.5, 0.508)).as(setting).isLessThan(0.4);
            assertThat(Pictures.radianceAt(picture, 0.5, 0.8)).as(setting).isCloseTo(0.5, within(0.01));
        }
        assertThat(Pictures.radianceAt(picture(viewport, OBLIQUE, "shading=min"), 0.5, 0.508))
                .isCloseTo(0.5, within(0.01));
    }

    @Test
    void aBackdropIsGreyAndDarkensUnderWhatStandsOnIt() {
        Environment studio = new Environment(HdrImage.uniform(1), 1, Environment.Background.BACKDROP, null, null);
        Lighting lighting = new Lighting(null, studio, List.of(), 1, ToneMap.LINEAR);
        Instance table =
                new Instance(Shapes.box(1, 0.1f, 1), Scenes.WHITE, new Matrix4f().translation(0.5f, 0.3f, 0.5f));
        Instance pin =
                new Instance(Shapes.box(0.02f, 0.1f, 0.02f), Scenes.WHITE, new Matrix4f().translation(-1, 0.05f, -1));
        Viewport viewport = renderer(Scenes.of(lighting, table, pin), 8, 8);

        Image open = groundAt(viewport, -0.5, 0.5);

        assertThat(open.channel(4, 4, 0)).isEqualTo(open.channel(4, 4, 2));
        assertThat(Pictures.radianceAt(groundAt(viewport, 0.5, 0.5), 0.5, 0.5))
                .isLessThan(0.4 * Pictures.radianceAt(open, 0.5, 0.5));
        assertThat(Pictures.radianceAt(groundAt(viewport, 0.5, -0.5), 0.5, 0.5))
                .isCloseTo(Pictures.radianceAt(open, 0.5, 0.5), within(0.02));
    }

    @Test
    void onlyWhatIsTooBrightToShowBloomsAndOnlyALittle() {
        assertThat(besideALampOf(1, "max", 0)).isZero();
        assertThat(besideALampOf(50, "max", 0)).isBetween(0.01, 0.2);
        assertThat(besideALampOf(50, "fxaa=min", 0)).isZero();
        assertThat(besideALampOf(1, "max", 5)).isPositive();
    }

    @Test
    void aStopOfExposureDoublesTheLight() {
        Viewport viewport = renderer(Scenes.of(Scenes.furnace(0.2f), Scenes.square(Scenes.WHITE, 4, 0, 0)), 8, 8);

        viewport.render(
                new FrameInput(Scenes.FACING, 0, 1), Effects.SPACE.best().asBlend());

        assertThat(Pictures.radianceAt(viewport.output().readImage(), 0.5, 0.5)).isCloseTo(0.4, within(0.01));
    }

    private static Image groundAt(Viewport viewport, double x, double z) {
        return picture(viewport, new Camera(new Vector3d(x, 0.2, z + 0.1), new Vector3d(x, 0, z), 5), "max");
    }

    private double besideALampOf(float radiance, String setting, double stops) {
        Material lamp = Material.named("lamp")
                .colour(0, 0, 0)
                .emissive(radiance, radiance, radiance)
                .build();
        Viewport viewport = renderer(Scenes.of(Scenes.furnace(0), Scenes.square(lamp, 0.5f, 0, 0)), 256, 256);
        viewport.render(
                new FrameInput(Scenes.FACING, 0, stops),
                Effects.SPACE.parse(setting).asBlend());
        double beside = Pictures.radianceAt(viewport.output().readImage(), 0.65, 0.5);
        owner.close();
        return beside;
    }

    /** The sun stands at +Z, as a square of so many texels each way. */
    private static HdrImage panoramaWithSun(int texels, float radiance) {
        float[] rgb = new float[3 * 1024 * 512];
        for (int i = 0; i < texels * texels; i++) {
            int at = 3 * ((256 - texels / 2 + i / texels) * 1024 + 768 - texels / 2 + i % texels);
            Arrays.fill(rgb, at, at + 3, radiance);
        }
        return new HdrImage(1024, 512, rgb);
    }

    /** Returns what a matte white square shows, turned so far from +Z, at a quarter of the exposure. */
    private double whiteUnder(HdrImage panorama, double turn) {
        Material matte = Scenes.WHITE.withLayers(Layers.NONE.withSpecular(new Vector3f(), 0));
        Lighting lighting = new Lighting(null, Environment.of(panorama), List.of(), 1, ToneMap.LINEAR, -2);
        Viewport viewport = renderer(
                Scenes.of(lighting, new Instance(Shapes.quad(4, 4), matte, new Matrix4f().rotationY((float) turn))),
                8,
                8);
        return Pictures.radianceAt(
                picture(viewport, new Camera(new Vector3d(0, 0, 3).rotateY(turn), new Vector3d(), 20), "max"),
                0.5,
                0.5);
    }
}
