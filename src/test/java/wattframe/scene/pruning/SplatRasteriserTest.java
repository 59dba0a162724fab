package wattframe.scene.pruning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wattframe.scene.pruning.GeneratedSplats.cloud;
import static wattframe.scene.pruning.GeneratedSplats.set;

import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.scene.Camera;
import wattframe.scene.splat.SplatCloud;
import wattframe.scene.splat.Splats;

class SplatRasteriserTest {
    /** At the origin, ten pixels are one unit. The middle pixel is on the axis, and at the corner of four tiles. */
    private static final Camera CAMERA = new Camera(new Vector3d(0, 0, 3.25), new Vector3d(), 90);

    private static final Size SIZE = new Size(65, 65);
    private static final int MIDDLE = 32;
    private static final double LEVEL = 1 / 255.0;

    @Test
    void aTurnedSplatIsItsDilatedGaussianAtEveryPixel() {
        Splats splats = white(0.8f, false, 0.1f);
        splats.scales()[0] = 0.6f;
        GeneratedSplats.turn(splats, 0, new Quaternionf().rotateZ(0.5f));
        Image picture = draw(splats);
        for (int y = 0; y < SIZE.height(); y++) {
            for (int x = 0; x < SIZE.width(); x++) {
                Vector3d along = new Vector3d(x - MIDDLE, MIDDLE - y, 0).rotateZ(-0.5);
                double alpha = 0.8 * Math.exp(-along.x * along.x / (2 * 36.3) - along.y * along.y / (2 * 1.3));
                assertThat((double) picture.channel(x, y, 0)).isCloseTo(alpha < LEVEL ? 0 : alpha, within(0.7 * LEVEL));
            }
        }
    }

    @Test
    void anAntialiasedSplatLosesTheOpacityThatDilationWouldAdd() {
        assertMiddle(draw(white(0.8f, true, 0.05f)), 0, 0.8 * 0.25 / 0.55);
    }

    @Test
    void theNearerSplatIsInFrontAndNeverQuiteOpaque() {
        Splats splats = Splats.allocate(2, 0, false);
        set(splats, 0, new Vector3f(0, 0, -1), 0.3f, 0, 6, 0.5f, 1);
        set(splats, 1, new Vector3f(0, 0, 1), 0.3f, 0.5f, -1, 0, 1);
        Image picture = draw(splats);
        assertMiddle(picture, 0, 0.99 * 0.5);
        assertMiddle(picture, 1, 0.01 * 0.99 * 6);
        assertMiddle(picture, 3, 1);
    }

    @Test
    void harmonicsAreEvaluatedInTheFilesFrame() {
        Splats splats = Splats.allocate(1, 1, false);
        set(splats, 0, new Vector3f(), 0.3f, 0.5f, 0.5f, 0.5f, 1);
        splats.harmonics()[3] = Splats.quantiseHarmonic(0.5f);
        splats.harmonics()[7] = Splats.quantiseHarmonic(0.5f);
        Image alongMinusZ = draw(splats);
        assertMiddle(alongMinusZ, 0, 0.99 * (0.5 - 0.2443));
        assertMiddle(alongMinusZ, 1, 0.99 * 0.5);
        Image alongX = draw(splats, new Matrix4d().rotateY(Math.PI / 2));
        assertMiddle(alongX, 0, 0.99 * 0.5);
        assertMiddle(alongX, 1, 0.99 * (0.5 - 0.2443));
    }

    @Test
    void theNearCutOffOfALoneSplatFollowsTheBoundsInTheWorld() {
        double near = 1e-4 * Math.sqrt(12);
        Splats splats = white(0.5f, false, 0.001f);
        assertMiddle(
                draw(splats, new Matrix4d().translate(0, 0, 3.25 - 1.05 * near).scale(3)), 0, 0.5);
        assertMiddle(
                draw(splats, new Matrix4d().translate(0, 0, 3.25 - 0.95 * near).scale(3)), 0, 0);
    }

