package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import wattframe.frame.Blend;
import wattframe.frame.Counts;
import wattframe.frame.EffectStats;
import wattframe.image.HdrImage;
import wattframe.image.ImageError;
import wattframe.render.FrameInput;
import wattframe.render.RenderView;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.view.Comparison;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.Environment;
import wattframe.scene.Instance;
import wattframe.scene.Lighting;
import wattframe.scene.Scene;
import wattframe.scene.Sun;
import wattframe.scene.ToneMap;
import wattframe.scene.shape.Shapes;
import wattframe.testing.GlTest;
import wattframe.testing.Scenes;

class ShadowCacheTest extends GlTest {
    private static final Blend BEST = Effects.SPACE.parse("ssr=min,metals=min").asBlend();
    /** Its shadows reach 12 units, so a walk along it wraps around the map several times. */
    private static final Scene AVENUE = avenue();

    @Test
    void aStillCameraDrawsNoCasterTwice() {
        Viewport viewport = renderer(AVENUE, 96, 54);
        assertThat(shadowVertices(viewport, walking(0), BEST)).isPositive();
        assertThat(shadowVertices(viewport, walking(0), BEST)).isZero();
    }

    @Test
    void aWalkDrawsLittleAndGivesThePicturesOfFramesDrawnFromNothing() {
        Viewport cached = renderer(AVENUE, 96, 54);
        double drawn = 0;
        double whole = shadowVertices(cached, walking(0), BEST);
        int frames = 120;
        for (int frame = 1; frame <= frames; frame++) {
            drawn += shadowVertices(cached, walking(0.6 * frame), BEST);
            if (frame % 12 == 0) {
                assertThat(cached.live().view().isSettling()).isFalse();
                assertThat(errorAgainstFresh(cached, walking(0.6 * frame), BEST))
                        .isZero();
            }
        }
        assertThat(drawn / frames).isPositive().isLessThan(0.3 * whole);
    }

    @Test
    void aNewLevelIsSpreadOverFramesAndThenMatchesOneDrawnFromNothing() {
        Viewport viewport = renderer(AVENUE, 96, 54);
        double whole = shadowVertices(viewport, walking(0), BEST);
        viewport.prime(List.of(walking(0)), Effects.SPACE.cheapest().asBlend());

        assertThat(untilSettled(viewport, walking(0))).hasSizeBetween(4, 20).allMatch(drawn -> drawn < whole / 4);
        assertThat(errorAgainstFresh(viewport, walking(0), BEST)).isZero();
    }

    @Test
    void aMapThatIsTakenUpAgainIsCompletedAtItsOwnPace() {
        Viewport viewport = renderer(AVENUE, 96, 54);
        Blend coarse = Effects.SPACE.parse("ssr=min,metals=min,shadows=min").asBlend();
        double whole = shadowVertices(viewport, walking(0), BEST);
        shadowVertices(viewport, walking(50), coarse);

        assertThat(untilSettled(viewport, walking(50))).hasSizeBetween(4, 20).allMatch(drawn -> drawn < whole / 4);
        assertThat(errorAgainstFresh(viewport, walking(50), BEST)).isZero();
    }

    @Test
    void aCasterThatFillsTheMapIsSpreadOverFramesToo() {
        Viewport viewport = renderer(AVENUE, 96, 54);
        double whole = shadowWork(viewport, walking(0), BEST).fragments();
        viewport.prime(List.of(walking(0)), Effects.SPACE.cheapest().asBlend());

        assertThat(mostFragments(viewport, 24, frame -> walking(0))).isBetween(1.0, whole / 4);
    }

    @Test
    void aSlowWalkDrawsEachNewStripOfTilesOverSeveralFrames() {
        Viewport viewport = renderer(AVENUE, 96, 54);
        viewport.prime(List.of(walking(0), walking(0.01)), BEST);
        double strip = 32 * 2048;

        assertThat(mostFragments(viewport, 60, frame -> walking(0.01 + 0.01 * frame)))
                .isBetween(1.0, strip / 2);
    }

