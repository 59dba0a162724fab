package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.image.Image;
import wattframe.image.ImageError;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.RenderView;
import wattframe.render.ViewExtension;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.mesh.gpu.Optimisation;
import wattframe.render.view.Viewport;
import wattframe.scene.Scene;
import wattframe.testing.GlTest;
import wattframe.testing.Pictures;
import wattframe.testing.Scenes;

/** Between the best and the middle resolution, the left of the picture is lit sparsely and the rest in full. */
class SplitLatticeTest extends GlTest {
    private static final Scene HALL = Scenes.hall();
    private static final FrameInput INPUT = FrameInput.of(HALL.camera());

    @ParameterizedTest
    @CsvSource({"240, 136, 0.5", "241, 135, 0.25"})
    void eachSideIsItsLevelsOwnPictureRightUpToTheSeam(int width, int height, double level) {
        Viewport viewport = renderer(MeshBackend.without(Optimisation.LEVELS_OF_DETAIL), HALL, width, height);
        Image split = draw(viewport, level);
        Image dense = draw(viewport, 0);
        Image sparse = draw(viewport, 1);
        int seam = (int) (level * width);
        Size left = new Size(seam, height);
        Size right = new Size(width - seam, height);
        Size strip = new Size(4, height);

        assertNearer(split.cropped(0, 0, left), sparse.cropped(0, 0, left), dense.cropped(0, 0, left));
        assertNearer(split.cropped(seam, 0, right), dense.cropped(seam, 0, right), sparse.cropped(seam, 0, right));
        Image denseSeam = dense.cropped(seam - 2, 0, strip);
        assertThat(ImageError.between(denseSeam, split.cropped(seam - 2, 0, strip)))
                .isLessThan(ImageError.between(denseSeam, sparse.cropped(seam - 2, 0, strip)));
    }

    @Test
    void theLitPixelsFallInProportionAndSlicesDrawTheSame() {
        Viewport viewport = renderer(HALL, 160, 90);
        double dense = demand(viewport.renderAndWait(INPUT, at(0)));
        assertThat(demand(viewport.renderAndWait(INPUT, at(0.6)))).isCloseTo(dense, withinPercentage(8));

        RenderView sliced = owner.own(viewport.renderer().newView(viewport.size(), false));
        int slices = sliced.beginSlices(INPUT, at(0.6), ViewExtension.NONE);
        for (int slice = 0; slice < slices; slice++) {
            sliced.drawSlice(slice);
        }
        Pictures.assertClose(
                "sliced", viewport.output().readImage(), sliced.output().readImage(), 0);
    }

    private static void assertNearer(Image drawn, Image own, Image other) {
        assertThat(ImageError.between(own, drawn)).isLessThan(0.15 * ImageError.between(own, other));
    }

    /** The demand is what was drawn, over the share that the level is meant to draw. */
    private static double demand(FrameStats stats) {
        return stats.counters()[Effects.SHADING.pixels.index()];
    }

    private static Image draw(Viewport viewport, double level) {
        viewport.renderAndWait(INPUT, at(level));
        return viewport.output().readImage();
    }

    private static Blend at(double level) {
        return Effects.SPACE.best().asBlend().with(Effects.RESOLUTION.index(), level);
    }
}
