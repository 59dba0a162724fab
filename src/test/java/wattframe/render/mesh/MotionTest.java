package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.frame.Blend;
import wattframe.frame.EffectStats;
import wattframe.frame.ErrorSample;
import wattframe.image.HdrImage;
import wattframe.image.Image;
import wattframe.image.ImageError;
import wattframe.render.FrameInput;
import wattframe.render.Renderer;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.mesh.effect.Work;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Deformation;
import wattframe.scene.Environment;
import wattframe.scene.Instance;
import wattframe.scene.Light;
import wattframe.scene.Lighting;
import wattframe.scene.Mesh;
import wattframe.scene.Motion;
import wattframe.scene.Scene;
import wattframe.scene.Sun;
import wattframe.scene.ToneMap;
import wattframe.scene.animation.Animation;
import wattframe.scene.animation.Channel;
import wattframe.scene.animation.Node;
import wattframe.scene.animation.Pose;
import wattframe.scene.animation.Track;
import wattframe.scene.shape.Shapes;
import wattframe.testing.GlTest;
import wattframe.testing.Pictures;
import wattframe.testing.Scenes;

class MotionTest extends GlTest {
    private static final Camera ABOVE = new Camera(new Vector3d(0, 5, 6), new Vector3d(), 50);
    private static final Blend BEST = Effects.SPACE.best().asBlend();

    @ParameterizedTest
    @ValueSource(strings = {"sun", "lamp"})
    void theGpuPosesAndShadowsAsTheCpuWould(String light) {
        Scene scene = moving(light);
        Viewport viewport = renderer(scene, 128, 96);
        Image start = drawn(viewport, ABOVE, 0);
        Image later = drawn(viewport, ABOVE, 0.6);

        viewport.load(Scenes.frozenAt(scene, 0.6));

        Pictures.assertClose("posed", drawn(viewport, ABOVE, 0), later, 0.002);
        assertThat(ImageError.between(later, start)).isGreaterThan(0.03);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sun", "lamp", "backdrop"})
    void shadowsLeaveNoTrailAndTheReferenceSeesTheSamePose(String light) {
        Viewport viewport = renderer(moving(light), 96, 64);
        FrameInput last = new FrameInput(ABOVE, 0.7);
        for (int frame = 0; frame < 4; frame++) {
            viewport.render(new FrameInput(ABOVE, 0.2 * frame), BEST);
        }
        viewport.render(last, BEST);

        viewport.reference().beginSample(last, BEST, true, 0);
        ErrorSample sample = null;
        for (int slice = 0; sample == null; slice++) {
            // The live picture moves on while its reference is drawn.
            if (slice % 16 == 0) {
                viewport.render(new FrameInput(ABOVE, 0.01 * slice), BEST);
            }
            sample = viewport.reference().advance();
        }

        assertThat(sample.error()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"sun", "lamp", "backdrop"})
    void motionIsShadowWorkAndAPauseIsNone(String light) {
        Viewport viewport = renderer(moving(light), 32, 32);
        FrameInput input = new FrameInput(ABOVE, 0.3);
        viewport.prime(List.of(input), BEST);
        viewport.render(input, BEST);
        assertThat(viewport.awaitStats().counters()[Effects.SHADOWS.draws.index()])
                .isZero();

        viewport.render(new FrameInput(ABOVE, 0.4), BEST);

        double[] counters = viewport.awaitStats().counters();
        assertThat(counters[Effects.SHADOWS.draws.index()]).isPositive();
        Work texels = light.equals("backdrop") ? Effects.SHADOWS.groundTexels : Effects.SHADOWS.copiedTexels;
        assertThat(counters[texels.index()]).isPositive();
        assertThat(counters[Effects.RESOLUTION.poseReads.index()]).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"lamp", "backdrop"})
    void theShadowsStatisticsDoNotDependOnTheLevelInUse(String light) {
        Viewport viewport = renderer(moving(light), 96, 64);
        List<EffectStats> seen = new ArrayList<>();
        for (String level : List.of("max", "shadows=mid", "shadows=min")) {
            Blend blend = Effects.SPACE.parse(level).asBlend();
            viewport.prime(List.of(new FrameInput(ABOVE, 0.3)), blend);
            viewport.render(new FrameInput(ABOVE, 0.4), blend);
            seen.add(viewport.awaitStats().effects().get(Effects.SHADOWS.index()));
        }

        assertThat(seen).allSatisfy(stats -> {
            assertThat(stats.area()).isCloseTo(seen.get(0).area(), within(0.003));
            assertThat(stats.demand().fragments())
                    .isCloseTo(seen.get(0).demand().fragments(), withinPercentage(20));
        });
    }

    @Test
    void aSweepOfEverySettingKeepsTheShadowOnTheGround() {
        float[] errors =
                renderer(moving("backdrop"), 32, 24).reference().errorOfEverySetting(new FrameInput(ABOVE, 0.3));

        assertThat(errors[0]).isZero();
    }

