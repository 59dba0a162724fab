package wattframe.display;

import java.util.function.ToDoubleFunction;
import wattframe.frame.Blend;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;

/** A region's levels, of which one at most is not whole, as the two settings that they lie between. */
record Between(Setting better, Setting worse, double share) {
    static Between of(Blend levels) {
        SettingSpace space = levels.nearest().space();
        double share = 0;
        for (int effect = 0; effect < space.effects().size(); effect++) {
            share += levels.level(effect) % 1;
        }
        return new Between(
                space.setting(effect -> (int) levels.level(effect)),
                space.setting(effect -> (int) Math.ceil(levels.level(effect))),
                share);
    }

    double of(ToDoubleFunction<Setting> figure) {
        return (1 - share) * figure.applyAsDouble(better) + share * figure.applyAsDouble(worse);
    }

    float of(float[] bySetting) {
        return (float) ((1 - share) * bySetting[better.index()] + share * bySetting[worse.index()]);
    }
}
