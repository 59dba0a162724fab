package wattframe.asset.splat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wattframe.asset.Fixtures.assertRefused;

import java.nio.file.Path;
import java.util.Arrays;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.asset.Fixtures;
import wattframe.asset.Inventory;
import wattframe.asset.LoadedScene;
import wattframe.asset.Warning;
import wattframe.image.Srgb;
import wattframe.scene.splat.HarmonicBasis;
import wattframe.scene.splat.Splats;

class GltfSplatsTest {
    private static final int COUNT = 12;
    private static final Splats SPLATS = Sample.of(COUNT, 3);
    private static final String PLAIN = SampleGltf.text(SPLATS, SampleGltf.ONE_NODE);
    private static final Vector3f GAZE = new Vector3f(2, -3, 6).normalize();

    @TempDir
    Path folder;

    @Test
    void splatsAreReadWithYUp() {
        LoadedScene loaded = Fixtures.load(file(PLAIN.replace("extensionsUsed", "extensionsRequired")));
        Sample.assertSame(Sample.splatsOf(loaded), SPLATS);
        Fixtures.assertNear(loaded.modelToWorld().transformPosition(new Vector3d(1, 2, 3)), 1, 2, 3);
        assertThat(loaded.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 2", "-1, 1, 1", "1, 3, 0.5"})
    void aNodeMovesTurnsAndStretchesItsSplats(double x, double y, double z) {
        String nodes = "{'mesh':0,'children':[1]},{'translation':[5,0,0],'rotation':[0.5,0.1,0.7,0.5],'children':[2]},"
                + "{'mesh':0,'matrix':[%s,0,0,0,0,%s,0,0,0,0,%s,0,0,0,0,1]}".formatted(x, y, z);
        Splats both = Sample.load(file(SampleGltf.text(SPLATS, nodes)));
        Matrix3d map =
                new Matrix3d().rotation(new Quaterniond(0.5, 0.1, 0.7, 0.5)).scale(x, y, z);
        assertThat(both.count()).isEqualTo(2 * COUNT);
        for (int i = 0; i < COUNT; i++) {
            Vector3d moved = map.transform(position(both, i)).add(5, 0, 0);
            Fixtures.assertNear(position(both, COUNT + i), moved.x, moved.y, moved.z);
            Matrix3d expected = new Matrix3d(map).mul(covariance(both, i)).mul(map.transpose(new Matrix3d()));
            assertThat(covariance(both, COUNT + i).get(new double[9]))
                    .containsExactly(expected.get(new double[9]), within(1e-6));
            // Harmonics can follow a stretch only roughly.
            if (y == z) {
                Vector3f gaze = new Vector3f(map.transform(new Vector3d(GAZE)).normalize());
                assertThat(redSeen(both, COUNT + i, gaze)).isCloseTo(redSeen(both, i, GAZE), within(0.004f));
            }
        }
    }

    @Test
    void linearColoursBecomeDisplayValues() {
        Splats faint = Sample.of(COUNT, 1);
        Arrays.fill(faint.harmonics(), Splats.quantiseHarmonic(0.02f));
        String text = SampleGltf.text(faint, SampleGltf.ONE_NODE).replace("srgb_rec709", "lin_rec709");
        LoadedScene loaded = Fixtures.load(file(text));
        for (int i = 0; i < COUNT; i++) {
            assertThat(redSeen(Sample.splatsOf(loaded), i, GAZE))
                    .isCloseTo(Srgb.encode(redSeen(faint, i, GAZE)), within(0.001f));
        }
        assertThat(loaded.warnings()).containsExactly(Warning.linearSplats());
    }

    @Test
    void meshesBesideSplatsAreLeftOutWithAWarning() {
        LoadedScene loaded =
                Fixtures.load(file(PLAIN.replace("'primitives':[", "'primitives':[{'attributes':{'POSITION':0}},")));
        assertThat(Sample.splatsOf(loaded).count()).isEqualTo(COUNT);
        assertThat(loaded.warnings()).containsExactly(Warning.meshesBesideSplats(1));
    }

    @Test
    void plainPointsAreAPointCloudUnlessThereAreMeshesToo() {
        String points = PLAIN.replace(SampleGltf.EXTENSION, "");
        LoadedScene loaded = Fixtures.load(file(points));
        assertThat(Inventory.of(loaded).points()).isEqualTo(COUNT);
        assertThat(Sample.splatsOf(loaded).colours()[1]).isEqualTo(Srgb.encode(SPLATS.colours()[1]));
        Path mixed = file(points.replace("'primitives':[", "'primitives':[{'attributes':{'POSITION':0}},"));
        assertThat(Fixtures.load(mixed).scene().triangleCount()).isEqualTo(COUNT / 3);
    }

    @Test
    void draftsCompressionAndFalseCountsAreRefused() {
        assertRefused(file(PLAIN.replace("KHR_gaussian_splatting:", "_")), "draft of KHR_gaussian_splatting");
        String compression = "KHR_gaussian_splatting_compression_spz_2";
        assertRefused(file(PLAIN.replace("Used':[", "Used':['" + compression + "',")), compression, "uncompressed");
        assertRefused(file(PLAIN.replace("'ellipse'", "'triangle'")), "kernel triangle");
        assertRefused(file(PLAIN.replace("'count':12", "'count':20000000")), "no data for 20000000 points");
        assertRefused(file(PLAIN.replaceFirst("'count':12", "'count':11")), "wrong type or count");
    }

    private Path file(String text) {
        return Fixtures.text(folder.resolve("a.gltf"), text);
    }

    private static Vector3d position(Splats splats, int i) {
        return new Vector3d(Arrays.copyOfRange(splats.positions(), 3 * i, 3 * i + 3));
    }

    private static Matrix3d covariance(Splats splats, int i) {
        float[] turn = Arrays.copyOfRange(splats.rotations(), 4 * i, 4 * i + 4);
        Matrix3d shape = new Matrix3d()
                .rotation(new Quaterniond(turn[0], turn[1], turn[2], turn[3]))
                .scale(new Vector3d(Arrays.copyOfRange(splats.scales(), 3 * i, 3 * i + 3)));
        return shape.mul(shape.transpose(new Matrix3d()));
    }

    private static float redSeen(Splats splats, int i, Vector3f gaze) {
        float red = splats.colours()[4 * i];
        for (int k = 0; k < Splats.coefficients(splats.bands()); k++) {
            red += HarmonicBasis.at(gaze)[k] * Sample.harmonic(splats, i, k, 0);
        }
        return red;
    }
}
