package wattframe.governor;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Effect;
import wattframe.frame.HeldEffect;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;

/**
 * Learns from the meter how wrong the power model is: a Kalman filter on the logarithm of metered over predicted power.
 *
 * <p>A reading is compared with what was predicted for the very frames that it averages, so a sensor's lag delays the
 * lesson but cannot make the loop oscillate. The error is one term for all settings plus one for each level of each
 * effect. The second kind is the memory that keeps the governor from trying, again and again, a setting that the model
 * thinks cheaper than it is. The noisier the meter proves, the more slowly it is believed.
 */
final class PowerCorrection {
    private static final double INITIAL_COMMON_SPREAD = 0.5;
    private static final double LEVEL_SPREAD = 0.03;
    /** This drift is per root second. */
    private static final double COMMON_DRIFT = 0.02;
    /** Near idle, net power is a small difference of two large numbers. */
    private static final double IDLE_NOISE = 0.01;

    private static final double MAX_INNOVATION = 0.7;
    private static final double HISTORY_SECONDS = 4;
    private static final double TIME_SLACK = 1e-6;

    final EnergyAccount account = new EnergyAccount();

    private final int[] firstTerm;
    private final Supplier<KalmanFilter> unlearned;
    private final IdleCorrection idle = new IdleCorrection();
    private final Slowness slowness;

    private final Deque<Span> history = new ArrayDeque<>();
    private KalmanFilter filter;
    private MeterNoise noise = new MeterNoise();
    private double lastReadingTime = Double.NaN;
    private double uncertainty = Double.NaN;

    /** What was drawn from one decision to the next, with the net power that the model gives each side of the mix. */
    private record Span(
            double start,
            double end,
            Mix drawn,
            double frameShare,
            double betterWatts,
            double worseWatts,
            double idleWatts,
            double restingWatts) {}

    private record Prediction(double netWatts, double idleWatts, Span newest) {}

    PowerCorrection(SettingSpace space, @Nullable HeldEffect held, Map<String, Double> remembered) {
        slowness = new Slowness(held);
        firstTerm = new int[space.effects().size()];
        List<String> names = new ArrayList<>(List.of(SceneMemory.OVERALL));
        for (int i = 0; i < firstTerm.length; i++) {
            Effect effect = space.effects().get(i);
            firstTerm[i] = names.size();
            effect.levels().forEach(level -> names.add(effect.name() + "=" + level.name()));
        }
        // The device may have changed since, so a scene is never taken to be cheaper overall than the model says.
        Map<String, Double> known = new HashMap<>(remembered);
        known.merge(SceneMemory.OVERALL, 1.0, Math::max);
        unlearned = () -> new KalmanFilter(names, known, term -> term == 0 ? INITIAL_COMMON_SPREAD : LEVEL_SPREAD);
        filter = unlearned.get();
    }

    /** Notes what has been drawn up to now, at a share of the ticks. */
    void record(double now, Mix drawn, double frameShare, Forecast forecast) {
        history.add(new Span(
                history.isEmpty() ? now : history.getLast().end(),
                now,
                drawn,
                frameShare,
                frameShare * (1 - drawn.costShare()) * forecast.netWattsWithReference(drawn.better()),
                frameShare * drawn.costShare() * forecast.netWattsWithReference(drawn.worse()),
                forecast.idleWatts(frameShare),
                forecast.idleWatts(0)));
        while (history.getFirst().end() < now - HISTORY_SECONDS) {
            history.removeFirst();
        }
    }

    /** Returns what to multiply the model's net power by. */
    double factor(Setting setting) {
        double factor = filter.factor(0);
        for (int effect = 0; effect < firstTerm.length; effect++) {
            factor *= filter.factor(firstTerm[effect] + setting.level(effect));
        }
        return factor;
    }

    double overallFactor() {
        return filter.factor(0);
    }

    /** Returns the standard deviation of the corrected power of what was last read, as a fraction. NaN at first. */
    double uncertainty() {
        return uncertainty;
    }

    /** See {@link EnergyAccount#allowance}. */
    double allowance(double now, double budgetWatts) {
        return account.allowance(now, budgetWatts, filter.factor(0));
    }

    Map<String, Double> factorsByName() {
        return filter.factorsByName();
    }

