package wattframe.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wattframe.frame.Setting;
import wattframe.governor.PowerModel;
import wattframe.image.Image;
import wattframe.image.Psnr;
import wattframe.render.FrameInput;
import wattframe.render.foveation.Foveation;
import wattframe.render.foveation.Foveator;
import wattframe.render.foveation.Gaze;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.view.Viewport;
import wattframe.scene.Material;
import wattframe.scene.Scene;
import wattframe.task.Progress;
import wattframe.testing.GlTest;
import wattframe.testing.Pictures;
import wattframe.testing.Scenes;
import wattframe.testing.Views;

class FoveationTest extends GlTest {
    private static final Setting BEST = Effects.SPACE.best();
    private static final Setting CHEAP = Effects.SPACE.parse("ssr=min,shading=min,metals=min,fxaa=min");
    private static final Foveation RINGS = Foveation.of(
            Stream.of(BEST, CHEAP, CHEAP, CHEAP).map(Setting::asBlend).toList());
    private static final Foveation BOTH =
            new Foveation(RINGS.levels(), Collections.nCopies(4, 0.015), PanelModel.POWERGS.channelWatts());
    private static final Scene SQUARES = Scenes.of(
            Scenes.furnace(0.4f),
            Scenes.square(
                    Material.named("metal")
                            .metallic(1)
                            .roughness(0.3f)
                            .colour(0.9f, 0.6f, 0.2f)
                            .build(),
                    1,
                    -0.45f,
                    0),
            Scenes.square(
                    Material.named("gloss")
                            .roughness(0.1f)
                            .colour(0.2f, 0.4f, 0.8f)
                            .build(),
                    1.4f,
                    0.4f,
                    -0.2f));

    @Test
    void switchedOffItLeavesAllPicturesAsTheyWere() {
        Viewport untouched = renderer(SQUARES, 24, 16);
        Viewport used = renderer(SQUARES, 24, 16);
        Foveator foveator = owner.own(new Foveator(used, Gaze.CENTRE));
        foveator.lookAt(new Gaze(0.2, 0.7, 100));
        foveator.apply(BOTH);
        assertThat(picture(used, Scenes.FACING, "max").rgba())
                .isNotEqualTo(picture(untouched, Scenes.FACING, "max").rgba());
        foveator.apply(Foveation.none(Effects.SPACE));

        assertThat(Effects.SPACE.settings())
                .isNotEmpty()
                .allSatisfy(setting -> assertThat(
                                picture(used, Scenes.FACING, setting.toString()).rgba())
                        .as("%s", setting)
                        .isEqualTo(picture(untouched, Scenes.FACING, setting.toString())
                                .rgba()));
    }

    @Test
    void eachRegionHasItsOwnLevelsWhereverTheGazeIs() {
        Scene hall = Scenes.hall();
        Viewport renderer = renderer(hall, 192, 108);
        Foveator foveator = owner.own(new Foveator(renderer, Gaze.CENTRE));
        Image best = picture(renderer, hall.camera(), "max");
        Image cheap = picture(renderer, hall.camera(), CHEAP.toString());
        foveator.apply(RINGS);
        for (Gaze gaze : List.of(Gaze.CENTRE, new Gaze(0.15, 0.8, 90), new Gaze(1, 0, 140))) {
            foveator.lookAt(gaze);
            Image drawn = picture(renderer, hall.camera(), "max");
            byte[] regions = gaze.regions(renderer.size(), renderer.size(), 1, 1);
            IntPredicate fovea = pixel -> regions[pixel] == 0;
            IntPredicate outside = pixel -> regions[pixel] >= 2;
            assertThat(Psnr.meanSquaredError(best, drawn, fovea))
                    .as("%s", gaze)
                    .isLessThan(0.05 * Psnr.meanSquaredError(cheap, drawn, fovea));
            assertThat(Psnr.meanSquaredError(cheap, drawn, outside))
                    .as("%s", gaze)
                    .isLessThan(0.05 * Psnr.meanSquaredError(best, drawn, outside));
        }
    }

    @Test
    void bordersNeitherGainNorLoseLight() {
        Scene wall = Scenes.of(
                Scenes.furnace(0.4f),
                Scenes.square(Material.named("metal").metallic(1).roughness(0).build(), 4, 0, 0));
        Viewport renderer = renderer(wall, 96, 96);
        Foveator foveator = owner.own(new Foveator(renderer, Gaze.CENTRE));
        Image whole = picture(renderer, Scenes.FACING, "max");
        foveator.apply(Foveation.of(Stream.of("max", "metals=mid", "metals=min,fxaa=mid", "metals=min,fxaa=min")
                .map(Effects.SPACE::parse)
                .map(Setting::asBlend)
                .toList()));
        Pictures.assertClose("borders", whole, picture(renderer, Scenes.FACING, "max"), 1e-3);
    }

