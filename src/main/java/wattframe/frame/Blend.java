package wattframe.frame;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A level for each effect that may lie between two whole ones, as in a transition or for a {@link HeldEffect}. */
public final class Blend {
    private final SettingSpace space;
    private final double[] levels;

    private Blend(SettingSpace space, double[] levels) {
        this.space = space;
        this.levels = levels;
    }

    /** Returns the blend that has, for each effect's index, the level that {@code levelOf} gives. */
    public static Blend of(SettingSpace space, IntToDoubleFunction levelOf) {
        double[] levels = new double[space.effects().size()];
        for (int effect = 0; effect < levels.length; effect++) {
            levels[effect] = levelOf.applyAsDouble(effect);
            if (!(levels[effect] >= 0
                    && levels[effect] <= space.effects().get(effect).cheapestLevel())) {
                throw new IllegalArgumentException(
                        space.effects().get(effect).name() + " has no level " + levels[effect]);
            }
        }
        return new Blend(space, levels);
    }

    /** Zero is the best; 0.25 is a quarter of the way from there to the next. */
    public double level(int effect) {
        return levels[effect];
    }

    /** Returns the setting with every level rounded, for an engine that cannot mix levels. */
    public Setting nearest() {
        return space.setting(effect -> (int) Math.round(levels[effect]));
    }

    /** Returns the blend that differs from this in one effect. */
    public Blend with(int effect, double level) {
        return level == levels[effect] ? this : of(space, other -> other == effect ? level : levels[other]);
    }

    /** Returns whether every effect stands at a whole level. */
    public boolean isSettled() {
        for (double level : levels) {
            if (level != Math.rint(level)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Blend blend && Arrays.equals(levels, blend.levels);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(levels);
    }

    @Override
    public String toString() {
        return Arrays.toString(levels);
    }
}
