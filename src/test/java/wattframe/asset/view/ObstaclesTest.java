package wattframe.asset.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Shapes;

class ObstaclesTest {
    private final Random random = new Random(1);

    @Test
    void everyQueryAgreesWithASearchOfAllTriangles() {
        Mesh ring = Shapes.torus(1, 0.3f, 12);
        Blocks scene = new Blocks().add(Shapes.quad(9, 9), 0, 0, -4);
        for (int i = 0; i < 20; i++) {
            scene.add(
                    ring, new Matrix4f().translation(point()).rotateXYZ(point()).scale(i % 2 == 0 ? 2 : -1, 1, 0.5f));
        }
        List<Triangle> all = scene.instances().stream().flatMap(Triangle::allOf).toList();
        Obstacles obstacles = scene.obstacles();

        for (int i = 0; i < 100; i++) {
            Vector3f from = point();
            Vector3f along = i % 4 == 0 ? new Vector3f(0, 0, -1) : point().normalize();

            assertThat(obstacles.distanceAlong(from, along))
                    .isEqualTo(least(all, each -> each.distanceAlong(from, along)));
            assertThat(obstacles.distanceTo(from, 99))
                    .isCloseTo(least(all, each -> each.distanceTo(from)), within(1e-5f));
            assertThat(obstacles.support(along)).isCloseTo(-least(all, each -> -each.support(along)), within(1e-5f));
        }
    }

    private static float least(List<Triangle> all, ToDoubleFunction<Triangle> cost) {
        return (float) all.stream().mapToDouble(cost).min().orElseThrow();
    }

    private Vector3f point() {
        return new Vector3f(random.nextFloat(-4, 4), random.nextFloat(-4, 4), random.nextFloat(-4, 4));
    }
}
