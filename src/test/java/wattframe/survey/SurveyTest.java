package wattframe.survey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.engine.FrameSource;
import wattframe.engine.MeteredRenderer;
import wattframe.frame.Blend;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.image.Size;
import wattframe.meter.CpuTimeMeter;
import wattframe.render.FrameInput;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.view.ErrorSampler;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Instance;
import wattframe.scene.Scene;
import wattframe.scene.shape.Shapes;
import wattframe.task.Progress;
import wattframe.testing.GlTest;
import wattframe.testing.Meshes;
import wattframe.testing.Scenes;

class SurveyTest extends GlTest {
    @Test
    void passCostsAreRecoveredFromFramesOfUnevenSpeed() {
        Random random = new Random(1);
        List<Survey.Timing> timings = new ArrayList<>();
        for (int round = 0; round < 4; round++) {
            for (Setting setting : PassCosts.settingsToTime(Effects.SPACE, Meshes.BACKEND.passes())) {
                float slowness = random.nextFloat(0.8f, 1.2f);
                Map<String, Float> passes = new HashMap<>(passes(setting));
                passes.replaceAll((pass, milliseconds) -> slowness * milliseconds);
                timings.add(new Survey.Timing(0, setting.index(), sum(passes), 0, passes));
            }
        }
        PassCosts costs = new PassCosts(Effects.SPACE, Meshes.BACKEND.passes(), timings);
        for (Setting setting : Effects.SPACE.settings()) {
            assertThat(costs.milliseconds(0, setting)).isCloseTo(sum(passes(setting)), withinPercentage(5));
        }
    }

    @Test
    void aReplayedReferenceHasAsManySlicesAsTheLiveOne(@TempDir Path folder) {
        Assumptions.assumeTrue(gl.isSoftware());
        MeteredRenderer metered = owner.own(
                new MeteredRenderer(gl, Meshes.BACKEND, new Size(16, 16), new CpuTimeMeter(), Progress.SILENT));
        Survey survey = new Surveyor(
                        metered, ball(2), new Size(16, 16), 2, folder.resolve("ball.survey"), Progress.SILENT)
                .run(1, 1);
        SurveyTable table = new SurveyTable(survey);

        assertThat(sliceShares(new SurveyedFrames(new SurveyedDevice(table, 30), 1, true), table.space()))
                .hasSizeGreaterThan(40)
                .isEqualTo(sliceShares(metered, Effects.SPACE));
    }

    @Test
    void aReplayHasTheErrorsThatBlendsAndStalePicturesReallyHave(@TempDir Path folder) {
        Assumptions.assumeTrue(gl.isSoftware());
        Size size = new Size(64, 64);
        MeteredRenderer metered =
                owner.own(new MeteredRenderer(gl, Meshes.BACKEND, size, new CpuTimeMeter(), Progress.SILENT));
        Scene scene = ball(2);
        Path file = folder.resolve("ball.survey");
        new Surveyor(metered, scene, size, 2, file, Progress.SILENT).run(1, 1);
        SurveyTable table = SurveyTable.read(file);

        Blend best = Effects.SPACE.best().asBlend();
        Blend resampled = best.with(Effects.RESOLUTION.index(), 1.35);
        metered.viewport().reference().draw(FrameInput.along(scene.path(), 5));
        metered.viewport().renderAndWait(FrameInput.along(scene.path(), 5), resampled);
        assertThat(table.error(5, resampled))
                .isCloseTo(metered.viewport().reference().errorOfLastFrame(), withinPercentage(1));
        metered.viewport().renderAndWait(FrameInput.along(scene.path(), 4.5), best);
        assertThat(table.error(5, best, 0.5))
                .isPositive()
                .isCloseTo(metered.viewport().reference().errorOfLastFrame(), withinPercentage(1));
    }

    /** Samples a setting that is not on the screen, and has the same passes as the best. */
    private static List<Double> sliceShares(FrameSource frames, SettingSpace space) {
        ErrorSampler sampler = frames.sampler();
        sampler.beginSample(
                FrameInput.of(Scenes.FACING), space.parse("shading=mid").asBlend(), false, 0);
        List<Double> shares = new ArrayList<>();
        do {
            shares.add(sampler.nextSliceShare());
            gl.finish();
        } while (sampler.advance() == null);
        return shares;
    }

    @Test
    void aSurveyGoesOnFromWhatIsStoredAndNeverOverwritesAnother(@TempDir Path folder) {
        Assumptions.assumeTrue(gl.isSoftware());
        Path file = folder.resolve("ball.survey");
        MeteredRenderer metered = owner.own(
                new MeteredRenderer(gl, Meshes.BACKEND, new Size(16, 16), new CpuTimeMeter(), Progress.SILENT));
        Scene scene = ball(2);

        Survey errorsOnly = new Surveyor(metered, scene, new Size(16, 16), 2, file, Progress.SILENT).run(0, 1);
        assertThatThrownBy(() -> SurveyTable.read(file)).hasMessageContaining("unfinished");
        Survey oneRound = new Surveyor(metered, scene, new Size(16, 16), 2, file, Progress.SILENT).run(1, 1);
        Survey twoRounds = new Surveyor(metered, scene, new Size(16, 16), 2, file, Progress.SILENT).run(2, 1);
        assertThatThrownBy(() -> new Surveyor(metered, ball(3), new Size(16, 16), 2, file, Progress.SILENT))
                .hasMessageContaining("another scene");

        assertThat(twoRounds.timings())
                .hasSize(80)
                .startsWith(oneRound.timings().toArray(Survey.Timing[]::new));
        assertThat(SurveyTable.read(file).error(0, Effects.SPACE.cheapest().asBlend()))
                .isPositive()
                .isEqualTo(errorsOnly
                        .views()
                        .get(0)
                        .errors()[Effects.SPACE.cheapest().index()]);
    }

    private static Scene ball(double endHeight) {
        Scene still = Scenes.of(
                Scenes.sunOnly(new Vector3f(1), 3),
                new Instance(Shapes.sphere(0.8f, 12), Scenes.WHITE, new Matrix4f()));
        Camera end = new Camera(new Vector3d(0, endHeight, 4), new Vector3d(), 30);
        CameraPath path = new CameraPath(List.of(new CameraPath.Key(0, still.camera()), new CameraPath.Key(5, end)));
        return new Scene("ball", still.instances(), still.lighting(), still.camera(), path);
    }

    private static Map<String, Float> passes(Setting setting) {
        float pixels = (float) setting.pixelShare();
        return Map.of(
                "shadow",
                20f / (1 + setting.level(Effects.SHADOWS.index())),
                "geometry",
                5 + 20 * pixels,
                "metals",
                pixels * 30 / (1 + 3 * setting.level(Effects.METALS.index())),
                "reflection trace",
                pixels * 8 * (2 - setting.level(Effects.SSR.index())),
                "tone map",
                3 * pixels);
    }

    private static float sum(Map<String, Float> passes) {
        return passes.values().stream().reduce(0f, Float::sum);
    }
}