    @Test
    void aViewThatWidensQuicklyHasItsNextMapBeforeItOutgrowsTheLast() {
        Viewport viewport = renderer(AVENUE, 96, 54);
        IntFunction<FrameInput> zoom = frame ->
                FrameInput.of(new Camera(new Vector3d(50, 3, 0), new Vector3d(50, 0, 0.1), 8 * Math.pow(1.04, frame)));
        shadowWork(viewport, zoom.apply(0), BEST);

        assertThat(mostFragments(viewport, 16, zoom)).isBetween(1.0, 0.35 * 2048 * 2048);
    }

    @Test
    void aComparisonOfAStillViewIsFinishedInOneDraw() {
        Viewport viewport = renderer(AVENUE, 96, 54);
        try (Comparison comparison = new Comparison(viewport)) {
            comparison.update(walking(0), Effects.SPACE.cheapest());
            assertThat(comparison.update(walking(0), Effects.SPACE.best())).isTrue();
            assertThat(comparison.update(walking(0), Effects.SPACE.best())).isFalse();
        }
    }

    @Test
    void aCameraThatJumpsHasItsShadowsAtOnce() {
        Viewport viewport = renderer(AVENUE, 96, 54);
        shadowVertices(viewport, walking(0), BEST);
        FrameInput elsewhere = FrameInput.of(new Camera(new Vector3d(60, 6, 1), new Vector3d(60, 0, 0), 30));
        shadowVertices(viewport, elsewhere, BEST);
        assertThat(errorAgainstFresh(viewport, elsewhere, BEST)).isZero();
    }

    @Test
    void oneBurstOfShadowWorkHardlyMovesTheDemandThatAGovernorPlansBy() {
        Viewport viewport = renderer(AVENUE, 96, 54);
        viewport.prime(List.of(walking(0)), BEST);
        shadowVertices(viewport, walking(0), BEST);
        viewport.render(walking(50), BEST);
        EffectStats shadows = viewport.awaitStats().effects().get(Effects.SHADOWS.index());
        assertThat(shadows.demand().vertices())
                .isPositive()
                .isLessThan(shadows.drawn().vertices() / 20);
    }

    /** Returns the shadow vertices of each frame. */
    private static List<Double> untilSettled(Viewport viewport, FrameInput input) {
        List<Double> frames = new ArrayList<>();
        do {
            frames.add(shadowVertices(viewport, input, BEST));
        } while (viewport.live().view().isSettling() && frames.size() < 100);
        return frames;
    }

    private static double mostFragments(Viewport viewport, int frames, IntFunction<FrameInput> flight) {
        return IntStream.rangeClosed(1, frames)
                .mapToDouble(
                        frame -> shadowWork(viewport, flight.apply(frame), BEST).fragments())
                .max()
                .orElseThrow();
    }

    private static double errorAgainstFresh(Viewport viewport, FrameInput input, Blend blend) {
        try (RenderView fresh = viewport.renderer().newView(viewport.size(), false)) {
            fresh.render(input, blend);
            return ImageError.between(
                    fresh.output().readImage(), viewport.live().view().output().readImage());
        }
    }

    private static double shadowVertices(Viewport viewport, FrameInput input, Blend blend) {
        return shadowWork(viewport, input, blend).vertices();
    }

    private static Counts shadowWork(Viewport viewport, FrameInput input, Blend blend) {
        viewport.live().view().render(input, blend);
        return viewport.awaitStats().effects().get(Effects.SHADOWS.index()).drawn();
    }

    private static FrameInput walking(double x) {
        return FrameInput.of(new Camera(new Vector3d(x, 1.5, 0), new Vector3d(x + 5, 0, 0), 50));
    }

    private static Scene avenue() {
        List<Instance> instances = new ArrayList<>(List.of(
                new Instance(Shapes.box(160, 0.1f, 40), Scenes.WHITE, new Matrix4f().translation(50, -0.05f, 0))));
        Random random = new Random(1);
        for (int i = 0; i < 400; i++) {
            Matrix4f place = new Matrix4f().translation(random.nextFloat(-10, 110), 0.6f, random.nextFloat(-6, 6));
            instances.add(new Instance(Shapes.sphere(0.3f, 8), Scenes.WHITE, place));
        }
        Sun sun = new Sun(new Vector3f(1, 2, 1).normalize(), new Vector3f(2), 12);
        Lighting lighting = new Lighting(sun, Environment.of(HdrImage.uniform(0.1f)), List.of(), 1, ToneMap.LINEAR);
        return Scenes.of(lighting, instances.toArray(Instance[]::new));
    }
}
