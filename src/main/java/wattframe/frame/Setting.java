package wattframe.frame;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One level for each effect. A space holds a single object for each of its settings. */
public final class Setting {
    private final SettingSpace space;
    private final int index;
    private final int[] levels;
    private final double[] shares;
    private final double pixelShare;
    private final Blend blend;

    Setting(SettingSpace space, int index) {
        this.space = space;
        this.index = index;
        List<Effect> effects = space.effects();
        levels = new int[effects.size()];
        shares = new double[effects.size()];
        double pixels = 1;
        int rest = index;
        for (int i = effects.size() - 1; i >= 0; i--) {
            Effect effect = effects.get(i);
            levels[i] = rest % effect.levels().size();
            rest /= effect.levels().size();
            shares[i] = effect.levels().get(levels[i]).fragmentShare();
            pixels *= effect.kind() == Effect.Kind.SCALE ? shares[i] : 1;
        }
        pixelShare = pixels;
        blend = Blend.of(space, effect -> levels[effect]);
    }

    /** Returns the space that made it. */
    public SettingSpace space() {
        return space;
    }

    /** Returns this setting's place in its space, and in every array of predictions. */
    public int index() {
        return index;
    }

    /** Returns an effect's level, where zero is the best. */
    public int level(int effect) {
        return levels[effect];
    }

    /** Returns the name of the level that the effect with this index stands at. */
    public String levelName(int effect) {
        return space.effects().get(effect).levels().get(levels[effect]).name();
    }

    /** Returns whether this is {@link SettingSpace#best}. */
    public boolean isBest() {
        return index == 0;
    }

    /** Returns the setting that differs from this in one effect. */
    public Setting with(int effect, int level) {
        return space.setting(other -> other == effect ? level : levels[other]);
    }

    /** Returns the pixels rendered, as a share of the output's. */
    public double pixelShare() {
        return pixelShare;
    }

    /** Returns the fragments that an effect draws at this setting, as a share of those it draws at the best. */
    public double fragmentShare(int effect) {
        Effect.Kind kind = space.effects().get(effect).kind();
        return shares[effect] * (kind == Effect.Kind.SURFACE || kind == Effect.Kind.FILTER ? pixelShare : 1);
    }

    /** Returns this setting as a blend, with no transition under way. */
    public Blend asBlend() {
        return blend;
    }

    /** Returns the shortest form that {@link SettingSpace#parse} reads. */
    @Override
    public String toString() {
        if (IntStream.range(0, levels.length)
                .allMatch(effect -> levelName(effect).equals(levelName(0)))) {
            return levelName(0);
        }
        return IntStream.range(0, levels.length)
                .filter(effect -> levels[effect] != 0 || isBest())
                .mapToObj(effect -> space.effects().get(effect).name() + "=" + levelName(effect))
                .collect(Collectors.joining(","));
    }
}
