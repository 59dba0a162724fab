package wattframe.testing;

import java.util.List;
import java.util.Random;
import wattframe.frame.Counts;
import wattframe.frame.EffectStats;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.render.mesh.effect.Effects;

/** Frame statistics for tests that have no renderer. */
public final class Views {
    private Views() {}

    public static FrameStats random(Random random) {
        List<EffectStats> effects = Effects.SPACE.effects().stream()
                .map(effect -> {
                    Counts counts =
                            new Counts(1 + random.nextInt(500), 1e6 * random.nextDouble(), 1e6 * random.nextDouble());
                    return new EffectStats(counts, counts, random.nextDouble());
                })
                .toList();
        return new FrameStats(
                effects, random.doubles(Effects.SPACE.counters().size(), 0, 1e5).toArray());
    }

    public static Setting setting(Random random) {
        return Effects.SPACE.settings().get(random.nextInt(Effects.SPACE.size()));
    }
}
