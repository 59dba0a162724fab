package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import wattframe.frame.Blend;
import wattframe.image.Image;
import wattframe.render.FrameInput;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.mesh.gpu.Optimisation;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.Scene;
import wattframe.scene.shape.Shapes;
import wattframe.testing.GlTest;
import wattframe.testing.Pictures;
import wattframe.testing.Scenes;

class OcclusionCullingTest extends GlTest {
    private static final Blend BEST = Effects.SPACE.best().asBlend();
    private static final Mesh BALL = Shapes.sphere(0.4f, 64);
    private static final Material GLOW =
            Material.named("glow").emissive(1, 0, 0).build();
    /** The ball is behind a wall and before a glowing screen, whose light it must cover when it comes out. */
    private static final Scene BALL_BEHIND_WALL = Scenes.of(
            Scenes.furnace(0.5f),
            Scenes.square(Scenes.WHITE, 1.5f, 0, 1),
            new Instance(BALL, Scenes.WHITE, new Matrix4f()),
            Scenes.square(GLOW, 20, 0, -1));

    @Test
    void whatIsHiddenIsSkippedAfterAFewFramesWithNoChangeOfThePicture() {
        Viewport viewport = renderer(BALL_BEHIND_WALL, 128, 128);
        assertThat(vertices(viewport, Scenes.FACING)).isGreaterThan(500);
        Image first = viewport.output().readImage();

        assertThat(verticesOnceSettled(viewport)).isEqualTo(12);
        Pictures.assertClose("hidden", first, viewport.output().readImage(), 0);
    }

    @Test
    void whatComesOutIsThereOnThatVeryFrame() {
        Viewport viewport = renderer(BALL_BEHIND_WALL, 128, 128);
        Camera aside = new Camera(new Vector3d(4, 0, 3), new Vector3d(), 25);
        Image expected = picture(viewport, aside, "max");
        assertThat(verticesOnceSettled(viewport)).isEqualTo(12);

        vertices(viewport, aside);
        Pictures.assertClose("come out", expected, viewport.output().readImage(), 0);
        assertThat(vertices(viewport, aside)).isGreaterThan(500);
    }

    @Test
    void aFlightLooksTheSameAsWithoutIt() {
        Scene hall = Scenes.hall();
        Viewport culled = renderer(hall, 96, 54);
        Viewport plain = renderer(MeshBackend.without(Optimisation.OCCLUSION_CULLING), hall, 96, 54);
        double saved = 0;
        for (int frame = 0; frame < 40; frame++) {
            Camera camera = hall.path().at(20 + 0.3 * frame);
            saved += vertices(plain, camera) - vertices(culled, camera);
            Pictures.assertClose(
                    "frame " + frame,
                    plain.output().readImage(),
                    culled.output().readImage(),
                    1e-4);
        }
        assertThat(saved).isPositive();
    }

    private static double verticesOnceSettled(Viewport viewport) {
        for (int frame = 0; frame < 10; frame++) {
            vertices(viewport, Scenes.FACING);
        }
        return vertices(viewport, Scenes.FACING);
    }

    private static double vertices(Viewport viewport, Camera camera) {
        viewport.render(FrameInput.of(camera), BEST);
        return viewport.awaitStats()
                .effects()
                .get(Effects.SHADING.index())
                .drawn()
                .vertices();
    }
}
