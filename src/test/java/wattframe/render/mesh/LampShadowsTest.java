package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.asset.view.Blocks;
import wattframe.image.HdrImage;
import wattframe.image.Image;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.Environment;
import wattframe.scene.Instance;
import wattframe.scene.Light;
import wattframe.scene.Lighting;
import wattframe.scene.Mesh;
import wattframe.scene.Scene;
import wattframe.scene.ToneMap;
import wattframe.scene.shape.Shapes;
import wattframe.scene.trace.Directions;
import wattframe.testing.GlTest;
import wattframe.testing.Pictures;
import wattframe.testing.Scenes;

class LampShadowsTest extends GlTest {
    private static final Mesh ROOM = Blocks.insideOut(Shapes.box(8, 8, 8));

    @ParameterizedTest
    @ValueSource(strings = {"max", "shadows=min"})
    void aBallShadesTheWallBehindItInEveryDirection(String setting) {
        // These lie near a face's centre, an edge and a corner of the cube, and none is symmetric.
        List<Vector3f> directions = Directions.sphere(14).toList();
        List<Instance> instances = new ArrayList<>(List.of(new Instance(ROOM, Scenes.WHITE, new Matrix4f())));
        directions.forEach(toward -> instances.add(
                new Instance(Shapes.sphere(0.15f, 12), Scenes.WHITE, new Matrix4f().translation(toward))));
        Viewport viewport = renderer(litBy(lamp(), instances), 8, 8);

        for (Vector3f toward : directions) {
            assertThat(wallAlong(viewport, toward, setting))
                    .as("behind %s", toward)
                    .isLessThan(0.005);
            assertThat(wallAlong(
                            viewport,
                            new Vector3f(1, 2, 3).cross(toward).normalize(0.35f).add(toward),
                            setting))
                    .isGreaterThan(0.05);
        }
    }

    @Test
    void aLampShinesOutOfItsOwnBulbButNotOutOfATwoSidedShadeUnlessItHasNoShadow() {
        Instance room = new Instance(ROOM, Scenes.WHITE, new Matrix4f());
        Instance bulb = new Instance(Shapes.sphere(0.6f, 12), Scenes.WHITE, new Matrix4f());
        Instance shade = new Instance(bulb.mesh(), Scenes.WHITE.withBothSides(), new Matrix4f());
        Vector3f toward = new Vector3f(1, 0, 0);
        Viewport viewport = renderer(litBy(lamp(), List.of(room, bulb)), 8, 8);
        assertThat(wallAlong(viewport, toward, "max")).isGreaterThan(0.3);

        viewport.load(litBy(lamp(), List.of(room, shade)));
        assertThat(wallAlong(viewport, toward, "max")).isZero();

        viewport.load(litBy(lamp().withoutShadow(), List.of(room, shade)));
        assertThat(wallAlong(viewport, toward, "max")).isGreaterThan(0.3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"max", "shadows=mid", "shadows=min"})
    void bareWallsDoNotShadeThemselves(String setting) {
        List<Instance> room = List.of(new Instance(ROOM, Scenes.WHITE, new Matrix4f().translation(0, 3, 0)));
        Camera camera = new Camera(new Vector3d(-3, 1, -3), new Vector3d(2, 0, 3), 90);
        Viewport viewport = renderer(litBy(lamp(), room), 96, 64);
        Image shadowed = picture(viewport, camera, setting);

        viewport.load(litBy(lamp().withoutShadow(), room));

        assertThat(Pictures.meanDisplayedLuminance(shadowed)).isGreaterThan(0.2);
        Pictures.assertClose("acne", picture(viewport, camera, setting), shadowed, 0.002);
    }

    private static Light lamp() {
        return Light.point(new Vector3f(), new Vector3f(25), 20);
    }

    private static Scene litBy(Light lamp, List<Instance> instances) {
        // A second lamp moves the first away from the atlas's corner.
        List<Light> lights = List.of(Light.point(new Vector3f(0, 99, 0), new Vector3f(99), 1), lamp);
        return Scenes.of(
                new Lighting(null, Environment.of(HdrImage.uniform(0)), lights, 1, ToneMap.LINEAR),
                instances.toArray(Instance[]::new));
    }

    private static double wallAlong(Viewport viewport, Vector3fc toward, String setting) {
        Vector3d unit = new Vector3d(toward).normalize();
        return Pictures.radianceAt(
                picture(viewport, new Camera(unit.mul(2, new Vector3d()), unit.mul(3), 1), setting), 0.5, 0.5);
    }
}
