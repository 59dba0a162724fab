package wattframe.asset.splat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.asset.Fixtures;
import wattframe.asset.Inventory;
import wattframe.asset.LoadedScene;
import wattframe.asset.Warning;
import wattframe.scene.splat.Splats;

class PointCloudTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"uchar, 255 51 0", "float, 1 0.2 0", "float, 255 51 0", "ushort, 65535 13107 0"})
    void pointsAreOpaqueAndKeepTheirColours(String type, String colour) {
        String properties = "property T red\nproperty T green\nproperty T blue\nelement face 0\n".replace("T", type);
        LoadedScene loaded = load(properties, List.of("0 0 0 " + colour, "1 0 0 " + colour));
        assertThat(Arrays.copyOf(Sample.splatsOf(loaded).colours(), 4)).containsExactly(1, 0.2f, 0, 1);
        assertThat(Inventory.of(loaded))
                .extracting(Inventory::points, Inventory::splats)
                .containsExactly(2, 0);
    }

    @Test
    void pointsAreAsLargeAsTheirSpacingAndAStrayOneIsNoLarger() {
        List<String> rows = Stream.of(grid(0, 0, 0.01), grid(0, 0, 0.01), grid(1, 0, 0.04), Stream.of("90 90 90"))
                .flatMap(part -> part)
                .toList();
        float[] scales = Sample.splatsOf(load("", rows)).scales();
        int middle = 20 * 10 + 10;
        assertThat(scales[3 * middle]).isBetween(0.005f, 0.008f);
        assertThat(Arrays.copyOfRange(scales, 3 * (800 + middle), 3 * (800 + middle) + 3))
                .containsExactly(new float[] {0.026f, 0.026f, 0.026f}, within(0.006f));
        assertThat(scales[scales.length - 1]).isLessThan(0.04f);
    }

    @Test
    void mapCoordinatesKeepTheirMillimetres() {
        LoadedScene loaded = load(
                "",
                Stream.concat(Stream.of("0 0 0"), grid(500_000.25, 5_400_000.5, 0.001))
                        .toList());
        Splats splats = Sample.splatsOf(loaded);
        Vector3d drawn = loaded.scene()
                .splats()
                .toWorld()
                .transformPosition(new Vector3d(Arrays.copyOfRange(splats.positions(), 6, 9)));
        Vector3d typed = loaded.modelToWorld().transformPosition(new Vector3d(500_000.251, 5_400_000.5, 0));
        assertThat(drawn.distance(typed)).isLessThan(1e-6);
        assertThat(drawn.length()).isLessThan(0.1);
        assertThat(loaded.warnings()).extracting(Warning::code).containsExactly("up-axis");
    }

    @Test
    void aSinglePointHasASize() {
        assertThat(load("", List.of("1 2 3")).scene().bounds().diagonal()).isPositive();
    }

    private static Stream<String> grid(double x, double y, double step) {
        return IntStream.range(0, 400).mapToObj(i -> (x + step * (i % 20)) + " " + (y + step * (i / 20)) + " 0");
    }

    private LoadedScene load(String moreHeader, List<String> rows) {
        return Fixtures.load(Fixtures.text(
                folder.resolve("scan.ply"),
                "ply\nformat ascii 1.0\nelement vertex " + rows.size()
                        + "\nproperty double x\nproperty double y\nproperty double z\n" + moreHeader + "end_header\n"
                        + String.join("\n", rows)));
    }
}
