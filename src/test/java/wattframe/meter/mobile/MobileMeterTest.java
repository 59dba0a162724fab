package wattframe.meter.mobile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Collections;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.SteadyStateReading;
import wattframe.frame.Effect;
import wattframe.frame.Setting;
import wattframe.image.Size;
import wattframe.render.Effects;
import wattframe.render.Foveation;
import wattframe.scene.Scene;
import wattframe.task.Progress;
import wattframe.testing.GlTest;
import wattframe.testing.Scenes;

class MobileMeterTest extends GlTest {
    private static final double FRAMES_PER_SECOND = 60;

    @Test
    void operationsCostThePapersEnergies() {
        assertThat(Operations.NONE.plus(1e12, new Operations(100, 10, 1)).joules())
                .isCloseTo(53 + 2.4 + 10.88, within(1e-9));
    }

    @Test
    void lowerLevelsAndRingsCostLessAndTheColourPassMore() {
        Scene hall = Scenes.hall();
        MeteredRenderer rig = owner.own(new MeteredRenderer(gl, new Size(160, 90), new MobileMeter(), Progress.SILENT));
        rig.renderer().load(hall);
        double best = watts(rig, hall, "max");
        for (Effect effect : Effects.SPACE.effects()) {
            assertThat(watts(rig, hall, effect.name() + "=mid"))
                    .as(effect.name())
                    .isLessThan(best)
                    .isGreaterThan(watts(rig, hall, effect.name() + "=min"));
        }

        Setting cheap = Effects.SPACE.parse("metals=min");
        double wholeCheap = watts(rig, hall, cheap.toString());
        rig.renderer().foveate(Foveation.of(List.of(Effects.SPACE.best(), cheap, cheap, cheap)));
        assertThat(watts(rig, hall, "max")).isStrictlyBetween(wholeCheap, best);

        rig.renderer().foveate(new Foveation(Foveation.NONE.levels(), Collections.nCopies(4, 0.01), new Vector3f(1)));
        assertThat(watts(rig, hall, "max") - best)
                .isCloseTo(160 * 90 * FRAMES_PER_SECOND * UnitCosts.RECOLOURED_PIXEL.joules(), withinPercentage(1));
    }

    private static double watts(MeteredRenderer rig, Scene scene, String setting) {
        return SteadyStateReading.on(
                        rig, scene.camera(), Effects.SPACE.parse(setting), FRAMES_PER_SECOND, 0.1, () -> {})
                .watts();
    }
}
