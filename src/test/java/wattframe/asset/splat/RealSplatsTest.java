package wattframe.asset.splat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.asset.Fixtures;
import wattframe.scene.splat.HarmonicBasis;
import wattframe.scene.splat.Splats;
import wattframe.testing.Machine;

/** Other programs' files of one capture must agree with its PLY. Some reorder the splats, so means are compared. */
class RealSplatsTest {
    private static final Vector3f GAZE = new Vector3f(2, -3, 6).normalize();

    @ParameterizedTest
    @CsvSource({"compressed.ply, 2", "splat, 0", "v2.spz, 2", "v4.spz, 2", "v2.sog, 2", "glb, 2"})
    void everyFormatAgreesWithThePly(String ending, int bands) {
        Splats other = Sample.load(file(ending));
        assertThat(other.count()).isEqualTo(8_406);
        assertThat(other.bands()).isEqualTo(bands);
        // The converter turned the GLB half way round Z.
        Vector3f axes = ending.equals("glb") ? new Vector3f(-1, -1, 1) : new Vector3f(1);
        assertThat(means(other, bands, axes))
                .containsExactly(means(Sample.load(file("ply")), bands, new Vector3f(1)), within(0.005));
    }

    @Test
    void theOthersAreRefusedByName() {
        Fixtures.assertRefused(file("v3.sog"), "SOG version 3");
        Fixtures.assertRefused(file("level2.ksplat"), ".ksplat is not supported");
    }

    private static Path file(String ending) {
        return Machine.shared("assets/splats/playbot-8k." + ending);
    }

    /** Returns the means of the position, the opacity, the share of a splat's width along a gaze, and its colour. */
    private static double[] means(Splats splats, int bands, Vector3f axes) {
        Vector3f gaze = GAZE.mul(axes, new Vector3f());
        float[] basis = HarmonicBasis.at(gaze);
        double[] sums = new double[8];
        for (int i = 0; i < splats.count(); i++) {
            float[] turn = Arrays.copyOfRange(splats.rotations(), 4 * i, 4 * i + 4);
            Vector3f size = new Vector3f(Arrays.copyOfRange(splats.scales(), 3 * i, 3 * i + 3)).normalize();
            Matrix3f shape = new Matrix3f()
                    .rotation(new Quaternionf(turn[0], turn[1], turn[2], turn[3]))
                    .scale(size);
            sums[6] += shape.transformTranspose(new Vector3f(gaze)).length();
            sums[7] += splats.colours()[4 * i + 3];
            for (int part = 0; part < 3; part++) {
                sums[part] += axes.get(part) * splats.positions()[3 * i + part];
                sums[3 + part] += Math.max(0, Math.min(1, splats.colours()[4 * i + part]));
                for (int k = 0; k < Splats.coefficients(bands); k++) {
                    sums[3 + part] += basis[k] * Sample.harmonic(splats, i, k, part);
                }
            }
        }
        return Arrays.stream(sums).map(sum -> sum / splats.count()).toArray();
    }
}