    @Test
    void theGpuFindsThePicturesMeanLight() {
        // Not a whole number of blocks either way.
        Viewport renderer = renderer(SQUARES, 75, 41);
        Foveator foveator = owner.own(new Foveator(renderer, Gaze.CENTRE));
        MeanLight light = owner.own(new MeanLight(renderer));
        for (Foveation plan : List.of(Foveation.none(Effects.SPACE), BOTH)) {
            foveator.apply(plan);
            Image shown = picture(renderer, Scenes.FACING, "max");
            light.request();
            gl.finish();
            assertThat(PanelModel.POWERGS.watts(light.newest()))
                    .isCloseTo(PanelModel.POWERGS.watts(shown), withinPercentage(0.05));
        }
    }

    @Test
    void theColourPassMovesEachRegionAsFarAsItIsTold() {
        Viewport renderer = renderer(Scenes.of(Scenes.furnace(0.4f)), 96, 54);
        Foveator foveator = owner.own(new Foveator(renderer, Gaze.CENTRE));
        Image plain = picture(renderer, Scenes.FACING, "max");
        foveator.apply(new Foveation(
                Foveation.none(Effects.SPACE).levels(),
                List.of(0.02, 0.03, 0.03, 0.03),
                PanelModel.POWERGS.channelWatts()));
        Image shifted = picture(renderer, Scenes.FACING, "max");

        for (int channel = 0; channel < 3; channel++) {
            assertThat(plain.channel(48, 27, channel) - shifted.channel(48, 27, channel))
                    .as("the fovea only dims")
                    .isCloseTo(0.02f, within(0.003f));
        }
        assertThat(shifted.channel(0, 0, 2)).as("blue is costliest").isLessThan(shifted.channel(0, 0, 1) - 0.01f);
    }

    @Test
    void theGovernorsModelPricesEachRegionAtTheCheaperLevel() {
        Viewport renderer = renderer(SQUARES, 160, 90);
        Foveator foveator = owner.own(new Foveator(renderer, Gaze.CENTRE));
        foveator.apply(RINGS);
        PowerModel whole = (view, rate, watts, busy) -> Effects.SPACE
                .settings()
                .forEach(setting -> watts[setting.index()] = 3 - setting.level(Effects.METALS.index()));
        float[] watts = new float[Effects.SPACE.size()];
        FoveatedPower.of(whole, foveator).predict(Views.random(new Random(1)), 60, watts, new float[watts.length]);

        double fovea = Math.PI * Math.pow(Math.tan(Math.toRadians(18)), 2) / (2 * 2 * 9 / 16.0);
        assertThat((double) watts[BEST.index()]).isCloseTo(1 + 2 * fovea, within(0.02));
        assertThat(watts[CHEAP.index()]).isCloseTo(1, within(1e-5f));
    }

    @Test
    void everyPlanKeepsTheFloorAndJointDrawsLeast() {
        Viewport renderer = renderer(SQUARES, 128, 72);
        Foveator foveator = owner.own(new Foveator(renderer, Gaze.CENTRE));
        // Each level that is given up saves 10 mW.
        ToDoubleFunction<Setting> prices = setting ->
                0.5 - 0.01 * IntStream.range(0, 6).map(setting::level).sum();
        FoveationPlanner.Aim aim = new FoveationPlanner.Aim(
                List.of(FrameInput.of(Scenes.FACING)), foveator.gaze(), QualityFloor.USUAL, PanelModel.POWERGS);
        Map<Strategy, Foveation> plans = new EnumMap<>(Strategy.class);
        try (FoveationPlanner planner = new FoveationPlanner(foveator, aim, prices, Progress.SILENT)) {
            Stream.of(Strategy.UNIFORM, Strategy.DISPLAY, Strategy.RENDERING, Strategy.JOINT)
                    .forEach(strategy -> plans.put(strategy, planner.plan(strategy)));
        }

        PerceptualMetrics metrics = new PerceptualMetrics(Gaze.CENTRE, renderer.size(), PanelModel.POWERGS);
        Image best = picture(renderer, Scenes.FACING, "max");
        double[] areas = Gaze.CENTRE.areas(renderer.size(), Gaze.BORDER_DEGREES);
        Map<Strategy, Double> watts = new EnumMap<>(Strategy.class);
        plans.forEach((strategy, plan) -> {
            foveator.apply(plan);
            PerceptualScore score = metrics.score(best, picture(renderer, Scenes.FACING, "max"));
            assertThat(QualityFloor.USUAL.isMetBy(score))
                    .as("%s: %s", strategy, score)
                    .isTrue();
            watts.put(
                    strategy,
                    score.displayWatts()
                            + IntStream.range(0, 4)
                                    .mapToDouble(region -> areas[region]
                                            * prices.applyAsDouble(
                                                    plan.levels().get(region).nearest()))
                                    .sum());
        });
        assertThat(List.of(watts.get(Strategy.DISPLAY), watts.get(Strategy.RENDERING)))
                .allSatisfy(alone -> assertThat(alone)
                        .isLessThan(watts.get(Strategy.UNIFORM))
                        .isGreaterThan(watts.get(Strategy.JOINT)));
    }
}
