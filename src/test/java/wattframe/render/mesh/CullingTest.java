package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import wattframe.frame.Counts;
import wattframe.image.Image;
import wattframe.render.FrameInput;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.mesh.gpu.Clusters;
import wattframe.render.mesh.gpu.Optimisation;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.Instance;
import wattframe.scene.Lighting;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.Scene;
import wattframe.scene.shape.Shapes;
import wattframe.testing.GlTest;
import wattframe.testing.Pictures;
import wattframe.testing.Scenes;

class CullingTest extends GlTest {
    private static final Mesh BALL = Shapes.sphere(0.5f, 64);
    private static final Lighting FROM_ABOVE = Scenes.sunOnly(new Vector3f(0.1f, 1, 0.3f), 3);

    @Test
    void clustersHoldEachTriangleOnceAndNeverCullOneThatFacesTheEye() {
        Mesh torus = Shapes.torus(1, 0.3f, 64);
        Clusters clusters = Clusters.of(torus, torus.indices());
        assertThat(triangles(clusters.indices())).isEqualTo(triangles(torus.indices()));

        Random random = new Random(1);
        int culled = 0;
        for (int i = 0; i < 40; i++) {
            Vector3f eye = new Vector3f(random.nextFloat(-4, 4), random.nextFloat(-4, 4), random.nextFloat(-4, 4));
            for (Clusters.Cluster cluster : clusters.list().stream()
                    .filter(each -> each.facesAwayFrom(eye))
                    .toList()) {
                culled++;
                for (int first = cluster.start(); first < cluster.end(); first += 3) {
                    Vector3f a = torus.position(clusters.indices()[first], new Vector3f());
                    Vector3f b = torus.position(clusters.indices()[first + 1], new Vector3f())
                            .sub(a);
                    Vector3f c = torus.position(clusters.indices()[first + 2], new Vector3f())
                            .sub(a);
                    assertThat(b.cross(c).dot(a.sub(eye))).isNotNegative();
                }
            }
        }
        assertThat(culled).isPositive();
    }

    @Test
    void copiesOfASmallMeshShareADrawAndLookTheSame() {
        Mesh shared = Shapes.box(0.1f, 0.1f, 0.1f);
        Viewport instanced = renderer(row(() -> shared), 64, 64);
        Viewport apart = renderer(row(() -> Shapes.box(0.1f, 0.1f, 0.1f)), 64, 64);

        assertThat(counts(apart, Effects.SHADING.index()).draws()
                        - counts(instanced, Effects.SHADING.index()).draws())
                .isEqualTo(8);
        Pictures.assertClose(
                "instanced", picture(apart, Scenes.FACING, "max"), picture(instanced, Scenes.FACING, "max"), 1e-4);
    }

    @Test
    void whatLiesInARoofsShadowIsNotDrawnIntoTheMap() {
        Instance ball = new Instance(BALL, Scenes.WHITE, new Matrix4f());
        Instance roof = new Instance(Shapes.box(3, 0.1f, 3), Scenes.WHITE, new Matrix4f().translation(0, 0.9f, 0));

        assertThat(counts(renderer(Scenes.of(FROM_ABOVE, ball, roof), 32, 32), Effects.SHADOWS.index())
                        .vertices())
                .isBetween(6.0, 36.0);
        assertThat(counts(renderer(Scenes.of(FROM_ABOVE, ball), 32, 32), Effects.SHADOWS.index())
                                .vertices()
                        / BALL.indices().length)
                .isBetween(0.45, 0.75);
    }

    @Test
    void leavingThoseCastersOutDoesNotChangeThePicture() {
        Scene hall = Scenes.hall();
        Viewport renderer = renderer(hall, 160, 90);
        Image culled = picture(renderer, hall.camera(), "max");
        double fewer = counts(renderer, hall.camera(), Effects.SHADOWS.index()).vertices();

        Viewport every = renderer(MeshBackend.without(Optimisation.STATIC_CASTER_CULLING), hall, 160, 90);

        Pictures.assertClose("every caster", picture(every, hall.camera(), "max"), culled, 2e-4);
        assertThat(fewer)
                .isLessThan(0.6
                        * counts(every, hall.camera(), Effects.SHADOWS.index()).vertices());
    }

    @Test
    void raysThatLeaveTheSceneEndEarlyAndThePictureIsTheSame() {
        Material chrome = Material.named("chrome").metallic(1).roughness(0.1f).build();
        Scene scene = Scenes.of(
                Scenes.furnace(0.5f),
                new Instance(BALL, chrome, new Matrix4f().translation(-0.5f, 0, 0)),
                new Instance(
                        BALL, Material.named("red").colour(1, 0, 0).build(), new Matrix4f().translation(0.5f, 0, 0)));
        Viewport culled = renderer(scene, 96, 96);
        Viewport every = renderer(MeshBackend.without(Optimisation.RAY_CULLING), scene, 96, 96);

        assertThat(marches(culled)).isPositive().isLessThan(0.95 * marches(every));
        Pictures.assertClose(
                "every ray", every.output().readImage(), culled.output().readImage(), 1e-4);
    }

    @Test
    void aGlowingSurfaceDoesNotShineThroughAWall() {
        Material glow = Material.named("glow").emissive(1, 1, 1).build();
        Scene scene =
                Scenes.of(Scenes.furnace(0), Scenes.square(glow, 2, 0, -1), Scenes.square(Scenes.WHITE, 1, -0.5f, 0));
        Image image = picture(renderer(scene, 32, 32), Scenes.FACING, "max");

        assertThat(Pictures.radianceAt(image, 0.3, 0.5)).isZero();
        assertThat(Pictures.radianceAt(image, 0.7, 0.5)).isEqualTo(1);
    }

    private static double marches(Viewport renderer) {
        return renderer.renderAndWait(
                        FrameInput.of(Scenes.FACING), Effects.SPACE.best().asBlend())
                .counters()[Effects.SSR.marches.index()];
    }

    private static Scene row(Supplier<Mesh> meshes) {
        return Scenes.of(
                FROM_ABOVE,
                IntStream.range(-5, 5)
                        .mapToObj(i -> new Instance(
                                meshes.get(),
                                Scenes.WHITE,
                                new Matrix4f()
                                        .translation(0.18f * i, 0, 0)
                                        .rotateX(i)
                                        .scale(i < 0 ? -1 : 1, 2, 1)))
                        .toArray(Instance[]::new));
    }

    private static Counts counts(Viewport renderer, int effect) {
        return counts(renderer, Scenes.FACING, effect);
    }

    private static Counts counts(Viewport renderer, Camera camera, int effect) {
        return renderer.renderAndWait(
                        FrameInput.of(camera), Effects.SPACE.best().asBlend())
                .effects()
                .get(effect)
                .drawn();
    }

    private static List<String> triangles(int[] indices) {
        return IntStream.range(0, indices.length / 3)
                .mapToObj(i -> Arrays.toString(Arrays.copyOfRange(indices, 3 * i, 3 * i + 3)))
                .sorted()
                .toList();
    }
}
