package wattframe.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import wattframe.asset.LoadedScene;
import wattframe.asset.SceneLoader;
import wattframe.asset.SceneOptions;
import wattframe.generator.footbridge.Footbridge;
import wattframe.io.Json;
import wattframe.scene.CameraPath;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Scene;
import wattframe.scene.trace.RayCaster;
import wattframe.task.Progress;

class ShippedScenesTest {
    private static final float CLEARANCE = 0.25f;
    private static final int STEPS_PER_SECOND = 20;

    @ParameterizedTest
    @MethodSource(Shipped.NAMES)
    void loadsWithoutWarningsFromUnderThreeMegabytes(String name) throws IOException {
        assertThat(Shipped.load(name).warnings()).isEmpty();
        Path folder = Shipped.FOLDER.resolve(name);
        assertThat(Files.size(folder.resolve(name + ".glb")) + Files.size(folder.resolve(name + ".json")))
                .isLessThan(3_000_000);
    }

    @ParameterizedTest
    @MethodSource(Shipped.NAMES)
    void isWhatTheGeneratorMakes(String name) {
        SceneDefinition recipe = SceneDefinition.named(name);
        assertThat(Shipped.FOLDER.resolve(name).resolve(name + ".json"))
                .hasContent(Json.text(recipe.description().get()));
        assertThat(triangles(instances(name)))
                .isEqualTo(triangles(recipe.model().get().instances()));
    }

    @ParameterizedTest
    @MethodSource(Shipped.NAMES)
    void itsPathLastsAMinuteAndStaysClearOfEverySurface(String name) {
        Scene scene = Shipped.load(name).scene();
        CameraPath path = scene.path();
        assertThat(path.seconds()).isEqualTo(60);
        RayCaster surfaces = new RayCaster(scene.instances());
        List<Vector3f> directions = towardNeighbouringCells();
        for (int step = 0; step <= 60 * STEPS_PER_SECOND; step++) {
            double time = (double) step / STEPS_PER_SECOND;
            Vector3f eye = new Vector3f().set(path.at(time).eye());
            double nearest = directions.stream()
                    .map(direction -> surfaces.cast(eye, direction, 1))
                    .mapToDouble(hit -> hit == null ? 1 : hit.distance())
                    .min()
                    .orElseThrow();
            assertThat(nearest).as("clearance at %s s", time).isGreaterThan(CLEARANCE);
        }
    }

    @Test
    void theHallKeepsItsCutOutsGlassLampsAndMapsThroughTheFile() {
        List<Material> materials =
                instances("hall").stream().map(Instance::material).distinct().toList();
        assertThat(materials).extracting(Material::alpha).contains(Material.Alpha.values());
        assertThat(materials).anyMatch(material -> material.emissive().x() > 1);
        assertThat(materials)
                .flatExtracting(material -> material.maps().keySet())
                .contains(Material.Slot.BASE_COLOUR, Material.Slot.NORMAL, Material.Slot.OCCLUSION);
    }

    @Test
    void theValleysTreesShareTintedCutOutMeshesThroughTheFile() {
        List<Instance> crowns = instances("valley").stream()
                .filter(instance -> instance.material().alpha() == Material.Alpha.MASK)
                .filter(instance -> instance.mesh().colours().length > 0)
                .toList();
        assertThat(crowns).hasSizeGreaterThan(100);
        assertThat(crowns.stream().map(Instance::mesh).distinct()).hasSizeLessThan(10);
    }

    @Test
    void theFootbridgeIsAnUprightSceneOfSplatsFromUnderTwoMegabytes() throws IOException {
        Path folder = Shipped.FOLDER.resolve(Footbridge.NAME);
        assertThat(folder.resolve("footbridge.json")).hasContent(Json.text(Footbridge.description()));
        assertThat(Files.size(folder.resolve("footbridge.spz"))).isLessThan(1_900_000);
        LoadedScene loaded =
                new SceneLoader(Shipped.FOLDER, Progress.SILENT).loadWithoutBaking(Footbridge.NAME, SceneOptions.NONE);
        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.scene().splats().splats().count()).isBetween(60_000, 110_000);
        assertThat(loaded.scene().camera().eye().y()).isPositive();
    }

    @Test
    void anUnknownNameIsRefusedWithTheChoices() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SceneDefinition.named("vally"))
                .withMessageContainingAll("vally", "valley");
    }

    /** The 26 directions from the middle of a 3x3x3 grid. */
    private static List<Vector3f> towardNeighbouringCells() {
        return Stream.iterate(0, cell -> cell < 27, cell -> cell + 1)
                .map(cell -> new Vector3f(Math.floorDiv(cell, 9), Math.floorDiv(cell, 3) % 3, cell % 3).sub(1, 1, 1))
                .filter(offset -> offset.lengthSquared() > 0)
                .map(Vector3f::normalize)
                .toList();
    }

    private static List<Instance> instances(String name) {
        return Shipped.load(name).scene().instances();
    }

    private static int triangles(List<Instance> instances) {
        return instances.stream()
                .mapToInt(instance -> instance.mesh().triangleCount())
                .sum();
    }
}
