package wattframe.render.splat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wattframe.testing.SplatScenes.FRONT;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.frame.Blend;
import wattframe.image.HdrImage;
import wattframe.image.Image;
import wattframe.image.Psnr;
import wattframe.render.FrameInput;
import wattframe.render.RenderView;
import wattframe.render.ViewExtension;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.Environment;
import wattframe.scene.Lighting;
import wattframe.scene.Scene;
import wattframe.scene.ToneMap;
import wattframe.scene.pruning.Effort;
import wattframe.scene.pruning.SplatRanking;
import wattframe.scene.pruning.SplatRasteriser;
import wattframe.scene.splat.SplatCloud;
import wattframe.task.Progress;
import wattframe.testing.GlTest;
import wattframe.testing.Pictures;
import wattframe.testing.SplatScenes;

class SplatPictureTest extends GlTest {
    private static final SplatBackend BACKEND = new SplatBackend();

    @Test
    void aRoundSplatFallsOffAsItsGaussianDoes() {
        Image picture =
                picture(view(SplatScenes.of(new float[] {0, 0, 0, 0.3f, 0.3f, 0.3f, 1, 0.5f, 0, 0.8f})), FRONT, "max");
        double variance = Math.pow(0.3 / 3 * 32 / Math.tan(Math.toRadians(22.5)), 2) + 0.3;
        // Its shape is trimmed to 0.85 of the 25 pixels at which alpha reaches the cut-off.
        assertThat(picture.channel(70, 32, 0)).isZero();
        for (int x : List.of(48, 54, 62, 68)) {
            double alpha = 0.8 * Math.exp(-(Math.pow(x + 0.5 - 48, 2) + 0.25) / (2 * variance));
            assertThat(picture.channel(x, 32, 0)).isCloseTo((float) alpha, within(0.004f));
            assertThat(picture.channel(x, 32, 1)).isCloseTo((float) alpha / 2, within(0.004f));
        }
    }

    @ParameterizedTest
    @CsvSource({"0,false", "1,true", "2,false", "3,false"})
    void itAgreesWithTheRasteriserOnTheCpuHoweverTheSplatsArePlaced(int bands, boolean antialiased) {
        Scene plain = SplatScenes.of(SplatScenes.random(2500, bands, antialiased, 0.05f));
        Matrix4d toWorld =
                new Matrix4d().translation(0.2, 0, -0.1).rotateXYZ(2, 0.4, 1).scale(0.7);
        SplatCloud cloud = new SplatCloud(plain.splats().splats(), toWorld, plain.bounds(), null);
        Viewport viewport = view(plain.withSplats(cloud));
        assertThat(psnr(SplatRasteriser.draw(cloud, FRONT, viewport.size()), picture(viewport, FRONT, "max")))
                .isGreaterThan(50);
    }

