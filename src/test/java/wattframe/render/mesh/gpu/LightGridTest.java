package wattframe.render.mesh.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3f;
import org.joml.Vector3i;
import wattframe.scene.Bounds;
import wattframe.scene.Light;

class LightGridTest {
    private static final Bounds ROOM = new Bounds(new Vector3f(-10, 0, -4), new Vector3f(10, 3, 4));

    @Property(seed = "3", tries = 15)
    void aPointsListHasEveryLightThatReachesItAndFewOthers(@ForAll long seed) {
        Random random = new Random(seed);
        List<Light> lights = Stream.generate(() -> light(random)).limit(30).toList();
        LightGrid grid = LightGrid.of(lights, ROOM);
        int listed = 0;
        int reaching = 0;
        for (int i = 0; i < 300; i++) {
            Vector3f point = pointIn(random);
            List<Light> expected =
                    lights.stream().filter(light -> reaches(light, point)).toList();
            List<Light> found = listAt(grid, point);
            assertThat(found).containsAll(expected).doesNotHaveDuplicates();
            listed += found.size();
            reaching += expected.size();
        }
        assertThat(listed).isLessThan(2 * reaching);
    }

    @Example
    void aLightThatMissesTheSceneLeavesEveryListEmpty() {
        LightGrid grid = LightGrid.of(List.of(Light.point(new Vector3f(0, 50, 0), new Vector3f(1), 2)), ROOM);
        assertThat(listAt(grid, new Vector3f(0, 3, 0))).isEmpty();
    }

    private static List<Light> listAt(LightGrid grid, Vector3f point) {
        Vector3f at = point.sub(grid.corner(), new Vector3f()).div(grid.cellSize());
        Vector3i cell = new Vector3i((int) at.x, (int) at.y, (int) at.z)
                .min(new Vector3i(grid.counts()).sub(1, 1, 1))
                .max(new Vector3i());
        int first = (int) grid.cells()[(cell.z * grid.counts().y + cell.y) * grid.counts().x + cell.x];
        return IntStream.iterate(
                        first, node -> node != 0, node -> grid.nodes().get(node).next())
                .mapToObj(node -> grid.nodes().get(node).light())
                .toList();
    }

    private static boolean reaches(Light light, Vector3f point) {
        Vector3f offset = point.sub(light.position(), new Vector3f());
        return offset.length() < light.range() && offset.normalize().dot(light.direction()) > light.cosOuter();
    }

    private static Light light(Random random) {
        float range = random.nextFloat(1, 6);
        return random.nextBoolean()
                ? Light.point(pointIn(random), new Vector3f(1), range)
                : Light.spot(
                        pointIn(random),
                        pointIn(random).sub(0, 1.5f, 0),
                        new Vector3f(1),
                        range,
                        5,
                        random.nextDouble(10, 90));
    }

    private static Vector3f pointIn(Random random) {
        return new Vector3f(random.nextFloat(-10, 10), random.nextFloat(3), random.nextFloat(-4, 4));
    }
}
