package wattframe.governor;

import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.HeldEffect;
import wattframe.frame.Setting;

/**
 * A blend as the two whole settings on either side of its held level, from which its cost and error are predicted.
 *
 * @param heldLevel zero if no effect is held
 * @param costShare the weight of the worse setting in its cost
 * @param errorShare the same in its error
 * @param isSteady whether every other effect is at a whole level; in a transition, the nearest stands for it
 */
record Mix(Setting better, Setting worse, double heldLevel, double costShare, double errorShare, boolean isSteady) {
    static Mix of(Blend blend, @Nullable HeldEffect held) {
        Setting nearest = blend.nearest();
        if (held == null || blend.level(held.effect()) % 1 == 0) {
            return new Mix(nearest, nearest, held == null ? 0 : blend.level(held.effect()), 0, 0, blend.isSettled());
        }
        int level = (int) blend.level(held.effect());
        double fraction = blend.level(held.effect()) - level;
        HeldEffect.Step step = held.steps().get(level);
        return new Mix(
                nearest.with(held.effect(), level),
                nearest.with(held.effect(), level + 1),
                level + fraction,
                shareAt(fraction, step.costJump()),
                errorShareAt(fraction, step),
                blend.with(held.effect(), level).isSettled());
    }

    static double errorShareAt(double fraction, HeldEffect.Step step) {
        Double exponent = step.errorExponent();
        return shareAt(exponent == null ? fraction : Math.pow(fraction, exponent), step.errorJump());
    }

    private static double shareAt(double fraction, double jump) {
        return jump + (1 - jump) * fraction;
    }

    double cost(ToDoubleFunction<Setting> ofSetting) {
        return (1 - costShare) * ofSetting.applyAsDouble(better) + costShare * ofSetting.applyAsDouble(worse);
    }

    double error(ToDoubleFunction<Setting> ofSetting) {
        return (1 - errorShare) * ofSetting.applyAsDouble(better) + errorShare * ofSetting.applyAsDouble(worse);
    }
}
