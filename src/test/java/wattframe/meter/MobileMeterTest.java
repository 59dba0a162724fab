package wattframe.meter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Collections;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import wattframe.cost.Operations;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.Presenter;
import wattframe.engine.SteadyStateReading;
import wattframe.frame.Effect;
import wattframe.frame.Setting;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.foveation.Foveation;
import wattframe.render.foveation.Foveator;
import wattframe.render.foveation.Gaze;
import wattframe.render.mesh.effect.Effects;
import wattframe.scene.Scene;
import wattframe.task.Progress;
import wattframe.testing.GlTest;
import wattframe.testing.Meshes;
import wattframe.testing.Scenes;

class MobileMeterTest extends GlTest {
    private static final double FRAMES_PER_SECOND = 60;

    @Test
    void operationsCostThePapersEnergies() {
        assertThat(MobileMeter.joules(Operations.NONE.plus(1e12, new Operations(100, 10, 1))))
                .isCloseTo(53 + 2.4 + 10.88, within(1e-9));
    }

    @Test
    void lowerLevelsAndRingsCostLessAndTheColourPassMore() {
        Scene hall = Scenes.hall();
        MeteredRenderer metered = owner.own(new MeteredRenderer(
                gl, Meshes.BACKEND, new Size(160, 90), new MobileMeter(Meshes.PRICES), Progress.SILENT));
        metered.viewport().load(hall);
        double best = watts(metered, hall, "max");
        for (Effect effect : Effects.SPACE.effects()) {
            assertThat(watts(metered, hall, effect.name() + "=mid"))
                    .as(effect.name())
                    .isLessThan(best)
                    .isGreaterThan(watts(metered, hall, effect.name() + "=min"));
        }

        Setting cheap = Effects.SPACE.parse("metals=min");
        double wholeCheap = watts(metered, hall, cheap.toString());
        Foveator foveator = owner.own(new Foveator(metered.viewport(), Gaze.CENTRE));
        foveator.apply(Foveation.of(Stream.of(Effects.SPACE.best(), cheap, cheap, cheap)
                .map(Setting::asBlend)
                .toList()));
        assertThat(watts(metered, hall, "max")).isStrictlyBetween(wholeCheap, best);

        foveator.apply(
                new Foveation(Foveation.none(Effects.SPACE).levels(), Collections.nCopies(4, 0.01), new Vector3f(1)));
        assertThat(watts(metered, hall, "max") - best)
                .isCloseTo(
                        160 * 90 * FRAMES_PER_SECOND * MobileMeter.joules(new Operations(95, 8, 8)),
                        withinPercentage(1));
    }

    private static double watts(MeteredRenderer metered, Scene scene, String setting) {
        return SteadyStateReading.on(
                        metered,
                        FrameInput.of(scene.camera()),
                        Effects.SPACE.parse(setting),
                        FRAMES_PER_SECOND,
                        0.1,
                        Presenter.NONE)
                .watts();
    }
}
