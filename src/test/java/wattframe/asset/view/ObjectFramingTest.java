package wattframe.asset.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wattframe.asset.Fixtures.assertNear;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Shapes;

class ObjectFramingTest {
    @Property(tries = 30, seed = "1")
    void anObjectOfAnyShapeFillsTheViewAndStaysWholeWhileItIsOrbited(
            @ForAll @DoubleRange(min = 0.01, max = 500) double width,
            @ForAll @DoubleRange(min = 0.01, max = 500) double height) {
        Blocks object = new Blocks().box(3 - width, 3 + width, 4 - height, 4 + height, 4, 6);
        Obstacles obstacles = object.obstacles();
        FirstView view = object.view();
        Camera start = view.camera();

        CameraPath path = view.defaultPath();

        assertThat(fill(object, start)).isBetween(0.9, 0.95);
        assertThat(path.at(0)).isEqualTo(start);
        assertThat(path.at(60).eye().distance(start.eye())).isLessThan(1e-3);
        assertThat(path.at(30).forward().z).isCloseTo(-start.forward().z, within(1e-6));
        assertThat(Blocks.cameras(path)).allSatisfy(camera -> {
            assertNear(camera.target(), 3, start.target().y(), 5);
            assertThat(fill(object, camera)).isLessThan(1);
            assertThat(obstacles.bounds().distanceTo(new Vector3f(camera.eye())))
                    .isPositive();
        });
    }

    @Test
    void aTurnedObjectIsFittedByItsVerticesAndNotByItsBounds() {
        Blocks ball = new Blocks().add(Shapes.sphere(1, 16), new Matrix4f().rotationXYZ(0.7f, 0.7f, 0.7f));

        assertThat(fill(ball, ball.view().camera())).isBetween(0.9, 0.95);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 1", "0, 0, -1", "-1, 0, 0", "1, 0.5, -2"})
    void aOneSidedTriangleIsSeenSquarelyFromItsFrontAllAlongItsPath(float x, float y, float z) {
        Vector3f front = new Vector3f(x, y, z).normalize();
        Blocks triangle = new Blocks().add(triangle(), new Matrix4f().rotateTowards(front, new Vector3f(0, 1, 0)));

        FirstView view = triangle.view();

        assertNear(view.camera().forward(), -front.x, -front.y, -front.z);
        assertThat(fill(triangle, view.camera())).isBetween(0.9, 0.95);
        assertThat(Blocks.cameras(view.defaultPath()))
                .allMatch(camera -> camera.forward().dot(new Vector3d(front)) < -0.7);
    }

    @Test
    void mirroringASheetAcrossItsPlaneTurnsItsFront() {
        assertNear(
                new Blocks()
                        .add(triangle(), new Matrix4f().scaling(1, 1, -1))
                        .view()
                        .camera()
                        .forward(),
                0,
                0,
                1);
    }

    @ParameterizedTest
    @CsvSource({"-90, -1", "90, 1"})
    void aLevelSheetIsSeenAtASlantFromItsFront(float degrees, int gazeSign) {
        Camera camera = new Blocks()
                .add(triangle(), new Matrix4f().rotationX((float) Math.toRadians(degrees)))
                .view()
                .camera();

        assertThat(gazeSign * camera.forward().y).isBetween(0.6, 0.9);
    }

    @Test
    void aSolidPanelIsSeenSquarelyAndACubeShowsThreeFaces() {
        assertNear(new Blocks().box(0, 4, 0, 3, 0, 0.5).view().camera().forward(), 0, 0, -1);

        Camera camera = new Blocks().box(-1, 0, -1, 0, -1, 0).view().camera();
        assertThat(camera.eye().get(camera.eye().minComponent())).isGreaterThan(0.2);
    }

    /** Returns how far the object reaches toward the edge of a 4:3 picture, which is at 1. Wider ones show more. */
    private static double fill(Blocks object, Camera camera) {
        Matrix4d toClip = new Matrix4d()
                .perspective(Math.toRadians(camera.verticalFovDegrees()), 4.0 / 3, 1e-3, 1e5)
                .lookAt(camera.eye(), camera.target(), new Vector3d(0, 1, 0));
        List<Vector3d> projected = object.instances().stream()
                .flatMap(Triangle::allOf)
                .flatMap(triangle -> Stream.of(triangle.a(), triangle.b(), triangle.c()))
                .map(corner -> toClip.transformProject(new Vector3d(corner)).absolute())
                .toList();
        return projected.stream()
                .mapToDouble(at -> at.z > 1 ? Double.POSITIVE_INFINITY : Math.max(at.x, at.y))
                .max()
                .orElseThrow();
    }

    private static Mesh triangle() {
        float[] none = {};
        return new Mesh(
                new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0},
                new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1},
                none,
                none,
                none,
                new int[] {0, 1, 2});
    }
}
