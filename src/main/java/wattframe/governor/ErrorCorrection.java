package wattframe.governor;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Effect;
import wattframe.frame.ErrorSample;
import wattframe.frame.HeldEffect;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;

/**
 * Steadies the quality model's forecasts, and learns from the error samples how wrong they are on this scene: by a
 * factor for all settings and one for each effect. A sample's innovation is shared among the effects by how much of its
 * error each was thought to cause.
 */
final class ErrorCorrection {
    private static final double COMMON_SPREAD = 0.3;
    private static final double EFFECT_SPREAD = 0.25;
    /** This is the process noise from one sample to the next. */
    private static final double DRIFT = 0.04;

    private static final double SAMPLE_NOISE = 0.08;
    /** Hints come from a few pixels, and jump about as the camera moves. */
    private static final double SMOOTHING_SECONDS = 0.5;

    private static final double TINY_ERROR = 1e-4;
    private static final double SNAPSHOT_SECONDS = 0.5;
    private static final int SNAPSHOTS = 128;

    private final SettingSpace space;
    private final @Nullable HeldEffect held;
    private final KalmanFilter filter;
    /** By effect and level, this holds the setting in which that effect alone is lowered. */
    private final int[][] alone;

    private final float[] smoothed;
    private final double[] corrected;
    // A sample arrives seconds after its view, and is compared with what was forecast then.
    private final float[][] snapshots;
    private final double[] snapshotTimes = new double[SNAPSHOTS];
    private int newestSnapshot;
    private double lastTime = Double.NaN;

    ErrorCorrection(SettingSpace space, @Nullable HeldEffect held, Map<String, Double> remembered) {
        this.space = space;
        this.held = held;
        int effects = space.effects().size();
        filter = new KalmanFilter(
                Stream.concat(
                                Stream.of(SceneMemory.OVERALL),
                                space.effects().stream().map(Effect::name))
                        .toList(),
                remembered,
                term -> term == 0 ? COMMON_SPREAD : EFFECT_SPREAD);
        alone = IntStream.range(0, effects)
                .mapToObj(effect -> IntStream.rangeClosed(0, space.cheapest().level(effect))
                        .map(level -> space.best().with(effect, level).index())
                        .toArray())
                .toArray(int[][]::new);
        smoothed = new float[space.size()];
        corrected = new double[space.size()];
        snapshots = new float[SNAPSHOTS][space.size()];
        Arrays.fill(snapshotTimes, Double.NEGATIVE_INFINITY);
    }

    void update(Forecast forecast, double now, List<ErrorSample> samples) {
        float weight = Double.isNaN(lastTime) ? 1 : (float) Math.min(1, (now - lastTime) / SMOOTHING_SECONDS);
        lastTime = now;
        for (int i = 0; i < smoothed.length; i++) {
            smoothed[i] += weight * (forecast.errors[i] - smoothed[i]);
        }
        if (now - snapshotTimes[newestSnapshot] >= SNAPSHOT_SECONDS) {
            newestSnapshot = (newestSnapshot + 1) % SNAPSHOTS;
            snapshotTimes[newestSnapshot] = now;
            System.arraycopy(smoothed, 0, snapshots[newestSnapshot], 0, smoothed.length);
        }
        for (int i = 0; i < samples.size(); i++) {
            learn(samples.get(i));
        }
        for (int i = 0; i < corrected.length; i++) {
            corrected[i] = correct(smoothed, space.settings().get(i));
        }
    }

    double error(Setting setting) {
        return corrected[setting.index()];
    }

    Map<String, Double> factorsByName() {
        return filter.factorsByName();
    }

    private void learn(ErrorSample sample) {
        int nearest = newestSnapshot;
        for (int i = 0; i < SNAPSHOTS; i++) {
            if (Math.abs(snapshotTimes[i] - sample.time()) < Math.abs(snapshotTimes[nearest] - sample.time())) {
                nearest = i;
            }
        }
        float[] then = snapshots[nearest];
        Mix sampled = Mix.of(sample.blend(), held);
        double parts = 0;
        for (int effect = 0; effect < alone.length; effect++) {
            int own = effect;
            filter.exposure[1 + effect] =
                    sampled.error(setting -> part(then, setting, own)) * filter.factor(1 + effect);
            parts += filter.exposure[1 + effect];
        }
        for (int term = 0; term <= alone.length; term++) {
            filter.exposure[term] = term == 0 ? 1 : filter.exposure[term] / parts;
            filter.addProcessNoise(term, DRIFT * DRIFT);
        }
        double ratio = (sample.error() + CorrectedForecast.INVISIBLE_ERROR)
                / (sampled.error(setting -> correct(then, setting)) + CorrectedForecast.INVISIBLE_ERROR);
        filter.update(Math.log(ratio), SAMPLE_NOISE * SAMPLE_NOISE);
    }

    private double correct(float[] errors, Setting setting) {
        double parts = 0;
        double correctedParts = 0;
        for (int effect = 0; effect < alone.length; effect++) {
            double part = part(errors, setting, effect);
            parts += part;
            correctedParts += part * filter.factor(1 + effect);
        }
        return errors[setting.index()] * filter.factor(0) * correctedParts / parts;
    }

    private double part(float[] errors, Setting setting, int effect) {
        return errors[alone[effect][setting.level(effect)]] + TINY_ERROR;
    }
}
