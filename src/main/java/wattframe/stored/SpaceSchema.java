package wattframe.stored;

import java.util.List;
import wattframe.frame.Counter;
import wattframe.frame.Effect;
import wattframe.frame.SettingSpace;

/** A setting space as files store it. Their settings, statistics and models are in the order of these lists. */
public record SpaceSchema(List<Effect> effects, List<Counter> counters) {
    public static SpaceSchema of(SettingSpace space) {
        return new SpaceSchema(space.effects(), space.counters());
    }

    /**
     * Makes a new space, whose settings are its own.
     *
     * @throws IllegalArgumentException if the lists describe none that a backend could have
     */
    public SettingSpace toSpace() {
        for (Effect effect : effects) {
            if (!effect.levels().stream().map(Effect.Level::name).toList().equals(List.of("max", "mid", "min"))) {
                throw new IllegalArgumentException("the levels of " + effect.name() + " must be max, mid and min");
            }
        }
        return new SettingSpace(effects, counters);
    }
}
