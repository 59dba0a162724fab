package wattframe.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import wattframe.frame.Counter;
import wattframe.frame.Effect;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;

/** The rate of each kind of work that a candidate would do. A kind whose unit cost has levels has a column for each. */
final class WorkFeatures {
    private final List<String> names = new ArrayList<>();
    private final int counterCount;
    /** By setting and counter, these hold the column and what the count is multiplied by. */
    private final int[] columns;

    private final double[] shares;

    WorkFeatures(SettingSpace space) {
        counterCount = space.counters().size();
        columns = new int[space.size() * counterCount];
        shares = new double[columns.length];
        for (int i = 0; i < counterCount; i++) {
            Counter counter = space.counters().get(i);
            String effectName = counter.effect();
            int effect = effectName == null ? -1 : space.effectNamed(effectName);
            for (Setting setting : space.settings()) {
                columns[setting.index() * counterCount + i] = names.size() + (effect < 0 ? 0 : setting.level(effect));
                shares[setting.index() * counterCount + i] = share(counter, setting);
            }
            if (effect < 0) {
                names.add(counter.name());
            } else {
                space.effects().get(effect).levels().forEach(level -> names.add(counter.name() + "." + level.name()));
            }
        }
    }

    List<String> names() {
        return names;
    }

    /** The columns of the other levels are left as they are, which must be zero. */
    void write(FrameStats view, Setting setting, double framesPerSecond, float[] into, int start) {
        int first = setting.index() * counterCount;
        for (int i = 0; i < counterCount; i++) {
            into[start + columns[first + i]] = (float) (view.counters()[i] * (framesPerSecond * shares[first + i]));
        }
    }

    private static double share(Counter counter, Setting setting) {
        List<Double> own = counter.scaleShares();
        if (own == null) {
            return counter.onScreen() ? setting.pixelShare() : 1;
        }
        List<Effect.Kind> kinds =
                setting.space().effects().stream().map(Effect::kind).toList();
        return own.get(setting.level(kinds.indexOf(Effect.Kind.SCALE)));
    }

    double[] row(FrameStats view, Setting setting, double framesPerSecond) {
        float[] row = new float[names.size()];
        write(view, setting, framesPerSecond, row, 0);
        return IntStream.range(0, row.length).mapToDouble(i -> row[i]).toArray();
    }
}
