package wattframe.stored;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import wattframe.frame.Counter;
import wattframe.frame.Counts;
import wattframe.frame.EffectStats;
import wattframe.frame.FrameStats;
import wattframe.frame.SettingSpace;
import wattframe.governor.PowerModel;
import wattframe.render.mesh.effect.Effects;
import wattframe.testing.LaterBackend;
import wattframe.testing.Views;

class SpaceMappingTest {
    private static final SettingSpace LATER = new LaterBackend().space();
    private static final SettingSpace FIRST = Format1.SPACE.toSpace();

    @Test
    void countersAndLevelsFollowTheirNames() {
        double[] counts = IntStream.rangeClosed(1, LATER.counters().size())
                .asDoubleStream()
                .toArray();
        List<EffectStats> effects = IntStream.range(0, LATER.effects().size())
                .mapToObj(i -> new EffectStats(Counts.NONE, Counts.NONE, i / 10.0))
                .toList();
        SpaceMapping mapping = new SpaceMapping(LATER, FIRST);

        FrameStats mapped = mapping.map(new FrameStats(effects, counts));

        assertThat(count(FIRST, mapped.counters(), "metal_pixels")).isEqualTo(count(LATER, counts, "metal_pixels"));
        assertThat(count(FIRST, mapped.counters(), "light_invocations")).isZero();
        assertThat(mapped.effects().get(FIRST.effectNamed("ssr"))).isSameAs(effects.get(LATER.effectNamed("ssr")));
        assertThat(mapping.map(LATER.parse("bloom=min,fxaa=mid"))).hasToString("fxaa=mid");
    }

    @Test
    void anAdaptedModelGivesEachSettingItsNamesakesPrediction() {
        PowerModel byIndex = (view, rate, watts, busy) ->
                FIRST.settings().forEach(setting -> watts[setting.index()] = setting.index());
        float[] watts = new float[LATER.size()];

        new SpaceMapping(LATER, FIRST)
                .adaptPower(byIndex)
                .predict(
                        new SpaceMapping(Effects.SPACE, LATER).map(Views.random(new Random(1))),
                        30,
                        watts,
                        new float[watts.length]);

        assertThat(watts[LATER.parse("bloom=mid,metals=min").index()])
                .isEqualTo(FIRST.parse("metals=min").index());
    }

    private static double count(SettingSpace space, double[] counts, String name) {
        return counts[space.counters().stream().map(Counter::name).toList().indexOf(name)];
    }
}
