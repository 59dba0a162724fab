package wattframe.render.splat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static wattframe.testing.SplatScenes.FRONT;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.image.Image;
import wattframe.meter.MobileMeter;
import wattframe.render.FrameInput;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.testing.GlTest;
import wattframe.testing.Machine;
import wattframe.testing.SplatScenes;

class SplatStatisticsTest extends GlTest {
    private static final SplatBackend BACKEND = new SplatBackend();
    private static final SettingSpace SPACE = BACKEND.space();

    @Test
    void aSplatsFragmentsAreThePixelsThatItLights() {
        Viewport viewport = renderer(
                BACKEND, SplatScenes.of(new float[] {0.3f, 0.1f, 0, 0.2f, 0.08f, 0.1f, 1, 1, 1, 0.6f}), 160, 120);
        FrameStats stats = stats(viewport, FRONT, SPACE.best());
        Image picture = viewport.output().readImage();
        long lit = IntStream.range(0, 160 * 120)
                .filter(i -> picture.rgba()[4 * i] != 0)
                .count();
        // A quad that is trimmed to 0.85 covers this share of its ellipse.
        assertThat(0.864 * stats.counters()[SplatCounters.FRAGMENTS]).isCloseTo(lit, withinPercentage(3));
    }

    @Test
    void theSampleCountsWhatTheSorterKeeps() {
        Scene scene = SplatScenes.of(SplatScenes.random(20_000, 0, false, 0.01f));
        Camera inside = new Camera(new Vector3d(), new Vector3d(1, 0.2, 0.3), 60);
        Viewport viewport = renderer(BACKEND, scene, 32, 18);
        double[] counters = stats(viewport, inside, SPACE.cheapest()).counters();
        RankedSplats ranked = new RankedSplats(scene.splats());
        for (int level = 0; level < 3; level++) {
            Pruning pruning =
                    new Pruning(ranked.camera(inside, viewport.size()), (float) SplatEffect.SPLATS.at(level), null);
            int sorted = new DepthSorter(ranked).sort(pruning, new int[ranked.count]);
            assertThat(sorted).isLessThan(ranked.count / 2);
            assertThat(counters[SplatCounters.SPLATS + level]).isCloseTo(sorted, withinPercentage(15));
        }
    }

    @Test
    void demandIsTheSameAtEverySettingAndEachLevelIsPricedBelowTheLast() {
        Viewport viewport = renderer(BACKEND, SplatScenes.of(SplatScenes.random(8000, 3, false, 0.05f)), 96, 64);
        FrameStats stats = stats(viewport, FRONT, SPACE.best());
        SPACE.check(stats);
        assertThat(stats(viewport, FRONT, SPACE.cheapest()).counters()).isEqualTo(stats.counters());
        MobileMeter meter = new MobileMeter(BACKEND.prices());
        for (SplatEffect effect : SplatEffect.ALL) {
            double[] joules = IntStream.of(2, 1, 0)
                    .mapToDouble(level -> meter.joules(
                            stats, SPACE.best().with(effect.index(), level).asBlend()))
                    .toArray();
            assertThat(joules).as(effect.title).isSorted().doesNotHaveDuplicates();
            assertThat(stats.effects().get(effect.index()).errorHints())
                    .as(effect.title)
                    .isSorted()
                    .doesNotContain(0.0);
        }
    }

    @Test
    void scaledHintsAreNearTheErrorsOfAnotherView() {
        Viewport viewport = renderer(BACKEND, SplatScenes.of(SplatScenes.random(8000, 3, false, 0.05f)), 96, 64);
        viewport.scaleHints();
        Camera aside = FRONT.transformed(new Matrix4d().rotationY(1));
        viewport.reference().draw(FrameInput.of(aside));

        for (SplatEffect effect : SplatEffect.ALL) {
            for (int level = 1; level <= 2; level++) {
                FrameStats stats = stats(viewport, aside, SPACE.best().with(effect.index(), level));
                assertThat(stats.effects().get(effect.index()).errorHints()[level - 1])
                        .as(effect.title)
                        .isCloseTo(viewport.reference().errorOfLastFrame(), withinPercentage(30));
            }
        }
    }

    @Test
    void anEmptySceneHasSoundStatisticsAndPrices() {
        FrameStats stats = stats(renderer(BACKEND, Scene.empty(), 16, 16), FRONT, SPACE.cheapest());
        SPACE.check(stats);
        assertThat(new MobileMeter(BACKEND.prices())
                        .joules(stats, SPACE.cheapest().asBlend()))
                .isPositive()
                .isFinite();
    }

    @Test
    void theShippedModelsWereTrainedOnThisRenderer() throws IOException {
        assertThat(Files.readString(Machine.root().resolve("models/splats/models.json")))
                .contains(BACKEND.fingerprint().costs());
    }

    private static FrameStats stats(Viewport viewport, Camera camera, Setting setting) {
        return viewport.renderAndWait(FrameInput.of(camera), setting.asBlend());
    }
}
