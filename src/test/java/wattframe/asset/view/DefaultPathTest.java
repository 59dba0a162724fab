package wattframe.asset.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wattframe.asset.Fixtures.assertNear;
import static wattframe.asset.view.Blocks.cameras;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Mesh;

class DefaultPathTest {
    private static final Camera IN_ROOM = new Camera(new Vector3d(0, 0, 4), new Vector3d(), 60);
    private static final Instance ROOM = box(new Matrix4f().scale(5, 2, 5));

    @Test
    void aFilesOwnCameraOutsideAnObjectOrbitsIt() {
        Camera start = new Camera(new Vector3d(5, 6, 12), new Vector3d(3, 4, 5), 45);

        CameraPath path = DefaultPath.from(start, new Obstacles(List.of(box(new Matrix4f().translate(3, 4, 5)))));

        assertThat(path.at(30).forward().z).isCloseTo(-start.forward().z, within(1e-6));
        assertThat(cameras(path)).allSatisfy(camera -> assertNear(camera.target(), 3, 4, 5));
    }

    @Property(tries = 60, seed = "2")
    void aCameraInARoomKeepsOutOfItsWallsAndPillar(
            @ForAll @DoubleRange(min = -4.9, max = 4.9) double x,
            @ForAll @DoubleRange(min = 2.6, max = 4.9) double z,
            @ForAll @IntRange(max = 359) int headingDegrees) {
        Instance pillar = box(new Matrix4f().translate(0, 0, 2).scale(0.3f, 2, 0.5f));
        Vector3d eye = new Vector3d(x, 0, z);
        Camera start = new Camera(
                eye,
                new Vector3d(0, 0, -1).rotateY(Math.toRadians(headingDegrees)).add(eye),
                60);

        CameraPath path = DefaultPath.from(start, new Obstacles(List.of(ROOM, pillar)));

        assertThat(cameras(path))
                .extracting(camera -> new Vector3f(camera.eye()))
                .allSatisfy(at -> {
                    assertThat(ROOM.bounds().distanceTo(at)).isZero();
                    assertThat(pillar.bounds().distanceTo(at)).isPositive();
                });
    }

    @Test
    void inAnEmptyRoomTheCameraPansDolliesAndReturnsInAMinute() {
        CameraPath path = DefaultPath.from(IN_ROOM, new Obstacles(List.of(ROOM)));

        assertThat(path.seconds()).isEqualTo(60);
        assertNear(path.at(0).eye(), 0, 0, 4);
        assertThat(path.at(30).eye().z()).isLessThan(3);
        assertThat(Math.toDegrees(path.at(15).forward().angle(IN_ROOM.forward())))
                .isBetween(10.0, 30.0);
        assertNear(path.at(60).eye(), 0, 0, 4);
        assertNear(path.at(60).forward(), 0, 0, -1);
    }

    /** The cube from -1 to 1. */
    private static Instance box(Matrix4fc transform) {
        float[] corners = {-1, -1, -1, 1, -1, -1, -1, 1, -1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1, 1, 1, 1, 1};
        int[] indices = IntStream.of(
                        0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3,
                        7, 1, 7, 5)
                .toArray();
        float[] none = {};
        return new Instance(
                new Mesh(corners, corners, none, none, none, indices),
                Material.named("box").build(),
                transform);
    }
}
