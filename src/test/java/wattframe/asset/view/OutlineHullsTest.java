package wattframe.asset.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.scene.Instance;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Shapes;
import wattframe.testing.Scenes;

class OutlineHullsTest {
    private static final Instance BODY = placed(Shapes.sphere(1, 32));

    @ParameterizedTest
    @ValueSource(floats = {1, -1})
    void aShellJustOutsideAModelCastsNoShadowEvenIfMirrored(float mirror) {
        Instance hull =
                new Instance(insideOut(Shapes.sphere(1.01f, 32)), Scenes.WHITE, new Matrix4f().scale(mirror, 1, 1));
        assertThat(OutlineHulls.withoutShadows(List.of(BODY, hull)))
                .map(Instance::castsShadow)
                .containsExactly(true, false);
    }

    @Test
    void aRoomWithWallsOfOneSheetStillStopsTheSun() {
        Instance room = placed(insideOut(Shapes.box(6, 6, 6)));
        Instance carpet = new Instance(Shapes.box(6, 0.01f, 6), Scenes.WHITE, new Matrix4f().translation(0, -2.98f, 0));
        assertThat(OutlineHulls.withoutShadows(List.of(BODY, room, carpet))).allMatch(Instance::castsShadow);
    }

    private static Instance placed(Mesh mesh) {
        return new Instance(mesh, Scenes.WHITE, new Matrix4f());
    }

    private static Mesh insideOut(Mesh mesh) {
        int[] reversed = IntStream.range(0, mesh.indices().length)
                .map(i -> mesh.indices()[mesh.indices().length - 1 - i])
                .toArray();
        return new Mesh(mesh.positions(), mesh.normals(), mesh.uv0(), mesh.uv1(), mesh.colours(), reversed);
    }
}
