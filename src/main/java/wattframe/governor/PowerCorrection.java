package wattframe.governor;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import wattframe.frame.Blend;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;

/**
 * Learns from the meter how wrong the power model is: a Kalman filter on the logarithm of metered over predicted power.
 *
 * <p>A reading is compared with what was predicted for the very frames that it averages, so a sensor's lag delays the
 * lesson but cannot make the loop oscillate. The error is one term for all settings plus one for each level of each
 * effect. The second kind is the memory that keeps the governor from trying, again and again, a setting that the model
 * thinks cheaper than it is.
 */
final class PowerCorrection {
    private static final double INITIAL_COMMON_SPREAD = 0.5;
    private static final double LEVEL_SPREAD = 0.05;
    /**
     * This drift is per root second. With the reading noise, it gives the common term a time constant of about a
     * second.
     */
    private static final double COMMON_DRIFT = 0.03;
    /** This is the noise of a one-second mean. */
    private static final double READING_NOISE = 0.03;
    /** Near idle, net power is a small difference of two large numbers. */
    private static final double IDLE_NOISE = 0.01;

    private static final double HISTORY_SECONDS = 4;
    private static final double DRIFT_SECONDS = 8;
    // Until then the common term is still on its way from the model's first mistake, which is no noise.
    private static final double CONVERGED_SECONDS = 1;
    private static final double TIME_SLACK = 1e-6;

    private final int[] firstTerm;
    private final KalmanFilter filter;
    private final double[] exposure;
    private final Deque<Span> history = new ArrayDeque<>();
    private double idleWatts;
    private double lastReadingTime = Double.NaN;
    private double learnedSeconds;
    private double slowCommon;
    private double driftVariance;

    /** What was drawn from one decision to the next, and the net power predicted for it. */
    private record Span(double start, double end, Blend drawn, double netWatts) {}

    PowerCorrection(SettingSpace space) {
        firstTerm = new int[space.effects().size()];
        int count = 1;
        for (int effect = 0; effect < firstTerm.length; effect++) {
            firstTerm[effect] = count;
            count += space.effects().get(effect).levels().size();
        }
        filter = new KalmanFilter(count, term -> term == 0 ? INITIAL_COMMON_SPREAD : LEVEL_SPREAD);
        exposure = filter.exposure;
    }

    /** Notes what has been drawn up to now. */
    void record(double now, Blend drawn, double netWatts, double idle) {
        idleWatts = idle;
        history.add(new Span(history.isEmpty() ? now : history.getLast().end(), now, drawn, netWatts));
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

    /** Returns how much the correction has lately moved about by itself, as a fraction. */
    double drift() {
        return Math.sqrt(driftVariance);
    }

    void learn(PowerReading reading) {
        double predicted = predictedOver(reading.time() - reading.windowSeconds(), reading.time());
        double sinceLast = reading.time() - lastReadingTime;
        lastReadingTime = reading.time();
        if (!(predicted > 0 && sinceLast > 0 && Double.isFinite(reading.watts()))) {
            return;
        }
        // Readings whose windows overlap share their news, so each counts for the time since the one before.
        double seconds = Math.min(1, sinceLast);
        double noise = (Math.pow(READING_NOISE, 2) + Math.pow(IDLE_NOISE * idleWatts / predicted, 2)) / seconds;
        double innovation = Math.max(-0.7, Math.min(0.7, (reading.watts() - idleWatts) / predicted - 1));
        filter.addProcessNoise(0, COMMON_DRIFT * COMMON_DRIFT * seconds);
        // While the first mistake is large, its logarithm lands in one step; later, that would bias a noisy meter low.
        filter.update(learnedSeconds == 0 ? Math.log1p(innovation) : innovation, noise);

        learnedSeconds += seconds;
        double weight = learnedSeconds < CONVERGED_SECONDS ? 1 : seconds / DRIFT_SECONDS;
        slowCommon += weight * (filter.term(0) - slowCommon);
        driftVariance += weight * (Math.pow(filter.term(0) - slowCommon, 2) - driftVariance);
    }

    /**
     * Returns the corrected prediction for a window, with each term's share of it left in {@link #exposure}. NaN if the
     * window reaches back before the run, or holds a transition, whose cost the model does not know.
     */
    private double predictedOver(double start, double end) {
        if (history.isEmpty() || start < history.getFirst().start() - TIME_SLACK) {
            return Double.NaN;
        }
        Arrays.fill(exposure, 0);
        double joules = 0;
        double seconds = 0;
        for (Span span : history) {
            double overlap = Math.min(end, span.end()) - Math.max(start, span.start());
            if (overlap > TIME_SLACK) {
                if (!span.drawn().isSettled()) {
                    return Double.NaN;
                }
                Setting setting = span.drawn().nearest();
                double part = overlap * span.netWatts() * factor(setting);
                for (int effect = 0; effect < firstTerm.length; effect++) {
                    exposure[firstTerm[effect] + setting.level(effect)] += part;
                }
                joules += part;
                seconds += overlap;
            }
        }
        for (int term = 1; term < exposure.length; term++) {
            exposure[term] /= joules;
        }
        exposure[0] = 1;
        return joules / seconds;
    }
}