    /** It lowers the forecast's idle if the readings are below that. */
    void learn(PowerReading reading, Forecast forecast) {
        Prediction predicted = predictedOver(reading.time() - reading.windowSeconds(), reading.time());
        double sinceLast = Double.isNaN(lastReadingTime) ? reading.windowSeconds() : reading.time() - lastReadingTime;
        lastReadingTime = reading.time();
        if (predicted == null || !(predicted.netWatts() > 0 && sinceLast > 0 && Double.isFinite(reading.watts()))) {
            return;
        }
        // Readings whose windows overlap share their news, so each counts for the time since the one before.
        double seconds = Math.min(1, sinceLast);
        double expected = predicted.netWatts();
        double modelled = expected / filter.factor(0);
        double excessWatts = idle.add(seconds, reading.watts(), predicted.idleWatts(), modelled);
        if (excessWatts > 0) {
            forecast.lowerIdle(excessWatts, predicted.newest().frameShare());
            startAgain();
            return;
        }
        account.add(reading.time(), seconds, predicted.idleWatts(), reading.watts() - predicted.idleWatts(), modelled);

        // A net power that is lost in the noise would drive the factor toward zero, from where it could not return.
        double idleNoise = IDLE_NOISE * predicted.idleWatts();
        double leastWatts = Math.min(modelled, Math.max(idleNoise, IDLE_NOISE * modelled));
        double metered =
                Math.max(leastWatts, atUsualSpeed(reading, predicted.newest(), seconds) - predicted.idleWatts());
        // A real rise in what the device draws must be learned at once, and not at the pace that its noise sets.
        double rise = Math.max(0, noise.add(seconds, metered, modelled));

        double innovation = Math.max(-MAX_INNOVATION, metered / expected - 1);
        filter.addProcessNoise(0, COMMON_DRIFT * COMMON_DRIFT * seconds + rise * rise);
        // While the first mistake is large, its logarithm lands in one step; later, that would bias a noisy meter low.
        filter.update(
                Double.isNaN(uncertainty) ? Math.log1p(innovation) : Math.min(MAX_INNOVATION, innovation),
                // A reading far above a small expectation stands clear of idle's noise, whatever was expected.
                (noise.variance() + Math.pow(idleNoise / Math.max(expected, metered - expected), 2)) / seconds);
        uncertainty = filter.spreadOfSum();
    }

    /** All that was learned so far rested on a wrong idle. */
    private void startAgain() {
        filter = unlearned.get();
        noise = new MeterNoise();
        uncertainty = Double.NaN;
        history.clear();
        account.clear();
    }

    private double atUsualSpeed(PowerReading reading, Span span, double seconds) {
        double ratio = slowness.of(reading.fixedWorkSeconds(), span.drawn(), seconds);
        return span.restingWatts() + (reading.watts() - span.restingWatts()) / ratio;
    }

    /**
     * Returns the corrected prediction for a window, and leaves each term's share of it as the filter's exposure.
     * There is none if the window reaches back before the run, or holds a transition, whose cost the model does not
     * know.
     */
    private @Nullable Prediction predictedOver(double start, double end) {
        if (history.isEmpty() || start < history.getFirst().start() - TIME_SLACK) {
            return null;
        }
        double[] exposure = filter.exposure;
        Arrays.fill(exposure, 0);
        double idleJoules = 0;
        double seconds = 0;
        Span newest = history.getLast();
        for (Span span : history) {
            double overlap = Math.min(end, span.end()) - Math.max(start, span.start());
            if (overlap > TIME_SLACK) {
                if (!span.drawn().isSteady()) {
                    return null;
                }
                expose(span.drawn().better(), overlap * span.betterWatts());
                expose(span.drawn().worse(), overlap * span.worseWatts());
                idleJoules += overlap * span.idleWatts();
                seconds += overlap;
                newest = span;
            }
        }
        double joules = exposure[0];
        for (int term = 0; term < exposure.length; term++) {
            exposure[term] /= joules;
        }
        return new Prediction(joules / seconds, idleJoules / seconds, newest);
    }

    private void expose(Setting setting, double modelledJoules) {
        double joules = modelledJoules * factor(setting);
        filter.exposure[0] += joules;
        for (int effect = 0; effect < firstTerm.length; effect++) {
            filter.exposure[firstTerm[effect] + setting.level(effect)] += joules;
        }
    }
}
