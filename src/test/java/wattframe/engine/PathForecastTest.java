package wattframe.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import wattframe.governor.PowerModel;
import wattframe.image.Size;
import wattframe.meter.SimulatedGpu;
import wattframe.render.mesh.effect.Effects;
import wattframe.scene.Scene;
import wattframe.task.Progress;
import wattframe.testing.GlTest;
import wattframe.testing.Meshes;
import wattframe.testing.Scenes;

class PathForecastTest extends GlTest {
    private static final PowerModel SHADOW_VERTICES = (stats, framesPerSecond, watts, busy) -> Arrays.fill(
            watts, (float) stats.effects().get(Effects.SHADOWS.index()).demand().vertices());

    @Test
    void aFlightIsChargedForTheShadowsThatComeIntoViewAndAStandingCameraIsNot() {
        MeteredRenderer metered = owner.own(new MeteredRenderer(
                gl, Meshes.BACKEND, new Size(64, 36), new SimulatedGpu(Meshes.PRICES, 1), Progress.SILENT));
        Scene hall = Scenes.frozenAt(Scenes.hall(), 0);
        metered.load(hall);
        List<Approach> flight = PathForecast.views(hall.path(), hall.path().seconds());
        List<Approach> standing =
                flight.stream().map(view -> Approach.still(view.input())).toList();

        assertThat(forecast(metered, flight)).isPositive();
        assertThat(forecast(metered, standing)).isZero();
        metered.load(Scenes.hall());
        assertThat(forecast(metered, standing)).as("with the armillary turning").isPositive();
    }

    private static double forecast(MeteredRenderer metered, List<Approach> views) {
        return new PathForecast(metered, Effects.SPACE, SHADOW_VERTICES, views, 30).netWatts(Effects.SPACE.best());
    }
}
