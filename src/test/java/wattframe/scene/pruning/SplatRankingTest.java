package wattframe.scene.pruning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wattframe.scene.pruning.GeneratedSplats.cloud;
import static wattframe.scene.pruning.GeneratedSplats.scene;

import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import wattframe.image.Image;
import wattframe.image.Psnr;
import wattframe.image.Size;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.scene.splat.SplatLevels;
import wattframe.scene.splat.Splats;
import wattframe.task.Progress;

class SplatRankingTest {
    private static final Splats SPHERE = GeneratedSplats.sphere(1501);
    private static final SplatLevels RANKED = rank(scene(SPHERE));
    private static final Camera UNSEEN = new Camera(new Vector3d(-2.5, 1.5, -2.5), new Vector3d(), 40);
    private static final Size SIZE = new Size(96, 96);
    private static final Image DENSE = SplatRasteriser.draw(cloud(SPHERE), UNSEEN, SIZE);

    @Test
    void levelsAreHalvesOfOneOrderWithValuesInRange() {
        assertWellFormed(RANKED, SPHERE.count());
        for (int count : new int[] {0, 1, 2, 17}) {
            Splats splats = GeneratedSplats.sphere(count);
            Arrays.fill(splats.colours(), 0, Math.min(count, 1) * 3, 9);
            assertWellFormed(rank(scene(splats)), count);
            assertWellFormed(SplatGuess.guess(splats), count);
        }
    }

    @Test
    void refittingRestoresTheBrightnessAndCoverageThatPruningTakes() {
        Image plain = withoutRefit(RANKED, 1);
        Image refitted = draw(RANKED, 1);
        assertThat(sum(plain, 2) / sum(DENSE, 2)).isLessThan(0.9);
        assertThat(sum(plain, 3) / sum(DENSE, 3)).isLessThan(0.85);
        assertThat(sum(refitted, 2) / sum(DENSE, 2)).isBetween(0.97, 1.03);
        assertThat(sum(refitted, 3) / sum(DENSE, 3)).isBetween(0.94, 1.03);
        assertThat(decibels(refitted)).isGreaterThan(decibels(plain) + 3);
    }

    @Test
    void aBlackSceneStillHidesWhatIsBehindIt() {
        Splats black = GeneratedSplats.sphere(SPHERE.count());
        IntStream.range(0, 4 * black.count()).filter(i -> i % 4 < 3).forEach(i -> black.colours()[i] = 0);
        Image pruned = SplatRasteriser.draw(cloud(black).withLevels(rank(scene(black))), 1, UNSEEN, SIZE);
        assertThat(sum(pruned, 3) / sum(DENSE, 3)).isBetween(0.94, 1.03);
    }

    @Test
    void theGuessMakesUpForWhatItDrops() {
        SplatLevels guess = SplatGuess.guess(SPHERE);
        assertThat(sum(withoutRefit(guess, 1), 2) / sum(DENSE, 2)).isLessThan(0.9);
        assertThat(sum(draw(guess, 1), 2) / sum(DENSE, 2)).isBetween(0.93, 1.07);
    }

    @Test
    void hiddenSplatsGoBeforeVisibleOnesOfTheSameSize() {
        Splats nested = Splats.allocate(1000, 0, false);
        GeneratedSplats.fillSphere(nested, 0, 200, 0.5f, 0.9f);
        GeneratedSplats.fillSphere(nested, 200, 800, 1, 0.9f);
        int[] kept = Arrays.copyOf(rank(scene(nested)).order(), 500);
        assertThat(Arrays.stream(kept).filter(splat -> splat < 200).count()).isLessThan(20);
    }

    @Test
    void theFarSurroundingsOfAPlaceKeepTheirCoverInEveryDirection() {
        Splats place = Splats.allocate(2000, 0, false);
        GeneratedSplats.fillSphere(place, 0, 1000, 0.3f, 0.9f);
        GeneratedSplats.fillSphere(place, 1000, 1000, 30, 0.9f);
        Vector3d eye = new Vector3d(0, 0, 0.9);
        SplatLevels levels = rank(scene(place, new Camera(eye, new Vector3d(), 55)));
        for (int side = 0; side < 6; side++) {
            Camera camera = new Camera(
                    eye, new Vector3d().setComponent(side / 2, side % 2 - 0.5).add(eye), 90);
            Image picture = SplatRasteriser.draw(cloud(place).withLevels(levels), 1, camera, new Size(32, 32));
            assertThat(sum(picture, 3) / (32 * 32)).isGreaterThan(0.75);
        }
    }

