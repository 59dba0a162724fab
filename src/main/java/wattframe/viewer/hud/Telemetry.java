package wattframe.viewer.hud;

import wattframe.engine.FrameRecord;
import wattframe.engine.Refiner;
import wattframe.engine.SlidingMean;
import wattframe.governor.Decision;
import wattframe.governor.Goal;
import wattframe.io.Decimal;

/** What the frames so far have drawn and cost. Its clock runs only while something is drawn. */
public final class Telemetry {
    public final Series metered = new Series();
    public final Series predicted = new Series();
    public final Series budget = new Series();
    public final Series predictedError = new Series();
    public final Series measuredError = new Series();

    private final String kinds;
    private final double periodSeconds;
    private final SlidingMean watts;
    private final SlidingMean wattsAtMax;
    private final SlidingMean displayWatts;
    private final SlidingMean framesPerSecond;
    private double periodStart;
    private long frames;
    private double seconds;
    private double frameSeconds;
    private double meteredSeconds;
    private double joules;
    private double joulesAtMax;
    private double refiningSeconds;
    private double refiningJoules;

    /** The watts, the share saved and the frame rate are means over the last period. */
    public Telemetry(String kinds, double periodSeconds) {
        this.kinds = kinds;
        this.periodSeconds = periodSeconds;
        watts = new SlidingMean(periodSeconds);
        wattsAtMax = new SlidingMean(periodSeconds);
        displayWatts = new SlidingMean(periodSeconds);
        framesPerSecond = new SlidingMean(periodSeconds);
    }

    /**
     * Says whether the frame ended a period.
     *
     * @param frameWatts NaN if the meter had nothing to say of this frame alone
     * @param bestWatts what the best setting draws for the same view
     */
    public boolean add(FrameRecord frame, double shownSeconds, double frameWatts, double bestWatts, Goal goal) {
        boolean savesNothing = Double.isNaN(bestWatts)
                || (frame.blend().equals(goal.best().space().best().asBlend())
                        && frame.decision().frameShare() == 1);
        double unsavedWatts = savesNothing ? frameWatts : bestWatts;
        frames++;
        frameSeconds += shownSeconds;
        if (Double.isFinite(frameWatts)) {
            meteredSeconds += shownSeconds;
            joules += frameWatts * shownSeconds;
            joulesAtMax += unsavedWatts * shownSeconds;
        }
        displayWatts.add(shownSeconds, frame.metered().displayWatts());
        framesPerSecond.add(shownSeconds, 1 / shownSeconds);
        metered.add(seconds + shownSeconds, frameWatts);
        return advance(shownSeconds, frameWatts, unsavedWatts, goal);
    }

    /** Refining counts toward the present watts. It is no part of the frames' mean, or of their saving. */
    public boolean add(Refiner.Tick tick, double bestWatts, Goal goal) {
        refiningSeconds += tick.seconds();
        refiningJoules += Double.isFinite(tick.watts()) ? tick.watts() * tick.seconds() : 0;
        boolean ended = advance(tick.seconds(), tick.watts(), bestWatts, goal);
        // Slices come in bursts, which say nothing of any second.
        metered.add(seconds, watts());
        return ended;
    }

    /** Sets the present watts, and lets no time pass. */
    public void rest(double restingWatts, double bestWatts) {
        watts.add(periodSeconds, restingWatts);
        wattsAtMax.add(periodSeconds, bestWatts);
    }

    private boolean advance(double step, double meteredWatts, double unsavedWatts, Goal goal) {
        seconds += step;
        budget.add(seconds, goal.budgetWatts());
        watts.add(step, meteredWatts);
        wattsAtMax.add(step, Double.isFinite(meteredWatts) ? unsavedWatts : Double.NaN);
        boolean ended = seconds - periodStart >= periodSeconds;
        periodStart = ended ? seconds : periodStart;
        return ended;
    }

    /** Leaves what came before out of the summary and the saving. */
    public void restartTotals() {
        frames = 0;
        frameSeconds = 0;
        meteredSeconds = 0;
        joules = 0;
        joulesAtMax = 0;
        refiningSeconds = 0;
        refiningJoules = 0;
    }

    public void addPrediction(Decision decision) {
        predicted.add(seconds, decision.drawnWatts());
        predictedError.add(seconds, decision.drawnError());
    }

    public double seconds() {
        return seconds;
    }

    String kinds() {
        return kinds;
    }

    double framesPerSecond() {
        return framesPerSecond.value();
    }

    /** Returns NaN unless a display is counted. */
    public double displayWatts() {
        return displayWatts.value();
    }

    /** Returns NaN while there is no reading. */
    public double watts() {
        return watts.value();
    }

    /** Returns the share of the best setting's watts that the last period saved, or NaN. */
    double savedShare() {
        return 1 - watts.value() / wattsAtMax.value();
    }

    public String saving() {
        return joulesAtMax > 0
                ? Decimal.format(
                        "Saved %.0f J %s, %.0f%% of max's predicted draw.",
                        joulesAtMax - joules, kinds, 100 * (1 - joules / joulesAtMax))
                : "Nothing has been metered.";
    }

    /** Returns the watts against the budget, the frame rate, the setting and its reason. */
    public String line(FrameRecord frame, Goal goal) {
        return Decimal.format(
                "%s%s | %.0f fps | %s | %s",
                Double.isNaN(watts()) ? "no reading" : Decimal.format("%.1f W %s", watts(), kinds),
                Double.isFinite(goal.budgetWatts()) ? Decimal.format(" of %.1f W", goal.budgetWatts()) : "",
                framesPerSecond(),
                frame.blend().nearest(),
                frame.decision().reason().words());
    }

    public String summary() {
        String mean =
                meteredSeconds > 0 ? Decimal.format(" at a mean of %.2f W %s", joules / meteredSeconds, kinds) : "";
        String refining = refiningJoules > 0
                ? Decimal.format(" Refined still views for %.1f s, with %.0f J.", refiningSeconds, refiningJoules)
                : "";
        return Decimal.format("Drew %d frames in %.1f s%s. %s%s", frames, frameSeconds, mean, saving(), refining);
    }
}
