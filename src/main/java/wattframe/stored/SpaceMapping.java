package wattframe.stored;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import wattframe.frame.Counter;
import wattframe.frame.Counts;
import wattframe.frame.Effect;
import wattframe.frame.EffectStats;
import wattframe.frame.ErrorSample;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.governor.PowerModel;
import wattframe.governor.QualityModel;

/**
 * Carries statistics and settings from one space into another, by name. Work that only the target counts is zero, and
 * an effect that only the target has is at its best. What only the source has is dropped, so a model of the target
 * takes it to be free.
 */
public final class SpaceMapping {
    private static final EffectStats ABSENT = new EffectStats(Counts.NONE, Counts.NONE, 0);

    private final SettingSpace target;
    /** For each of the target's effects and counters, these have its index in the source, or -1. */
    private final int[] effects;

    private final int[] counters;
    private final boolean sameEffects;
    private final List<Setting> settings;

    public SpaceMapping(SettingSpace source, SettingSpace target) {
        this.target = target;
        effects = indices(source.effects(), target.effects(), Effect::name);
        counters = indices(source.counters(), target.counters(), Counter::name);
        sameEffects = source.effects().equals(target.effects());
        settings = source.settings().stream()
                .map(setting -> target.setting(effect -> effects[effect] < 0 ? 0 : setting.level(effects[effect])))
                .toList();
    }

    public Setting map(Setting setting) {
        return settings.get(setting.index());
    }

    public FrameStats map(FrameStats stats) {
        return map(stats, new double[counters.length]);
    }

    /** Returns a model of the source's settings that asks one of the target's. One thread at a time may use it. */
    public PowerModel adaptPower(PowerModel model) {
        double[] counts = new double[counters.length];
        float[] watts = new float[target.size()];
        float[] busy = new float[target.size()];
        return (view, framesPerSecond, netWatts, busyShares) -> {
            model.predict(map(view, counts), framesPerSecond, watts, busy);
            gather(watts, netWatts);
            gather(busy, busyShares);
        };
    }

    /** Returns a model of the source's settings that asks one of the target's. One thread at a time may use it. */
    public QualityModel adaptQuality(QualityModel model) {
        double[] counts = new double[counters.length];
        float[] predicted = new float[target.size()];
        return (view, known, errors) -> {
            model.predict(
                    map(view, counts), new ErrorSample(map(known.setting()), known.error(), known.time()), predicted);
            gather(predicted, errors);
        };
    }

    private FrameStats map(FrameStats stats, double[] counts) {
        for (int i = 0; i < counts.length; i++) {
            counts[i] = counters[i] < 0 ? 0 : stats.counters()[counters[i]];
        }
        return new FrameStats(
                sameEffects
                        ? stats.effects()
                        : Arrays.stream(effects)
                                .mapToObj(i -> i < 0 ? ABSENT : stats.effects().get(i))
                                .toList(),
                counts);
    }

    private void gather(float[] byTargetSetting, float[] bySourceSetting) {
        for (int i = 0; i < bySourceSetting.length; i++) {
            bySourceSetting[i] = byTargetSetting[settings.get(i).index()];
        }
    }

    private static <T> int[] indices(List<T> source, List<T> target, Function<T, String> name) {
        return target.stream()
                .map(name)
                .mapToInt(source.stream().map(name).toList()::indexOf)
                .toArray();
    }
}
