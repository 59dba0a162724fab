package wattframe.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import wattframe.engine.MeteredRenderer;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.frame.SettingSpace;
import wattframe.image.Image;
import wattframe.image.Psnr;
import wattframe.image.Size;
import wattframe.meter.MobileMeter;
import wattframe.render.FrameInput;
import wattframe.render.LevelField;
import wattframe.render.foveation.Foveation;
import wattframe.render.foveation.Foveator;
import wattframe.render.foveation.Gaze;
import wattframe.render.splat.SplatBackend;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.task.Progress;
import wattframe.testing.GlTest;
import wattframe.testing.SplatScenes;

class SplatFoveationTest extends GlTest {
    private static final SplatBackend BACKEND = new SplatBackend();
    private static final SettingSpace SPACE = BACKEND.space();
    private static final int PRUNING = BACKEND.pruningEffect().orElseThrow();
    private static final Blend BEST = SPACE.best().asBlend();
    private static final Size SIZE = new Size(128, 72);
    private static final Camera CLOSE = new Camera(new Vector3d(0, 0, 2.6), new Vector3d(), 35);

    /** From here most splats are in the fovea, or pruning them evenly would harm the outer regions more than it. */
    private static final Camera FAR = new Camera(new Vector3d(0, 0, 7), new Vector3d(), 35);

    private static final Foveation RINGS = Foveation.of(Stream.of(0.0, 1.0, 1.5, 2.0)
            .map(level -> BEST.with(PRUNING, level))
            .toList());

    @Test
    void theLevelRisesThroughEachBorderWithNoStep() {
        Viewport viewport = renderer(BACKEND, SplatScenes.of(), SIZE.width(), SIZE.height());
        owner.own(new Foveator(viewport, Gaze.CENTRE)).apply(RINGS);
        LevelField field = viewport.extension().levelField(PRUNING, BEST, SIZE);
        Map.of(17.9, 0.0, 21.1, 1.0, 26.9, 1.0, 30.1, 1.5, 32.9, 1.5, 36.1, 2.0)
                .forEach((degrees, level) -> assertThat(field.levelAt(Math.tan(Math.toRadians(degrees)), 0))
                        .isCloseTo(level, within(1e-9)));
        for (double x = 0; x < 1; x += 0.002) {
            assertThat(field.levelAt(x + 0.002, 0) - field.levelAt(x, 0)).isBetween(0.0, 0.05);
        }
        assertThat(RINGS)
                .hasToString("from 0 degrees max; from 18 degrees splats=mid;"
                        + " from 27 degrees splats=31%; from 33 degrees splats=min");
    }

    @Test
    void splatsAreDroppedAwayFromTheGazeAndTheMeterSeesIt() {
        MeteredRenderer metered = metered();
        Foveator foveator = owner.own(new Foveator(metered.viewport(), Gaze.CENTRE.at(0.25, 0.3)));
        Image dense = picture(metered.viewport(), CLOSE, "max");
        double denseJoules = joules(metered, CLOSE);
        Image sparse = picture(metered.viewport(), CLOSE, "splats=min");
        foveator.apply(RINGS);
        Image foveated = picture(metered.viewport(), CLOSE, "max");

        Size patch = new Size(8, 8);
        assertThat(Psnr.meanSquaredError(dense.cropped(28, 18, patch), foveated.cropped(28, 18, patch)))
                .isZero();
        assertThat(Psnr.meanSquaredError(sparse.cropped(100, 50, patch), foveated.cropped(100, 50, patch)))
                .isLessThan(
                        0.1 * Psnr.meanSquaredError(dense.cropped(100, 50, patch), foveated.cropped(100, 50, patch)));
        assertThat(joules(metered, CLOSE) / denseJoules).isBetween(0.2, 0.7);
    }

    @Test
    void everyStrategyMeetsTheFloorAndJointDrawsLeast() {
        MeteredRenderer metered = metered();
        Viewport viewport = metered.viewport();
        Foveator foveator = owner.own(new Foveator(viewport, Gaze.CENTRE));
        FrameStats stats = viewport.renderAndWait(FrameInput.of(FAR), BEST);
        Image dense = viewport.output().readImage();
        MobileMeter meter = new MobileMeter(BACKEND.prices());
        // At this rate so small a picture draws about as much as the panel.
        double rate = 3000;
        QualityFloor floor = new QualityFloor(24, 0.7);
        Map<Strategy, Foveation> plans = new EnumMap<>(Strategy.class);
        try (FoveationPlanner planner = new FoveationPlanner(
                foveator,
                new FoveationPlanner.Aim(List.of(FrameInput.of(FAR)), Gaze.CENTRE, floor, PanelModel.POWERGS),
                setting -> rate * meter.joules(stats, setting.asBlend()),
                Progress.SILENT)) {
            Stream.of(Strategy.values()).forEach(strategy -> plans.put(strategy, planner.plan(strategy)));
        }

        PerceptualMetrics metrics = new PerceptualMetrics(Gaze.CENTRE, SIZE, PanelModel.POWERGS);
        Map<Strategy, Double> watts = new EnumMap<>(Strategy.class);
        plans.forEach((strategy, plan) -> {
            foveator.apply(plan);
            PerceptualScore score = metrics.score(dense, picture(viewport, FAR, "max"));
            assertThat(floor.isMetBy(score)).as("%s: %s", strategy, score).isTrue();
            watts.put(strategy, score.displayWatts() + rate * joules(metered, FAR));
        });
        assertThat(plans.get(Strategy.PRUNED).hasRings()).isFalse();
        assertThat(watts.get(Strategy.PRUNED)).isLessThan(watts.get(Strategy.UNIFORM));
        assertThat(watts.get(Strategy.JOINT))
                .isLessThan(0.9 * watts.get(Strategy.UNIFORM))
                .isLessThanOrEqualTo(watts.get(Strategy.DISPLAY))
                .isLessThanOrEqualTo(watts.get(Strategy.RENDERING));
    }

    private MeteredRenderer metered() {
        MeteredRenderer metered =
                owner.own(new MeteredRenderer(gl, BACKEND, SIZE, new MobileMeter(BACKEND.prices()), Progress.SILENT));
        metered.load(SplatScenes.of(SplatScenes.random(12_000, 0, false, 0.025f)));
        return metered;
    }

    private static double joules(MeteredRenderer metered, Camera camera) {
        return MobileMeter.joules(
                metered.time(FrameInput.of(camera), SPACE.best()).drawn().operations(BACKEND.prices()));
    }
}