    @Test
    void aSplatFarToTheSideIsStretchedNoMoreThanOneJustOutsideThePicture() {
        Image picture = draw(white(1, false, 2), new Matrix4d().translate(6.5, 0, 0));
        double variance = 400 * (1 + 1.3 * 1.3) + 0.3;
        assertMiddle(picture, 0, Math.exp(-65 * 65 / (2 * variance)));
    }

    @Test
    void sparseSamplesAreThoseOfTheLargerPicture() {
        Splats splats = GeneratedSplats.sphere(300);
        SplatRasteriser rasteriser = new SplatRasteriser(cloud(splats));
        int[] all = IntStream.range(0, 300).toArray();
        float[] large = rasteriser.blend(all, splats.colours(), View.of(CAMERA, new Size(63, 63)));
        float[] sparse = rasteriser.blend(all, splats.colours(), new View(CAMERA, new Size(21, 21), 3, 1));
        for (int y = 0; y < 21; y++) {
            for (int x = 0; x < 21; x++) {
                assertThat(sparse[4 * (21 * y + x)])
                        .isCloseTo(large[4 * (63 * (3 * y + 1) + 3 * x + 1)], within(3e-3f));
            }
        }
    }

    @Test
    void gradientsMatchFiniteDifferences() {
        int count = 6;
        Random random = new Random(2);
        Splats splats = Splats.allocate(count, 0, false);
        for (int i = 0; i < count; i++) {
            // These cover the whole picture, so that no cut-off moves with the opacity.
            Vector3f at = new Vector3f(random.nextFloat(), random.nextFloat(), random.nextFloat());
            set(splats, i, at, 3, 0.1f + random.nextFloat(), 0.1f + random.nextFloat(), 0.3f, 0.2f + 0.1f * i);
        }
        SplatRasteriser rasteriser = new SplatRasteriser(cloud(splats));
        int[] all = IntStream.range(0, count).toArray();
        View view = View.of(CAMERA, new Size(40, 36));
        float[] target = new float[4 * view.size().pixels()];
        float[] derivatives = new float[Derivatives.STRIDE * count];
        rasteriser.differentiate(all, splats.colours(), view, target, derivatives);
        for (int i = 0; i < 4 * count; i++) {
            float[] colours = splats.colours().clone();
            colours[i] += 0.01f;
            double above = error(rasteriser.blend(all, colours, view), target);
            colours[i] -= 0.02f;
            double slope = (above - error(rasteriser.blend(all, colours, view), target)) / 0.02;
            double expected = i % 4 == 3 ? slope * splats.colours()[i] : slope;
            assertThat((double) derivatives[Derivatives.STRIDE * (i / 4) + i % 4])
                    .isCloseTo(expected, within(0.01 + 0.002 * Math.abs(expected)));
        }
        float[] withoutLast = rasteriser.blend(IntStream.range(0, count - 1).toArray(), splats.colours(), view);
        double change = 2 * error(withoutLast, rasteriser.blend(all, splats.colours(), view));
        assertThat((double) derivatives[Derivatives.STRIDE * (count - 1) + Derivatives.OPACITY_CURVATURE])
                .isCloseTo(change, within(0.002 * change));
    }

    private static double error(float[] picture, float[] target) {
        return IntStream.range(0, picture.length)
                .mapToDouble(
                        i -> (i % 4 == 3 ? Derivatives.COVERAGE_WEIGHT : 1) * Math.pow(picture[i] - target[i], 2) / 2)
                .sum();
    }

    private static Splats white(float opacity, boolean antialiased, float scale) {
        Splats splats = Splats.allocate(1, 0, antialiased);
        set(splats, 0, new Vector3f(), scale, 1, 1, 1, opacity);
        return splats;
    }

    private static Image draw(Splats splats) {
        return draw(splats, new Matrix4d());
    }

    private static Image draw(Splats splats, Matrix4d toWorld) {
        return SplatRasteriser.draw(
                new SplatCloud(splats, toWorld, cloud(splats).bounds(), null), CAMERA, SIZE);
    }

    private static void assertMiddle(Image picture, int channel, double expected) {
        assertThat((double) picture.channel(MIDDLE, MIDDLE, channel)).isCloseTo(expected, within(LEVEL));
    }
}