    @Test
    void aPausedViewSettlesAfterALevelThatWasGivenUp() {
        Viewport viewport = renderer(moving("sun"), 32, 32);
        FrameInput paused = new FrameInput(ABOVE, 0.3);
        viewport.render(paused, BEST);
        viewport.render(paused, Effects.SPACE.parse("shadows=mid").asBlend());
        assertThat(viewport.live().view().isSettling()).isTrue();

        viewport.render(paused, BEST);

        assertThat(viewport.live().view().isSettling()).isFalse();
    }

    @Test
    void twoTimesShowTheSameOnlyIfThePoseAndTheExposureAre() {
        Renderer renderer = renderer(moving("sun"), 8, 8).renderer();
        FrameInput holding = new FrameInput(ABOVE, 1.2);

        assertThat(renderer.showsSame(holding, new FrameInput(ABOVE, 1.7))).isTrue();
        assertThat(renderer.showsSame(holding, new FrameInput(ABOVE, 0.5))).isFalse();
        assertThat(renderer.showsSame(holding, new FrameInput(ABOVE, 1.2, 1))).isFalse();
    }

    private static Image drawn(Viewport viewport, Camera camera, double time) {
        viewport.render(new FrameInput(camera, time), BEST);
        return viewport.output().readImage();
    }

    /** A box slides, and a post bends after it and swells, for a second. They then hold still for another. */
    private static Scene moving(String light) {
        float[] times = {0, 1, 2};
        Animation animation = new Animation(
                new Matrix4d(),
                List.of(new Node(-1, new Matrix4d().translation(0, 1, 0)), new Node(0, new Matrix4d())),
                List.of(
                        new Channel(
                                1,
                                Channel.Property.TRANSLATION,
                                new Track(times, new float[] {-2, 0, 0, 2, 0, 0, 2, 0, 0}, Track.Interpolation.LINEAR)),
                        new Channel(1, Channel.Property.ROTATION, Track.constant(0, 0.38f, 0, 0.92f)),
                        new Channel(1, Channel.Property.SCALE, Track.constant(1, 1, 1)),
                        new Channel(
                                0,
                                Channel.Property.WEIGHTS,
                                new Track(times, new float[] {0, 0, 0, 1, 0, 1}, Track.Interpolation.LINEAR))));
        Mesh post = post();
        Matrix4d aside = new Matrix4d().translation(0, 0, -1.5);
        List<Instance> instances = new ArrayList<>();
        // The small box gives the scene the same bounds in every pose, and so the same shadow maps.
        instances.add(new Instance(Shapes.box(9, 0.1f, 9), Scenes.WHITE, new Matrix4f()));
        instances.add(new Instance(Shapes.box(0.1f, 0.1f, 0.1f), Scenes.WHITE, new Matrix4f().translation(4, 4, 4)));
        for (Motion motion : List.of(
                Motion.rigid(Shapes.box(1, 1, 1), 1, new Matrix4d().translation(0, 0, 1)),
                new Motion(
                        post,
                        0,
                        List.of(
                                new Motion.Joint(0, aside, post.bounds()),
                                new Motion.Joint(1, aside, post.bounds()))))) {
            Instance start =
                    new Instance(motion.mesh(), Scenes.WHITE, new Matrix4f(), true, motion).posed(new Pose(animation));
            instances.add(new Instance(start.mesh(), start.material(), start.transform(), true, motion));
        }
        return new Scene("moving", instances, lighting(light), ABOVE, CameraPath.still(ABOVE), animation);
    }

    private static Mesh post() {
        Mesh box = Shapes.box(0.4f, 1.6f, 0.4f);
        float[] joints = new float[4 * box.vertexCount()];
        float[] weights = new float[joints.length];
        for (int vertex = 0; vertex < box.vertexCount(); vertex++) {
            joints[4 * vertex + 1] = 1;
            weights[4 * vertex + 1] = box.positions()[3 * vertex + 1] > 0 ? 0.7f : 0;
            weights[4 * vertex] = 1 - weights[4 * vertex + 1];
        }
        float[] swelling = box.positions().clone();
        IntStream.range(0, swelling.length).forEach(i -> swelling[i] *= i % 3 == 1 ? 0 : 1.5f);
        List<Deformation.Target> targets = List.of(
                new Deformation.Target(box.positions(), new float[0], 0),
                new Deformation.Target(swelling, new float[0], 0));
        return new Mesh(
                box.positions(),
                box.normals(),
                box.uv0(),
                box.uv1(),
                box.colours(),
                box.indices(),
                new Deformation(joints, weights, targets));
    }

    private static Lighting lighting(String light) {
        Environment dim = new Environment(
                HdrImage.uniform(0.2f),
                1,
                light.equals("backdrop") ? Environment.Background.BACKDROP : Environment.Background.BLACK,
                null,
                null);
        return new Lighting(
                light.equals("sun") ? new Sun(new Vector3f(1, 2, 0.3f), new Vector3f(2)) : null,
                dim,
                light.equals("lamp") ? List.of(Light.point(new Vector3f(0, 3.5f, 0), new Vector3f(25), 12)) : List.of(),
                1,
                ToneMap.LINEAR);
    }
}
