package wattframe.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import wattframe.frame.Effect;
import wattframe.frame.FrameStats;
import wattframe.image.Image;
import wattframe.image.ImageError;
import wattframe.render.FrameInput;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.testing.GlTest;

/** A shipped path must give the governor something to decide. */
class ShippedLoadTest extends GlTest {
    private static final int SECONDS_BETWEEN_VIEWS = 10;
    private static final double VISIBLE_ERROR = 0.008;
    private static final int MOST_TRIANGLES_IN_VIEW = 150_000;

    /** A view along the path, drawn at the best setting. */
    private record Stop(Camera camera, Image picture, FrameStats stats) {}

    @ParameterizedTest
    @MethodSource(Shipped.NAMES)
    void everyEffectMattersSomewhereAndTheLoadVaries(String name) {
        Scene scene = Shipped.load(name).scene();
        Viewport renderer = renderer(scene, 256, 144);
        List<Stop> stops = new ArrayList<>();
        for (int time = 0; time < scene.path().seconds(); time += SECONDS_BETWEEN_VIEWS) {
            Camera camera = scene.path().at(time);
            FrameStats stats = renderer.renderAndWait(
                    FrameInput.of(camera), Effects.SPACE.best().asBlend());
            stops.add(new Stop(camera, renderer.output().readImage(), stats));
        }

        for (Effect effect : Effects.SPACE.effects()) {
            String without = effect.name() + "=min";
            assertThat(stops.stream()
                            .map(stop -> ImageError.between(stop.picture(), picture(renderer, stop.camera(), without)))
                            .anyMatch(error -> error > VISIBLE_ERROR))
                    .as("%s shows in some view", without)
                    .isTrue();
        }
        for (int effect : List.of(Effects.SSR.index(), Effects.SHADOWS.index(), Effects.METALS.index())) {
            DoubleSummaryStatistics area = stops.stream()
                    .mapToDouble(stop -> stop.stats().effects().get(effect).area())
                    .summaryStatistics();
            assertThat(area.getMax())
                    .as(
                            "the largest area of %s",
                            Effects.SPACE.effects().get(effect).name())
                    .isGreaterThan(2 * area.getMin());
        }
        assertThat(stops)
                .extracting(stop -> stop.stats()
                                .effects()
                                .get(Effects.SHADING.index())
                                .drawn()
                                .vertices()
                        / 3)
                .allMatch(triangles -> triangles < MOST_TRIANGLES_IN_VIEW);
    }
}
