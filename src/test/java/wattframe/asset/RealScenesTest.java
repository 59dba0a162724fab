package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static wattframe.asset.Fixtures.assertNear;
import static wattframe.asset.Fixtures.load;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.image.HdrImage;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Material.Alpha;
import wattframe.scene.Scene;
import wattframe.scene.TextureMap;

/** Other people's scenes, against the figures in their own files. */
class RealScenesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            wooden-staircase.gltf,  262663, 775, 25,  9, 58.544
            white-room.gltf,        414841, 184, 65, 13, 58.716
            grey-white-room.gltf,   143163,  65, 19,  4, 58.716
            modern-hall.gltf,        31077,  32, 12,  3, 70
            spaceship-corridor.glb, 125571,   7,  6,  4, 60
            littlest-tokyo.glb,     141802,  71, 15,  4, 45
            """)
    void loadsWhole(String file, int triangles, int meshes, int materials, int images, double fov) {
        LoadedScene loaded = loadShared(file);
        Scene scene = loaded.scene();

        List<Instance> instances = scene.instances();
        assertThat(instances.stream()
                        .mapToInt(instance -> instance.mesh().triangleCount())
                        .sum())
                .isEqualTo(triangles);
        assertThat(instances).hasSize(meshes);
        assertThat(instances.stream().map(Instance::material).distinct()).hasSize(materials);
        assertThat(instances.stream()
                        .flatMap(instance -> instance.material().maps().values().stream())
                        .map(TextureMap::image)
                        .distinct())
                .hasSize(images);
        assertThat(instances)
                .allMatch(instance ->
                        instance.castsShadow() != instance.material().name().matches("AreaLight.*|outline"));
        assertThat(scene.camera().verticalFovDegrees()).isCloseTo(fov, within(0.01));
        assertThat(scene.path().at(30).eye().distance(scene.camera().eye())).isGreaterThan(1);
        assertThat(loaded.warnings()).extracting(Warning::code).doesNotContain("ignored-camera", "up-axis");
    }

    @Test
    void modernHallHasItsCameraAndItsGlass() {
        Scene scene = loadShared("modern-hall.gltf").scene();

        assertNear(scene.camera().eye(), 6.91182, 1.65163, 2.55414);
        assertNear(scene.camera().forward(), -0.90018, 0, -0.43552);
        assertThat(scene.instances().stream()
                        .map(Instance::material)
                        .filter(material -> material.alpha() == Alpha.BLEND))
                .extracting(Material::name)
                .containsOnly("Glass");
    }

    @Test
    void aRunLengthEncodedPanoramaKeepsItsSun() {
        HdrImage panorama = RadianceFile.read(shared("environments/venice_sunset/venice_sunset_1k.hdr"));

        assertThat(panorama.width()).isEqualTo(1024);
        assertThat(IntStream.range(0, panorama.rgb().length / 2).anyMatch(i -> panorama.rgb()[i] > 100))
                .isTrue();
    }

    private static LoadedScene loadShared(String file) {
        return load(shared("scenes/" + file.substring(0, file.indexOf('.')) + "/" + file));
    }

    private static Path shared(String asset) {
        Path file = Path.of(System.getProperty("wattframe.shared", ""), "assets", asset);
        assumeTrue(Files.isRegularFile(file), "needs " + file);
        return file;
    }
}
