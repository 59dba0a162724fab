package wattframe.results;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wattframe.engine.Statistics;
import wattframe.frame.Setting;
import wattframe.report.BudgetRule;
import wattframe.report.WeightedMean;

/**
 * The figures of one run, as {@code docs/glossary.md} defines them. NaN is a figure that does not apply. It keeps
 * no frames, only a few numbers for each second. In a mean, a frame counts once for every tick that it shows for.
 */
final class RunMetrics {
    private static final double SETTLING_SECONDS = 5;
    private static final double REVERSAL_SECONDS = 5;
    private static final double NOISE_DEVIATIONS = 3;
    private static final int FEWEST_FOR_NOISE = 3;
    /** This holds for independent normal noise. */
    private static final double DEVIATION_PER_MEDIAN_DIFFERENCE = 1.048;

    final WeightedMean watts = new WeightedMean();
    final WeightedMean displayWatts = new WeightedMean();
    final WeightedMean error = new WeightedMean();
    final WeightedMean ssim = new WeightedMean();
    final WeightedMean meanSquaredError = new WeightedMean();
    final Histogram busySeconds = new Histogram();
    final Histogram decisionSeconds = new Histogram();

    private final double framesPerSecond;
    private final WeightedMean predictedWatts = new WeightedMean();
    private final WeightedMean predictedBestWatts = new WeightedMean();
    private final PowerWindows seconds = new PowerWindows(0, 1);
    private final PowerWindows settledSeconds = new PowerWindows(SETTLING_SECONDS, 1);
    private final PowerWindows settledTenSeconds = new PowerWindows(SETTLING_SECONDS, 10);
    private final Histogram readingDifferences = new Histogram();
    private @Nullable LoggedFrame last;
    private double firstTime;
    private int[] lastMoves = {};
    private double[] lastMoveTimes = {};
    private int frames;
    private int readings;
    private int scoredFrames;
    private int missedFrames;
    private int switches;
    private int reversals;

    RunMetrics(double framesPerSecond) {
        this.framesPerSecond = framesPerSecond;
    }

    void add(LoggedFrame frame) {
        LoggedFrame before = last;
        last = frame;
        frames++;
        watts.add(frame.watts(), frame.ticks());
        displayWatts.add(frame.displayWatts(), frame.ticks());
        predictedWatts.add(frame.decision().drawnWatts(), frame.ticks());
        predictedBestWatts.add(frame.predictedBestWatts(), frame.ticks());
        busySeconds.add(frame.busySeconds());
        decisionSeconds.add(frame.decisionSeconds());
        seconds.add(frame);
        settledSeconds.add(frame);
        settledTenSeconds.add(frame);
        addScore(frame.score(), frame.ticks());
        boolean cameLate = before != null && (frame.time() - before.time()) * framesPerSecond > before.ticks() + 0.5;
        missedFrames += cameLate || frame.busySeconds() * framesPerSecond > frame.ticks() ? 1 : 0;
        if (before == null) {
            firstTime = frame.time();
            lastMoves = new int[frame.blend().nearest().space().effects().size()];
            lastMoveTimes = new double[lastMoves.length];
            readings++;
            return;
        }
        // A slow sensor's reading stands for several frames.
        if (frame.watts() != before.watts()) {
            readings++;
            readingDifferences.add(Math.abs(frame.watts() - before.watts()));
        }
        countMoves(before.blend().nearest(), frame.blend().nearest(), frame.time());
    }

    void addScore(Score score, int ticks) {
        scoredFrames += Double.isFinite(score.error()) ? 1 : 0;
        error.add(score.error(), ticks);
        ssim.add(score.ssim(), ticks);
        meanSquaredError.add(score.meanSquaredError(), ticks);
    }

