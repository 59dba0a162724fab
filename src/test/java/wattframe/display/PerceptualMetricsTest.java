package wattframe.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.render.foveation.Gaze;

class PerceptualMetricsTest {
    private static final Size SIZE = new Size(320, 180);
    private static final PerceptualMetrics JUDGE = new PerceptualMetrics(Gaze.CENTRE, SIZE, PanelModel.POWERGS);
    private static final byte[] REGIONS = Gaze.CENTRE.regions(SIZE, SIZE, 1, 1);

    @Test
    void equalPicturesLoseNothing() {
        PerceptualScore score = JUDGE.score(noise(1), noise(1));
        assertThat(score.hvsq()).containsOnly(0.0);
        assertThat(score.psnr()).isInfinite();
        assertThat(QualityFloor.USUAL.isMetBy(score)).isTrue();
    }

    @Test
    void anotherTextureOfTheSameKindCountsForLessTheFartherOutItIs() {
        List<Double> hvsq = JUDGE.score(noise(1), noise(2)).hvsq();
        assertThat(hvsq.get(2)).isLessThan(hvsq.get(0));
        assertThat(hvsq.get(3)).isLessThan(hvsq.get(2));
    }

    @Test
    void lostTextureIsSeenWhereAnotherTextureIsNot() {
        assertThat(JUDGE.score(noise(1), grey(pixel -> 128)).hvsq().get(3))
                .isGreaterThan(2 * JUDGE.score(noise(1), noise(2)).hvsq().get(3));
    }

    @Test
    void aChangeOfLevelCountsAsMuchEverywhere() {
        PerceptualScore score = JUDGE.score(grey(pixel -> 128), grey(pixel -> 124));
        // Only luma's low-pass band differs, which is one of 19 statistics in each of three channels.
        assertThat(score.hvsq())
                .allSatisfy(hvsq -> assertThat(hvsq).isCloseTo(Math.pow(4 / 255.0, 2) / 57, withinPercentage(0.1)));
        assertThat(score.psnr()).isCloseTo(20 * Math.log10(255 / 4.0), within(1e-3));
    }

    @Test
    void aPerfectFoveaDoesNotExcuseAWorsePeriphery() {
        PerceptualScore score = JUDGE.score(grey(pixel -> 128), grey(pixel -> REGIONS[pixel] == 3 ? 100 : 128));
        assertThat(score.psnr()).isInfinite();
        assertThat(QualityFloor.USUAL.isMetBy(score)).isFalse();
    }

    private static Image noise(long seed) {
        Random random = new Random(seed);
        return grey(pixel -> 88 + random.nextInt(81));
    }

    private static Image grey(IntUnaryOperator level) {
        byte[] rgba = new byte[4 * SIZE.pixels()];
        for (int pixel = 0; pixel < SIZE.pixels(); pixel++) {
            Arrays.fill(rgba, 4 * pixel, 4 * pixel + 4, (byte) level.applyAsInt(pixel));
        }
        return new Image(SIZE.width(), SIZE.height(), rgba);
    }
}
