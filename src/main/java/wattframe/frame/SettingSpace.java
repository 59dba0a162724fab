package wattframe.frame;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Every combination of an engine's effect levels, numbered from the best (0) to the cheapest. */
public final class SettingSpace {
    /** Every decision scores them all, at about a microsecond each. */
    private static final int MAX_SETTINGS = 100_000;

    private final List<Effect> effects;
    private final List<Counter> counters;
    private final List<Setting> settings;

    /**
     * Makes every setting. Settings and models belong to one space, so an engine makes it once.
     *
     * @param counters empty unless the engine counts further kinds of work
     * @throws IllegalArgumentException if there is no effect or over 100,000 settings, a name repeats or has a space,
     *     comma or equals sign, or a counter does not fit these effects
     */
    public SettingSpace(List<Effect> effects, List<Counter> counters) {
        this.effects = List.copyOf(effects);
        this.counters = List.copyOf(counters);
        Names.requireUsable(effects.stream().map(Effect::name).toList());
        Names.requireUsable(counters.stream().map(Counter::name).toList());
        counters.stream().map(Counter::effect).filter(Objects::nonNull).forEach(this::effectNamed);
        List<Integer> scaleLevels = effects.stream()
                .filter(effect -> effect.kind() == Effect.Kind.SCALE)
                .map(effect -> effect.levels().size())
                .toList();
        for (Counter counter : counters) {
            if (counter.scaleShares() != null
                    && !scaleLevels.equals(List.of(counter.scaleShares().size()))) {
                throw new IllegalArgumentException(
                        counter.name() + " needs a share for each level of the one effect that scales the picture");
            }
        }
        double size =
                effects.stream().mapToDouble(effect -> effect.levels().size()).reduce(1, (a, b) -> a * b);
        if (effects.isEmpty() || size > MAX_SETTINGS) {
            throw new IllegalArgumentException("a space needs an effect, and at most " + MAX_SETTINGS + " settings");
        }
        settings = IntStream.range(0, (int) size)
                .mapToObj(index -> new Setting(this, index))
                .toList();
    }

    /** Returns the effects. An effect is known everywhere by its index here. */
    public List<Effect> effects() {
        return effects;
    }

    /** Returns the counters, in the order of {@link FrameStats#counters}. */
    public List<Counter> counters() {
        return counters;
    }

    /** Returns the settings, in the order of {@link Setting#index}. */
    public List<Setting> settings() {
        return settings;
    }

    /** Returns how many settings there are. */
    public int size() {
        return settings.size();
    }

    /** Returns the setting with every effect at its first level. Errors are measured against it. */
    public Setting best() {
        return settings.get(0);
    }

    /** Returns the setting with every effect at its last level. */
    public Setting cheapest() {
        return settings.get(settings.size() - 1);
    }

    /**
     * Checks that an engine's statistics are of this space.
     *
     * @throws IllegalArgumentException if they have other effects, hints or counters, or a figure that is negative or
     *     no number
     */
    public void check(FrameStats view) {
        if (view.effects().size() != effects.size() || view.counters().length != counters.size()) {
            throw new IllegalArgumentException(
                    "the statistics have " + view.effects().size() + " effects and " + view.counters().length
                            + " counters, but the space has " + effects.size() + " and " + counters.size());
        }
        for (int i = 0; i < effects.size(); i++) {
            EffectStats stats = view.effects().get(i);
            int hints = stats.errorHints().length;
            if (hints != 0 && hints != effects.get(i).cheapestLevel()) {
                throw new IllegalArgumentException(
                        effects.get(i).name() + " needs a hint for each level below its best, or none");
            }
            if (!stats.isSound()) {
                throw new IllegalArgumentException(
                        "a figure of " + effects.get(i).name() + " is negative or no number");
            }
        }
        if (!Counts.areAmounts(view.counters())) {
            throw new IllegalArgumentException("a counter is negative or no number");
        }
    }

    /** Returns the setting that has, for each effect's index, the level that {@code levelOf} gives. */
    public Setting setting(IntUnaryOperator levelOf) {
        int index = 0;
        for (int effect = 0; effect < effects.size(); effect++) {
            int levels = effects.get(effect).levels().size();
            index = index * levels + Objects.checkIndex(levelOf.applyAsInt(effect), levels);
        }
        return settings.get(index);
    }

    /**
     * Returns the index of the effect with this name, in any case.
     *
     * @throws IllegalArgumentException if there is no such effect
     */
    public int effectNamed(String name) {
        return Names.indexOf(name, effects.stream().map(Effect::name).toList(), "an effect");
    }

    /**
     * Reads a level's name, which sets every effect, or changes to the best setting such as {@code ssr=min,fxaa=mid}.
     *
     * @throws IllegalArgumentException with a message fit for the user
     */
    public Setting parse(String text) {
        String name = text.strip();
        if (!name.contains("=")) {
            return setting(effect -> effects.get(effect).levelNamed(name));
        }
        Map<Integer, Integer> changes = parseLevels(text);
        return setting(effect -> changes.getOrDefault(effect, 0));
    }

    /**
     * Reads {@code effect=level} pairs, separated by commas, into levels by effect index.
     *
     * @throws IllegalArgumentException with a message fit for the user
     */
    public Map<Integer, Integer> parseLevels(String text) {
        Map<Integer, Integer> levels = new TreeMap<>();
        for (String pair : text.split(",", -1)) {
            if (pair.isBlank()) {
                continue;
            }
            String[] sides = pair.split("=", -1);
            if (sides.length != 2) {
                throw new IllegalArgumentException("'" + pair.strip() + "' is not of the form effect=level");
            }
            int effect = effectNamed(sides[0].strip());
            int level = effects.get(effect).levelNamed(sides[1].strip());
            Integer earlier = levels.put(effect, level);
            if (earlier != null && earlier != level) {
                throw new IllegalArgumentException(sides[0].strip() + " is given two different levels");
            }
        }
        return levels;
    }
}
