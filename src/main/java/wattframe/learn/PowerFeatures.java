package wattframe.learn;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import wattframe.frame.Counts;
import wattframe.frame.Effect;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;

/**
 * The paper's power inputs (section 8.3): each effect's draws, vertices, fragments and level, and the device.
 *
 * <p>Counts are the candidate's, derived from the view's demand, and are given as the logarithm of a rate. Power is
 * near a sum of products of counts and unit costs, whose logarithm softplus layers fit well at any size or frame rate.
 */
final class PowerFeatures {
    // Rates below these cost next to nothing, and flatten out instead of running to minus infinity.
    private static final double FEW_DRAWS = 10;
    private static final double FEW_VERTICES = 1e4;
    private static final double FEW_FRAGMENTS = 1e4;

    private final List<String> names = new ArrayList<>();
    /** All the settings together have only some dozens of different inputs, and each is worked out once a view. */
    private final List<Input> inputs = new ArrayList<>();

    private final float[] values;
    /** By setting and column, this holds the input's place in {@link #values}. */
    private final int[] layout;

    private enum Kind {
        DRAWS,
        VERTICES,
        FRAGMENTS,
        CONSTANT
    }

    /** An effect's demand times a factor or, for a constant, the factor itself. */
    private record Input(Kind kind, int effect, double factor) {
        double of(FrameStats view, double framesPerSecond) {
            Counts demand = view.effects().get(effect).demand();
            return switch (kind) {
                case DRAWS -> Math.log(1 + demand.draws() * factor * framesPerSecond / FEW_DRAWS);
                case VERTICES -> Math.log(1 + demand.vertices() * factor * framesPerSecond / FEW_VERTICES);
                case FRAGMENTS -> Math.log(1 + demand.fragments() * factor * framesPerSecond / FEW_FRAGMENTS);
                case CONSTANT -> factor;
            };
        }
    }

    PowerFeatures(SettingSpace space) {
        names.addAll(columns(space.best()).keySet());
        layout = new int[space.size() * names.size()];
        Map<Input, Integer> places = new LinkedHashMap<>();
        int at = 0;
        for (Setting setting : space.settings()) {
            for (Input input : columns(setting).values()) {
                places.putIfAbsent(input, places.size());
                layout[at++] = Objects.requireNonNull(places.get(input));
            }
        }
        inputs.addAll(places.keySet());
        values = new float[inputs.size()];
    }

    List<String> names() {
        return names;
    }

    /** Writes a row for every setting. */
    void write(FrameStats view, double framesPerSecond, float[] rows) {
        take(view, framesPerSecond);
        for (int i = 0; i < layout.length; i++) {
            rows[i] = values[layout[i]];
        }
    }

    float[] row(FrameStats view, Setting setting, double framesPerSecond) {
        take(view, framesPerSecond);
        float[] row = new float[names.size()];
        for (int column = 0; column < row.length; column++) {
            row[column] = values[layout[setting.index() * row.length + column]];
        }
        return row;
    }

    private void take(FrameStats view, double framesPerSecond) {
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) inputs.get(i).of(view, framesPerSecond);
        }
    }

    private static Map<String, Input> columns(Setting setting) {
        Map<String, Input> columns = new LinkedHashMap<>();
        for (int i = 0; i < setting.space().effects().size(); i++) {
            Effect effect = setting.space().effects().get(i);
            double share = setting.fragmentShare(i);
            if (effect.kind() == Effect.Kind.SURFACE || effect.kind() == Effect.Kind.OFF_SCREEN) {
                columns.put(effect.name() + ".draws", new Input(Kind.DRAWS, i, Math.signum(share)));
                columns.put(effect.name() + ".vertices", new Input(Kind.VERTICES, i, Math.signum(share)));
            }
            if (effect.kind() != Effect.Kind.SCALE) {
                columns.put(effect.name() + ".fragments", new Input(Kind.FRAGMENTS, i, share));
            }
            columns.put(effect.name() + ".level", new Input(Kind.CONSTANT, i, setting.level(i)));
        }
        // The paper trains one network for several GPUs. Ours are each for one, so its number is always the same.
        columns.put("device", new Input(Kind.CONSTANT, 0, 0));
        return columns;
    }
}
