package wattframe.survey;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import wattframe.engine.Statistics;
import wattframe.frame.Effect;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.render.PassInfo;

/**
 * Every setting's cost, summed from the timings of passes.
 *
 * <p>A shared processor's speed drifts by a quarter, and takes all of a frame's passes with it. So each timing is taken
 * as a pass's own cost times its frame's slowness, and the two are fitted in turn.
 */
final class PassCosts {
    private static final int ITERATIONS = 8;

    private final SettingSpace space;
    private final List<Survey.Timing> timings;
    private final Map<String, Dependencies> passes = new LinkedHashMap<>();
    private final double[] slowness;
    private Map<Key, Double> milliseconds = Map.of();

    /** A pass under all that its cost depends on. The levels are the digits of one number. */
    private record Key(int view, String pass, int levels) {}

    private record Dependencies(PassInfo pass, int[] effects, int[] switches) {
        static Dependencies of(SettingSpace space, PassInfo pass) {
            return new Dependencies(
                    pass,
                    pass.effects().stream().mapToInt(space::effectNamed).toArray(),
                    pass.switches().stream().mapToInt(space::effectNamed).toArray());
        }

        Key key(int view, Setting setting) {
            int levels = 0;
            for (int effect : effects) {
                levels = 3 * levels + setting.level(effect);
            }
            for (int effect : switches) {
                levels = 3 * levels + (setting.fragmentShare(effect) > 0 ? 1 : 0);
            }
            // Passes that cost the same on every view are timed most often, and so show the slowness best.
            return new Key(pass.perView() ? view : 0, pass.name(), levels);
        }
    }

    PassCosts(SettingSpace space, List<PassInfo> described, List<Survey.Timing> all) {
        this.space = space;
        timings = all.stream().filter(timing -> !timing.passMs().isEmpty()).toList();
        described.forEach(pass -> passes.put(pass.name(), Dependencies.of(space, pass)));
        slowness = new double[timings.size()];
        Arrays.fill(slowness, 1);
        for (int iteration = 0; iteration < ITERATIONS; iteration++) {
            fitPasses();
            Arrays.setAll(
                    slowness,
                    i -> timings.get(i).workMs() / milliseconds(timings.get(i).view(), setting(i)));
            double mean = Statistics.mean(Arrays.stream(slowness));
            Arrays.setAll(slowness, i -> slowness[i] / mean);
        }
        fitPasses();
    }

    /** These run each pass at every combination of the levels that it depends on. */
    static List<Setting> settingsToTime(SettingSpace space, List<PassInfo> passes) {
        List<Setting> settings = new ArrayList<>(
                uniformAtEachScale(space, passes).stream().distinct().toList());
        List<Dependencies> known =
                passes.stream().map(pass -> Dependencies.of(space, pass)).toList();
        Set<Key> untimed = new HashSet<>();
        space.settings().forEach(setting -> known.forEach(pass -> untimed.add(pass.key(0, setting))));
        settings.forEach(setting -> known.forEach(pass -> untimed.remove(pass.key(0, setting))));
        while (!untimed.isEmpty()) {
            Setting next = Collections.max(
                    space.settings(),
                    Comparator.comparingLong(setting -> known.stream()
                            .filter(pass -> untimed.contains(pass.key(0, setting)))
                            .count()));
            known.forEach(pass -> untimed.remove(pass.key(0, next)));
            settings.add(next);
        }
        return settings;
    }

    /** These have each level of each effect at each scale, with the effects that switch other passes on and off. */
    private static List<Setting> uniformAtEachScale(SettingSpace space, List<PassInfo> passes) {
        List<String> switches =
                passes.stream().flatMap(pass -> pass.switches().stream()).toList();
        return IntStream.range(0, 18)
                .mapToObj(i -> space.setting(index -> {
                    Effect effect = space.effects().get(index);
                    int level = i / 2 % 3;
                    if (switches.contains(effect.name())) {
                        return i % 2 == 0 ? 2 : level % 2;
                    }
                    return effect.kind() == Effect.Kind.SCALE ? i / 6 : level;
                }))
                .toList();
    }

    double milliseconds(int view, Setting setting) {
        return passes.values().stream()
                .mapToDouble(pass -> milliseconds.getOrDefault(pass.key(view, setting), 0.0))
                .sum();
    }

    /** Returns how many slices a view's reference has, from the passes that ran there at the best setting. */
    int referenceSlices(int view) {
        return passes.values().stream()
                .filter(pass -> milliseconds.containsKey(pass.key(view, space.best())))
                .mapToInt(pass -> pass.pass().referenceSlices())
                .sum();
    }

    /** Returns each timed frame's cost over its average, in the order of drawing, which is the noise of the meter. */
    double[] slowness() {
        return slowness.clone();
    }

    /** Returns one pass's time in each timed frame over its average there, in the order of {@link #slowness}. */
    double[] slownessOf(String pass) {
        return IntStream.range(0, timings.size())
                .mapToDouble(i -> timings.get(i).passMs().getOrDefault(pass, Float.NaN)
                        / milliseconds(pass, timings.get(i).view(), setting(i)))
                .toArray();
    }

    double milliseconds(String pass, int view, Setting setting) {
        return milliseconds.getOrDefault(
                Objects.requireNonNull(passes.get(pass)).key(view, setting), 0.0);
    }

    private void fitPasses() {
        Map<Key, List<Double>> samples = new HashMap<>();
        for (int i = 0; i < timings.size(); i++) {
            for (Map.Entry<String, Float> pass : timings.get(i).passMs().entrySet()) {
                Key key = Objects.requireNonNull(passes.get(pass.getKey()))
                        .key(timings.get(i).view(), setting(i));
                samples.computeIfAbsent(key, unseen -> new ArrayList<>()).add(pass.getValue() / slowness[i]);
            }
        }
        milliseconds = new HashMap<>();
        samples.forEach((key, values) ->
                milliseconds.put(key, Statistics.median(values.stream().mapToDouble(value -> value))));
    }

    private Setting setting(int timing) {
        return space.settings().get(timings.get(timing).setting());
    }
}
