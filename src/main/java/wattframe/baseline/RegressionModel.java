package wattframe.baseline;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import wattframe.frame.Counts;
import wattframe.frame.Effect;
import wattframe.frame.FrameStats;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.governor.PowerModel;
import wattframe.learn.network.NonNegativeFit;

/**
 * Power as a linear function of each effect's draws, vertices and fragments, after Zhang et al. 2018. It starts from a
 * fit to a model of training scenes, and is fitted again to the meter whenever the two drift apart.
 */
final class RegressionModel implements PowerModel {
    private static final double WINDOW_SECONDS = 1;
    private static final double TOLERATED_DRIFT = 0.05;
    private static final int WINDOWS_KEPT = 20;
    /** The stride is coprime with the number of levels, so that these settings include every level of every effect. */
    private static final int PRIOR_STRIDE = 13;

    private static final int TERMS_PER_LEVEL = 3;

    private final SettingSpace space;
    private final PowerModel start;

    private final int levels;
    private final double[][] rows;
    private final Deque<Window> windows = new ArrayDeque<>();
    private double[] weights = {};
    private Window open;

    /** Sums over a period's readings. */
    private static final class Window {
        final double[] row;
        double netWatts;
        double seconds;

        Window(int width) {
            row = new double[width];
        }
    }

    RegressionModel(SettingSpace space, PowerModel start) {
        this.space = space;
        this.start = start;

        levels = space.effects().stream()
                .mapToInt(effect -> effect.levels().size())
                .max()
                .orElseThrow();
        rows = new double[space.size()]
                [TERMS_PER_LEVEL * levels * space.effects().size()];
        open = new Window(rows[0].length);
    }

    @Override
    public void predict(FrameStats view, double framesPerSecond, float[] netWatts, float[] busyShares) {
        space.settings().forEach(setting -> describe(view, setting, rows[setting.index()]));
        if (weights.length == 0) {
            start.predict(view, framesPerSecond, netWatts, busyShares);
            weights = NonNegativeFit.of(
                    List.of(rows),
                    IntStream.range(0, rows.length)
                            .mapToDouble(i -> Math.max(1e-6, netWatts[i]))
                            .toArray());
        }
        for (int i = 0; i < rows.length; i++) {
            netWatts[i] = (float) NonNegativeFit.dot(rows[i], weights);
        }
    }

    void learn(PowerReading reading, Setting drawn, double idleWatts) {
        double seconds = Math.min(WINDOW_SECONDS, reading.windowSeconds());
        Arrays.setAll(open.row, term -> open.row[term] + seconds * rows[drawn.index()][term]);
        open.netWatts += seconds * (reading.watts() - idleWatts);
        open.seconds += seconds;
        if (open.seconds < WINDOW_SECONDS) {
            return;
        }
        Window closed = open;
        open = new Window(closed.row.length);
        double drift = closed.netWatts / NonNegativeFit.dot(closed.row, weights);
        if (drift > 0 && Double.isFinite(drift)) {
            windows.add(closed);
            if (windows.size() > WINDOWS_KEPT) {
                windows.removeFirst();
            }
            if (Math.abs(drift - 1) > TOLERATED_DRIFT) {
                refit(drift);
            }
        }
    }

    // The few settings that were drawn cannot tell the terms apart, so the old fit, rescaled, speaks for the rest.
    private void refit(double drift) {
        List<double[]> known = new ArrayList<>();
        DoubleStream.Builder targets = DoubleStream.builder();
        for (int i = 0; i < rows.length; i += PRIOR_STRIDE) {
            known.add(rows[i]);
            targets.add(Math.max(1e-6, drift * NonNegativeFit.dot(rows[i], weights)));
        }
        for (Window window : windows) {
            known.add(window.row);
            targets.add(window.netWatts);
        }
        weights = NonNegativeFit.of(known, targets.build().toArray());
    }

    private void describe(FrameStats view, Setting setting, double[] row) {
        for (int effect = 0; effect < space.effects().size(); effect++) {
            Counts demand = view.effects().get(effect).demand();
            double share = setting.fragmentShare(effect);
            int first = TERMS_PER_LEVEL * (levels * effect + setting.level(effect));
            // A level is a shader of its own, with its own cost for each fragment.
            int geometry = TERMS_PER_LEVEL * levels * effect;
            row[geometry] = Math.signum(share) * demand.draws();
            row[geometry + 1] = Math.signum(share) * demand.vertices();
            row[first + 2] = space.effects().get(effect).kind() == Effect.Kind.SCALE ? 1 : share * demand.fragments();
        }
    }
}