    @Test
    void eachHalvingIsDrawnWithTheColoursThatWereFittedForIt() {
        Scene dense = SplatScenes.of(SplatScenes.random(5000, 1, false, 0.04f));
        SplatCloud cloud = dense.splats().withLevels(SplatRanking.rank(dense, Effort.QUICK, Progress.SILENT));
        Viewport viewport = view(dense.withSplats(cloud));
        double[] levels = {0, 1, 5 / 3.0, 2};
        for (int halvings = 1; halvings < levels.length; halvings++) {
            Image drawn = draw(viewport, best().with(SplatEffect.SPLATS.index(), levels[halvings]));
            assertThat(psnr(SplatRasteriser.draw(cloud, halvings, FRONT, viewport.size()), drawn))
                    .as("after %d", halvings)
                    .isGreaterThan(40);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void eachLevelLosesMoreThanTheLastAndNoStepBetweenThemJumps(int effect) {
        Viewport viewport = view(SplatScenes.of(SplatScenes.random(1500, 3, false, 0.08f)));
        List<Image> steps = IntStream.rangeClosed(0, 16)
                .mapToObj(step -> draw(viewport, best().with(effect, step / 8.0)))
                .toList();
        double atMid = Psnr.meanSquaredError(steps.get(0), steps.get(8));
        double atMin = Psnr.meanSquaredError(steps.get(0), steps.get(16));
        assertThat(atMid).isPositive().isLessThan(atMin);
        for (int step = 1; step < steps.size(); step++) {
            assertThat(Psnr.meanSquaredError(steps.get(step - 1), steps.get(step)))
                    .isLessThan(0.5 * atMin);
        }
    }

    @Test
    void slicesGiveTheSamePicture() {
        Viewport viewport = view(SplatScenes.of(SplatScenes.random(5000, 2, false, 0.03f)));
        Image whole = picture(viewport, FRONT, "mid");
        RenderView sliced = owner.own(viewport.renderer().newView(viewport.size(), false));
        int slices = sliced.beginSlices(
                FrameInput.of(FRONT), BACKEND.space().parse("mid").asBlend(), ViewExtension.NONE);
        IntStream.range(0, slices).forEach(sliced::drawSlice);
        Pictures.assertClose("splat-slices", whole, sliced.output().readImage(), 0);
    }

    /** Without a limit on the Jacobian, this needle beside the eye would be drawn right across the picture. */
    @Test
    void aSplatBesideTheEyeDoesNotSwingIntoView() {
        Viewport viewport = view(SplatScenes.of(new float[] {1, 0, 0, 0.01f, 0.01f, 0.12f, 1, 1, 1, 1}));
        for (double z = 0.8; z > -0.2; z -= 0.03) {
            Camera passing = new Camera(new Vector3d(0, 0, z), new Vector3d(0, 0, -5), 45);
            assertThat(Pictures.meanDisplayedLuminance(picture(viewport, passing, "max")))
                    .as("at %.2f", z)
                    .isZero();
        }
    }

    @Test
    void aSplatFadesAsTheEyeReachesIt() {
        Scene scene = SplatScenes.of(new float[] {0, 0, 0, 0.2f, 0.2f, 0.2f, 1, 1, 1, 1});
        Viewport viewport = view(scene);
        double[] brightness = IntStream.rangeClosed(0, 20)
                .mapToObj(step -> new Vector3d(0, 0, scene.splats().nearDistance() * (2 - step / 15.0)))
                .mapToDouble(eye -> Pictures.meanDisplayedLuminance(
                        picture(viewport, new Camera(eye, new Vector3d(0, 0, -1), 45), "max")))
                .toArray();
        assertThat(brightness[0]).isGreaterThan(0.9);
        assertThat(brightness[20]).isZero();
        IntStream.range(1, brightness.length)
                .forEach(step -> assertThat(brightness[step]).isCloseTo(brightness[step - 1], within(0.25)));
    }

    @Test
    void aPanoramaShowsThroughAndExposureBrightensBoth() {
        Scene black = SplatScenes.of(new float[] {0, 0, 0, 0.5f, 0.5f, 0.5f, 0.4f, 0, 0, 0.5f});
        Lighting grey = new Lighting(null, Environment.of(HdrImage.uniform(0.214f)), List.of(), 1, ToneMap.LINEAR);
        Viewport viewport = view(new Scene("lit", black.splats(), grey, FRONT, black.path()));
        Image picture = picture(viewport, FRONT, "max");
        assertThat(picture.channel(0, 0, 1)).isCloseTo(0.5f, within(0.01f));
        assertThat(picture.channel(48, 32, 0)).isCloseTo(0.45f, within(0.01f));
        assertThat(picture.channel(48, 32, 1)).isCloseTo(0.25f, within(0.01f));

        viewport.render(new FrameInput(FRONT, 0, 1), best());
        assertThat(viewport.output().readImage().channel(48, 32, 0)).isCloseTo(0.45f * 1.37f, within(0.01f));
    }

    private Viewport view(Scene scene) {
        return renderer(BACKEND, scene, 96, 64);
    }

    private static Blend best() {
        return BACKEND.space().best().asBlend();
    }

    private static Image draw(Viewport viewport, Blend blend) {
        viewport.renderAndWait(FrameInput.of(FRONT), blend);
        return viewport.output().readImage();
    }

    private static double psnr(Image expected, Image actual) {
        return Psnr.decibels(Psnr.meanSquaredError(expected, actual));
    }
}
