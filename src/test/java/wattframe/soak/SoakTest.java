package wattframe.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import wattframe.calibrate.Models;
import wattframe.engine.MeteredRenderer;
import wattframe.gl.Query;
import wattframe.image.Size;
import wattframe.meter.SimulatedGpu;
import wattframe.render.mesh.effect.Effects;
import wattframe.scene.Scene;
import wattframe.scene.synthetic.TrainingScenes;
import wattframe.task.Progress;
import wattframe.testing.GlTest;
import wattframe.testing.Machine;
import wattframe.testing.Meshes;

class SoakTest extends GlTest {
    @Test
    void warmingUpAndOneSpikeAreNoLeakButASteadyRiseIs() {
        double[] settling = {10, 30, 40, 50, 50, 50, 50, 50, 50, 50, 90, 50};
        assertThat(Trend.of(Resource.HEAP, settling).isFlat()).isTrue();
        assertThat(Trend.of(
                                Resource.HEAP,
                                IntStream.range(0, 12)
                                        .mapToDouble(lap -> 50 + 0.2 * lap)
                                        .toArray())
                        .isFlat())
                .isFalse();
    }

    @Test
    void ofAllThatALapMakesOnlyAPlantedLeakRemains() {
        MeteredRenderer metered = owner.own(new MeteredRenderer(
                gl, Meshes.BACKEND, new Size(32, 18), new SimulatedGpu(Meshes.PRICES, 1), Progress.SILENT));
        Models models = owner.own(new Models(Effects.SPACE, Machine.root().resolve("models"), null));
        Scene scene = new TrainingScenes().scene(1);
        Supplier<Scene> leaky = () -> {
            owner.own(Query.fragments(gl));
            return scene;
        };
        Soak.Result result = new Soak(metered, models, 10, 12, 1, Progress.SILENT).run(leaky, 40);

        Trend objects = result.trends().get(Resource.GL_OBJECTS.ordinal());
        assertThat(objects.growth()).as("one in each of two laps").isEqualTo(2);
        assertThat(objects.isFlat()).isFalse();
    }
}
