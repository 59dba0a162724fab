package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import wattframe.scene.Camera;
import wattframe.scene.Instance;
import wattframe.scene.shape.Shapes;
import wattframe.testing.Scenes;

class InteriorTest {
    private static final Instance TABLE =
            new Instance(Shapes.box(1.5f, 0.1f, 1.5f), Scenes.WHITE, new Matrix4f().translation(1, -1.2f, 2));

    @Test
    void aShellThatFacesInwardIsLitFromWithinAndLetsNoSunIn() {
        Interior room = interior(shell(), TABLE);
        Camera camera = new Camera(new Vector3d(0, 0, 3), new Vector3d(), 60);

        assertThat(room.probeFor(camera)).isPresent();
        assertThat(room.sunFor(camera)).isEmpty();
    }

    @Test
    void cornersAndTheFloorUnderATableGetLessAmbientLightThanAWall() {
        OcclusionVolume volume = interior(shell(), TABLE).occlusion().orElseThrow();
        int wall = opennessAt(volume, -1.9f, 0, 0);

        assertThat(wall).isGreaterThan(230);
        assertThat(opennessAt(volume, -1.9f, -1.4f, -3.9f)).isLessThan(3 * wall / 4);
        assertThat(opennessAt(volume, 1, -1.4f, 2)).isLessThan(2 * wall / 3);
    }

    private static int opennessAt(OcclusionVolume volume, float x, float y, float z) {
        Vector3f cell = new Vector3f(x, y, z).sub(volume.corner()).div(volume.cellSize());
        return Byte.toUnsignedInt(
                volume.openness()[((int) cell.z * volume.height() + (int) cell.y) * volume.width() + (int) cell.x]);
    }

    private static Instance shell() {
        return new Instance(Blocks.insideOut(Shapes.box(4, 3, 8)), Scenes.WHITE, new Matrix4f());
    }

    private static Interior interior(Instance... instances) {
        return new Interior(List.of(instances), new Obstacles(List.of(instances)).bounds());
    }
}