    private void countMoves(Setting from, Setting to, double time) {
        switches += to.equals(from) ? 0 : 1;
        for (int effect = 0; effect < lastMoves.length; effect++) {
            int move = to.level(effect) - from.level(effect);
            if (move != 0) {
                reversals += move * lastMoves[effect] < 0 && time - lastMoveTimes[effect] <= REVERSAL_SECONDS ? 1 : 0;
                lastMoves[effect] = move;
                lastMoveTimes[effect] = time;
            }
        }
    }

    /** The models are taken to be as far off for the best setting as they were for what was drawn. */
    double predictedBestWatts(double idleWatts) {
        double correction = (watts.value() - idleWatts) / (predictedWatts.value() - idleWatts);
        return idleWatts
                + (predictedBestWatts.value() - idleWatts)
                        * (correction > 0 && Double.isFinite(correction) ? correction : 1);
    }

    double powerMape(double idleWatts) {
        return powerMape(settledSeconds, idleWatts);
    }

    double powerMapeOverTenSeconds(double idleWatts) {
        return powerMape(settledTenSeconds, idleWatts);
    }

    private static double powerMape(PowerWindows windows, double idleWatts) {
        return Statistics.mean(windows.all()
                .mapToDouble(
                        window -> Math.abs((window.predictedWatts() - window.watts()) / (window.watts() - idleWatts))));
    }

    double overBudgetShare(double budgetWatts, double idleWatts) {
        return shareAbove(BudgetRule.limitWatts(budgetWatts, idleWatts));
    }

    /**
     * Leaves out the seconds that a meter with so much noise would put over the budget by itself. Noise averages out
     * over a run, so it excuses nothing if the whole run is over.
     */
    double overBudgetBeyondNoiseShare(double budgetWatts, double idleWatts, double noiseWatts) {
        double limit = BudgetRule.limitWatts(budgetWatts, idleWatts);
        return shareAbove(watts.value() > limit + noiseWatts ? limit : limit + NOISE_DEVIATIONS * noiseWatts);
    }

    private double shareAbove(double limit) {
        return Statistics.mean(seconds.all()
                .mapToDouble(PowerWindows.Window::watts)
                .filter(mean -> Double.isFinite(mean + limit))
                .map(mean -> mean > limit ? 1 : 0));
    }

    /**
     * Returns the standard deviation of the meter's one-second means, as they differ in turn from the prediction. That
     * includes the model's own mistakes, so it is never taken for more than that of single readings.
     */
    double noiseWatts() {
        double[] residuals = seconds.all()
                .mapToDouble(window ->
                        window.watts() - (Double.isNaN(window.predictedWatts()) ? 0 : window.predictedWatts()))
                .toArray();
        double medianDifference = Statistics.median(
                IntStream.range(1, residuals.length).mapToDouble(i -> Math.abs(residuals[i] - residuals[i - 1])));
        return Math.min(
                deviation(readingDifferences.median(), readings), deviation(medianDifference, residuals.length));
    }

    /** It goes by the median difference of neighbours, which neither a slow change nor a few real steps can raise. */
    private static double deviation(double medianDifference, int values) {
        return values < FEWEST_FOR_NOISE || Double.isNaN(medianDifference)
                ? 0
                : DEVIATION_PER_MEDIAN_DIFFERENCE * medianDifference;
    }

    int frames() {
        return frames;
    }

    int scoredFrames() {
        return scoredFrames;
    }

    /** Counts the frames that took longer than they were to show for, or that came a tick late. */
    int missedFrames() {
        return missedFrames;
    }

    /** Counts the frames on which the nearest whole setting changes. */
    int switches() {
        return switches;
    }

    int reversals() {
        return reversals;
    }

    /** Idle is included. Skipped ticks take energy too, which is shared among the frames that were drawn. */
    double joulesPerFrame() {
        return watts.value() / meanFps();
    }

    double meanFps() {
        if (last == null) {
            return Double.NaN;
        }
        long ticks = Math.round((last.time() - firstTime) * framesPerSecond) + last.ticks();
        return framesPerSecond * ((double) frames / ticks);
    }
}