    @Test
    void aSplatOutsideEveryViewRanksAboveOneThatWasSeenToAddNothing() {
        Splats splats = Splats.allocate(4, 0, false);
        GeneratedSplats.set(splats, 0, new Vector3f(0, 0, 1), 50, 1, 1, 1, 1);
        GeneratedSplats.set(splats, 1, new Vector3f(0, 0, 0.5f), 50, 1, 1, 1, 1);
        GeneratedSplats.set(splats, 2, new Vector3f(0, 0, -1), 0.1f, 1, 1, 1, 1);
        GeneratedSplats.set(splats, 3, new Vector3f(0, 0, 9), 0.1f, 1, 1, 1, 1);
        Survivors survivors = new Survivors(splats);
        SplatRasteriser rasteriser = new SplatRasteriser(cloud(splats));
        View view = View.of(GeneratedSplats.OUTSIDE, new Size(32, 32));
        float[] derivatives = new float[4 * Derivatives.STRIDE];
        rasteriser.differentiate(survivors.indices(), survivors.colours(), view, new float[4 * 32 * 32], derivatives);
        survivors.learn(view, rasteriser.footprints(), derivatives, 0);
        float[] scores = survivors.scores(SplatGuess.worths(splats));
        assertThat(scores[2]).isPositive().isLessThan(scores[3] / 10);
    }

    @Test
    void aFaintWideSplatGoesBeforeASmallOneThatAddsLessButCostsFarLess() {
        Splats splats = Splats.allocate(2, 0, false);
        GeneratedSplats.set(splats, 0, new Vector3f(), 0.04f, 1, 1, 1, 0.2f);
        GeneratedSplats.set(splats, 1, new Vector3f(0.5f, 0, 0), 0.006f, 1, 1, 1, 0.9f);
        assertThat(rank(scene(splats)).order()).containsExactly(1, 0);
    }

    @Test
    void theResultDoesNotDependOnTheThreads() {
        ForkJoinPool single = new ForkJoinPool(1);
        SplatLevels again = single.submit(() -> rank(scene(SPHERE))).join();
        single.shutdown();
        assertThat(again).usingRecursiveComparison().isEqualTo(RANKED);
    }

    @Test
    void theBarIsSteppedToItsEndAndCanCancel() {
        Scene scene = scene(GeneratedSplats.sphere(8));
        Countdown whole = new Countdown(0);
        SplatRanking.rank(scene, Effort.QUICK, whole);
        assertThat(whole.remaining).isZero();
        assertThatThrownBy(() -> SplatRanking.rank(scene, Effort.QUICK, new Countdown(5)))
                .isInstanceOf(CancellationException.class);
    }

    /** Cancels the work if it goes on when a given number of steps remain. */
    private static final class Countdown implements Progress, Progress.Bar {
        private final long cancelAt;
        private long remaining = -1;

        Countdown(long cancelAt) {
            this.cancelAt = cancelAt;
        }

        @Override
        public Bar start(String title, long steps) {
            remaining = steps;
            return this;
        }

        @Override
        public void step() {
            if (remaining-- == cancelAt) {
                throw new CancellationException();
            }
        }

        @Override
        public void note(String line) {}

        @Override
        public void close() {}
    }

    private static void assertWellFormed(SplatLevels levels, int count) {
        assertThat(Arrays.stream(levels.order()).sorted().toArray())
                .isEqualTo(IntStream.range(0, count).toArray());
        assertThat(levels.colours()).hasSize(SplatLevels.DEEPEST);
        for (int level = 1; level <= SplatLevels.DEEPEST; level++) {
            float[] colours = levels.colours().get(level - 1);
            assertThat(colours).hasSize(4 * SplatLevels.keptAt(level, count));
            assertThat(IntStream.range(0, colours.length))
                    .allMatch(i -> colours[i] >= (i % 4 == 3 ? 0 : -2) && colours[i] <= (i % 4 == 3 ? 1 : 6));
        }
    }

    private static SplatLevels rank(Scene scene) {
        return SplatRanking.rank(scene, Effort.QUICK, Progress.SILENT);
    }

    private static Image draw(SplatLevels levels, int level) {
        return SplatRasteriser.draw(cloud(SPHERE).withLevels(levels), level, UNSEEN, SIZE);
    }

    private static Image withoutRefit(SplatLevels levels, int level) {
        return draw(SplatGuess.withoutRefit(SPHERE, levels.order()), level);
    }

    private static double decibels(Image picture) {
        return Psnr.decibels(Psnr.meanSquaredError(DENSE, picture));
    }

    private static double sum(Image picture, int channel) {
        return IntStream.range(0, picture.width() * picture.height())
                .mapToDouble(pixel -> picture.channel(pixel % picture.width(), pixel / picture.width(), channel))
                .sum();
    }
}
