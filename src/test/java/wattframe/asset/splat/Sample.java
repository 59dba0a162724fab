package wattframe.asset.splat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Random;
import org.joml.Quaternionf;
import wattframe.asset.Fixtures;
import wattframe.asset.LoadedScene;
import wattframe.scene.splat.Splats;

/** Seeded splats, in ranges that every format can hold. */
final class Sample {
    static final double BAND_ZERO = 0.28209479177;

    private Sample() {}

    /** Positions lie within ±1, logarithms of scales from -6 to -2, and harmonics within ±0.5. */
    static Splats of(int count, int bands) {
        Random random = new Random(count);
        Splats splats = Splats.allocate(count, bands, false);
        for (int i = 0; i < count; i++) {
            Quaternionf turn = new Quaternionf(
                            random.nextGaussian(),
                            random.nextGaussian(),
                            random.nextGaussian(),
                            random.nextDouble(0.7, 2))
                    .normalize();
            System.arraycopy(new float[] {turn.x, turn.y, turn.z, turn.w}, 0, splats.rotations(), 4 * i, 4);
            for (int axis = 0; axis < 3; axis++) {
                splats.positions()[3 * i + axis] = random.nextFloat(-1, 1);
                splats.scales()[3 * i + axis] = (float) Math.exp(random.nextDouble(-6, -2));
                splats.colours()[4 * i + axis] = random.nextFloat(0.1f, 0.9f);
            }
            splats.colours()[4 * i + 3] = random.nextFloat(0.1f, 0.9f);
        }
        for (int i = 0; i < splats.harmonics().length; i++) {
            splats.harmonics()[i] = Splats.quantiseHarmonic(random.nextFloat(-0.5f, 0.5f));
        }
        return splats;
    }

    static Splats splatsOf(LoadedScene loaded) {
        return Objects.requireNonNull(loaded.scene().splats()).splats();
    }

    static Splats load(Path file) {
        return splatsOf(Fixtures.load(file));
    }

    static float harmonic(Splats splats, int splat, int coefficient, int channel) {
        return Splats.HARMONIC_STEP
                * splats.harmonics()[3 * (splat * Splats.coefficients(splats.bands()) + coefficient) + channel];
    }

    static double bandZero(Splats splats, int splat, int channel) {
        return (splats.colours()[4 * splat + channel] - 0.5) / BAND_ZERO;
    }

    static double logit(Splats splats, int splat) {
        return Math.log(splats.colours()[4 * splat + 3] / (1 - splats.colours()[4 * splat + 3]));
    }

    /** The tolerances are those of eight bits. */
    static void assertSame(Splats actual, Splats expected) {
        assertThat(actual.bands()).isEqualTo(Math.min(Splats.MOST_BANDS, expected.bands()));
        assertThat(actual.positions()).containsExactly(expected.positions(), within(0.002f));
        assertThat(actual.colours()).containsExactly(expected.colours(), within(0.006f));
        double scale = 0;
        double turn = 0;
        double harmonic = 0;
        for (int i = 0; i < expected.count(); i++) {
            double dot = 0;
            for (int part = 0; part < 4; part++) {
                dot += actual.rotations()[4 * i + part] * expected.rotations()[4 * i + part];
            }
            turn = Math.max(turn, Math.abs(1 - Math.abs(dot)));
            for (int part = 0; part < 3; part++) {
                scale = Math.max(
                        scale, Math.abs(Math.log(actual.scales()[3 * i + part] / expected.scales()[3 * i + part])));
                for (int k = 0; k < Splats.coefficients(actual.bands()); k++) {
                    harmonic =
                            Math.max(harmonic, Math.abs(harmonic(actual, i, k, part) - harmonic(expected, i, k, part)));
                }
            }
        }
        assertThat(scale).as("scales").isLessThan(0.04);
        assertThat(turn).as("rotations").isLessThan(0.001);
        assertThat(harmonic).as("harmonics").isLessThan(0.017);
    }
}
