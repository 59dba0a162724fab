package wattframe.render.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.frame.Blend;
import wattframe.image.Image;
import wattframe.image.Psnr;
import wattframe.image.Size;
import wattframe.image.Srgb;
import wattframe.render.FrameInput;
import wattframe.render.ViewExtension;
import wattframe.render.splat.SplatBackend;
import wattframe.scene.Material;
import wattframe.scene.Scene;
import wattframe.testing.GlTest;
import wattframe.testing.Meshes;
import wattframe.testing.Scenes;
import wattframe.testing.SplatScenes;

class SupersamplerTest extends GlTest {
    private static final Scene SQUARE = Scenes.of(
            Scenes.furnace(0.5f),
            Scenes.square(Material.named("black").colour(0, 0, 0).build(), 0.77f, 0, 0));

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLensShiftMovesThePictureByWholePixelsAndChangesNothingElse(boolean splats) {
        Scene scene = splats ? SplatScenes.of(SplatScenes.random(800, 1, false, 0.05f)) : Scenes.shipped("valley");
        Viewport viewport = renderer(splats ? new SplatBackend() : Meshes.BACKEND, scene, 128, 64);
        FrameInput input = FrameInput.of(splats ? SplatScenes.FRONT : scene.camera());
        Blend blend = viewport.space().parse(splats ? "max" : "ssr=min").asBlend();
        viewport.renderAndWait(input, blend);
        Image plain = viewport.output().readImage();
        viewport.renderAndWait(input.shifted(2 * 24 / 128.0, 2 * 8 / 64.0), blend);

        Size shared = new Size(96, 48);
        Image moved = viewport.output().readImage().cropped(28, 4, shared);
        assertThat(Psnr.meanSquaredError(plain.cropped(4, 12, shared), moved)).isLessThan(3e-4);
        assertThat(Psnr.meanSquaredError(plain.cropped(5, 12, shared), moved)).isGreaterThan(1e-3);
    }

    @Test
    void theFirstSampleIsThePlainFrameAndMoreCoverAnEdgeByItsTrueArea() {
        Viewport viewport = renderer(SQUARE, 32, 32);
        Image plain = picture(viewport, Scenes.FACING, "max");
        double trueCover = coveredShare(picture(renderer(SQUARE, 1024, 1024), Scenes.FACING, "fxaa=min"));
        Supersampler sampler = viewport.supersampler();
        sampler.begin(FrameInput.of(Scenes.FACING), viewport.space().best().asBlend(), ViewExtension.NONE);

        assertThat(Psnr.meanSquaredError(plain, after(sampler, 1))).isZero();
        assertThat(coveredShare(plain)).isNotCloseTo(trueCover, within(0.03 * trueCover));
        assertThat(coveredShare(after(sampler, 32))).isCloseTo(trueCover, within(0.01 * trueCover));
    }

    private static Image after(Supersampler sampler, int samples) {
        while (sampler.samples() < samples) {
            sampler.drawSlice();
        }
        return sampler.output().readImage();
    }

    /** It goes by linear light, between the corner's and the middle's. */
    private static double coveredShare(Image picture) {
        int edge = picture.width();
        double sky = Srgb.decode(picture.channel(0, 0, 1));
        double square = Srgb.decode(picture.channel(edge / 2, edge / 2, 1));
        return IntStream.range(0, edge * edge)
                .mapToDouble(i -> (sky - Srgb.decode(picture.channel(i % edge, i / edge, 1))) / (sky - square))
                .average()
                .orElseThrow();
    }
}
