package wattframe.scene.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.scene.Instance;
import wattframe.scene.shape.Shapes;
import wattframe.testing.Scenes;

class RayCasterTest {
    @Test
    void itFindsWhatTestingEveryTriangleFinds() {
        Random random = new Random(1);
        List<Instance> instances = Stream.generate(() -> new Instance(
                        random.nextBoolean() ? Shapes.box(1, 2, 0.1f) : Shapes.sphere(0.5f, 8),
                        Scenes.WHITE,
                        new Matrix4f().translation(point(random)).rotateY(random.nextInt(3))))
                .limit(30)
                .toList();
        RayCaster caster = new RayCaster(instances);
        int hits = 0;
        for (int i = 0; i < 400; i++) {
            Vector3f from = point(random);
            Vector3f along = i % 4 == 0
                    ? new Vector3f().setComponent(i % 3, 1)
                    : point(random).normalize();
            Hit hit = caster.cast(from, along, 100);
            hits += hit == null ? 0 : 1;
            assertThat(hit == null ? 100 : hit.distance()).isCloseTo(nearest(instances, from, along), within(1e-3f));
        }
        assertThat(hits).isBetween(50, 380);
    }

    @ParameterizedTest
    @ValueSource(floats = {1, -1})
    void theInsideOfASolidIsItsBackEvenIfItIsMirrored(float mirror) {
        RayCaster caster = new RayCaster(
                List.of(new Instance(Shapes.box(2, 2, 2), Scenes.WHITE, new Matrix4f().scaling(mirror, 1, 1))));
        Vector3f down = new Vector3f(0, -1, 0);

        assertThat(caster.cast(new Vector3f(), down, 9).fromBehind()).isTrue();
        assertThat(caster.cast(new Vector3f(0, 3, 0), down, 9).fromBehind()).isFalse();
    }

    private static float nearest(List<Instance> instances, Vector3f from, Vector3f along) {
        float nearest = 100;
        for (Instance instance : instances) {
            Vector3f[] corners = IntStream.of(instance.mesh().indices())
                    .mapToObj(i -> instance.mesh().position(i, new Vector3f()).mulPosition(instance.transform()))
                    .toArray(Vector3f[]::new);
            for (int i = 0; i < corners.length; i += 3) {
                float distance = Intersectionf.intersectRayTriangle(
                        from, along, corners[i], corners[i + 1], corners[i + 2], 1e-9f);
                nearest = distance > 0 ? Math.min(nearest, distance) : nearest;
            }
        }
        return nearest;
    }

    private static Vector3f point(Random random) {
        return new Vector3f(random.nextFloat(-3, 3), random.nextFloat(-3, 3), random.nextFloat(-3, 3));
    }
}
