package wattframe.baseline;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wattframe.frame.ErrorSample;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.governor.QualityModel;

/**
 * Error as the sum of each effect's own, after Zhang et al. 2018. An effect's is measured at its lowest level; the
 * levels between keep the proportion that a model of training scenes gives them, which also stands in until the first
 * measurement.
 */
final class SummedErrors implements QualityModel {
    private final SettingSpace space;
    private final QualityModel start;
    private double[][] byLevel = {};
    private @Nullable ErrorSample last;

    SummedErrors(SettingSpace space, QualityModel start) {
        this.space = space;
        this.start = start;
    }

    Setting lowestOf(int effect) {
        return space.best().with(effect, space.cheapest().level(effect));
    }

    @Override
    public void predict(FrameStats view, ErrorSample known, float[] errors) {
        if (byLevel.length == 0) {
            start.predict(view, known, errors);
            byLevel = IntStream.range(0, space.effects().size())
                    .mapToObj(effect -> IntStream.rangeClosed(
                                    0, space.cheapest().level(effect))
                            .mapToDouble(level -> level == 0
                                    ? 0
                                    : Math.max(
                                            1e-6,
                                            errors[
                                                    space.best()
                                                            .with(effect, level)
                                                            .index()]))
                            .toArray())
                    .toArray(double[][]::new);
        }
        for (int effect = 0; effect < byLevel.length && !known.equals(last); effect++) {
            if (known.setting().equals(lowestOf(effect))) {
                double[] old = byLevel[effect];
                double factor = Math.max(1e-6, known.error()) / old[old.length - 1];
                byLevel[effect] =
                        Arrays.stream(old).map(error -> factor * error).toArray();
            }
        }
        last = known;
        for (Setting setting : space.settings()) {
            errors[setting.index()] = 0;
            for (int effect = 0; effect < byLevel.length; effect++) {
                errors[setting.index()] += (float) byLevel[effect][setting.level(effect)];
            }
        }
    }
}
