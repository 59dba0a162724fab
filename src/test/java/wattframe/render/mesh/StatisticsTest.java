package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import wattframe.frame.Counts;
import wattframe.frame.FrameStats;
import wattframe.render.FrameInput;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.view.Viewport;
import wattframe.scene.Material;
import wattframe.scene.Scene;
import wattframe.testing.GlTest;
import wattframe.testing.Scenes;

class StatisticsTest extends GlTest {
    private static final Material MIRROR =
            Material.named("mirror").metallic(1).roughness(0.1f).build();
    private static final Scene SQUARES = Scenes.of(
            Scenes.sunOnly(new Vector3f(0, 0, 1), 1),
            Scenes.square(MIRROR, 1, -0.5f, 0),
            Scenes.square(Scenes.WHITE, 0.5f, 0.5f, 0),
            Scenes.square(Scenes.WHITE, 1, 30, 0));

    @Test
    void areasAndCountsAreThoseOfWhatIsInView() {
        FrameStats stats = renderer(SQUARES, 200, 200)
                .renderAndWait(
                        FrameInput.of(Scenes.FACING), Effects.SPACE.best().asBlend());

        assertThat(stats.effects().get(Effects.METALS.index()).area()).isEqualTo(0.25);
        assertThat(stats.effects().get(Effects.METALS.index()).drawn().fragments())
                .isEqualTo(10_000);
        assertThat(stats.effects().get(Effects.SHADING.index()).area()).isEqualTo(0.0625);
        assertThat(stats.effects().get(Effects.SSR.index()).area()).isCloseTo(0.25, within(0.02));
        assertThat(stats.effects().get(Effects.FXAA.index()).drawn().fragments())
                .isEqualTo(40_000);
        // Two squares, with the pixels of the sky and the shading pass; the third square is culled, from the shadow map
        // too.
        assertThat(stats.effects().get(Effects.SHADING.index()).drawn()).isEqualTo(new Counts(2, 12, 40_000 + 2_500));
        assertThat(stats.effects().get(Effects.SHADOWS.index()).drawn().draws()).isEqualTo(2);
    }

    @Test
    void aSlopeInFullSunHasNoShadowEdge() {
        Scene slope = Scenes.of(Scenes.sunOnly(new Vector3f(3, 1, 1.5f), 2), Scenes.square(Scenes.WHITE, 3, 0, 0));
        FrameStats stats = renderer(slope, 64, 64)
                .renderAndWait(
                        FrameInput.of(Scenes.FACING), Effects.SPACE.best().asBlend());
        assertThat(stats.effects().get(Effects.SHADOWS.index()).area()).isZero();
    }

    @Test
    void demandIsTheSameAtEverySettingEvenForAnEffectThatIsOff() {
        Viewport renderer = renderer(SQUARES, 200, 200);
        FrameStats best = renderer.renderAndWait(
                FrameInput.of(Scenes.FACING), Effects.SPACE.best().asBlend());
        FrameStats cheapest = renderer.renderAndWait(
                FrameInput.of(Scenes.FACING), Effects.SPACE.cheapest().asBlend());

        assertThat(cheapest.effects().get(Effects.SSR.index()).drawn()).isEqualTo(Counts.NONE);
        for (int effect = Effects.SSR.index(); effect <= Effects.FXAA.index(); effect++) {
            assertThat(cheapest.effects().get(effect).demand().fragments())
                    .isPositive()
                    .isCloseTo(best.effects().get(effect).drawn().fragments(), withinPercentage(6));
        }
    }
}
