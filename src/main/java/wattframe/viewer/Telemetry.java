package wattframe.viewer;

import java.util.DoubleSummaryStatistics;
import wattframe.engine.FrameRecord;
import wattframe.governor.Decision;
import wattframe.governor.Goal;
import wattframe.io.Decimal;

/** What the frames so far have drawn and cost. Its clock runs only while frames are drawn. */
final class Telemetry {
    final Series metered = new Series();
    final Series predicted = new Series();
    final Series budget = new Series();
    final Series predictedError = new Series();
    final Series measuredError = new Series();

    private final String kinds;
    private final double periodSeconds;
    private DoubleSummaryStatistics periodDisplayWatts = new DoubleSummaryStatistics();
    private double periodJoules;
    private double periodMeteredSeconds;
    private int periodFrames;
    private double periodStart;
    private double watts = Double.NaN;
    private double displayWatts = Double.NaN;
    private double framesPerSecond;
    private long frames;
    private double seconds;
    private double meteredSeconds;
    private double joules;
    private double joulesAtMax;

    /** The watts and the frame rate are means over periods of the given length. */
    Telemetry(String kinds, double periodSeconds) {
        this.kinds = kinds;
        this.periodSeconds = periodSeconds;
    }

    /**
     * Says whether the frame ended a period.
     *
     * @param frameWatts NaN if the meter had nothing to say of this frame alone
     * @param wattsAtMax what the best setting is expected to draw for the same view
     */
    boolean add(FrameRecord frame, double frameSeconds, double frameWatts, double wattsAtMax, Goal goal) {
        frames++;
        seconds += frameSeconds;
        metered.add(seconds, frameWatts);

        budget.add(seconds, goal.budgetWatts());

        if (Double.isFinite(frameWatts)) {
            periodJoules += frameWatts * frameSeconds;
            periodMeteredSeconds += frameSeconds;
            meteredSeconds += frameSeconds;
            joules += frameWatts * frameSeconds;
            boolean savedNothing =
                    (frame.blend().equals(goal.best().space().best().asBlend())
                                    && frame.decision().frameShare() == 1)
                            || Double.isNaN(wattsAtMax);
            joulesAtMax += (savedNothing ? frameWatts : wattsAtMax) * frameSeconds;
        }
        periodDisplayWatts.accept(frame.metered().displayWatts());
        periodFrames++;
        boolean ended = seconds - periodStart >= periodSeconds;
        if (ended || periodStart == 0) {
            watts = periodJoules / periodMeteredSeconds;
            displayWatts = periodDisplayWatts.getAverage();
            framesPerSecond = periodFrames / (seconds - periodStart);
        }
        if (ended) {
            periodJoules = 0;
            periodMeteredSeconds = 0;
            periodDisplayWatts = new DoubleSummaryStatistics();
            periodFrames = 0;
            periodStart = seconds;
        }
        return ended;
    }

    void addPrediction(Decision decision) {
        predicted.add(seconds, decision.drawnWatts());
        predictedError.add(seconds, decision.drawnError());
    }

    double seconds() {
        return seconds;
    }

    double framesPerSecond() {
        return framesPerSecond;
    }

    /** Returns the watts without the display's. */
    double renderingWatts() {
        return watts - displayWatts;
    }

    /** Returns NaN unless a display is counted. */
    double displayWatts() {
        return displayWatts;
    }

    /** Returns NaN while there is no reading. */
    double watts() {
        return watts;
    }

    static String reading(double watts, String format) {
        return Double.isNaN(watts) ? "no reading" : Decimal.format(format, watts);
    }

    /** Returns NaN until something has been metered. */
    double savedShare() {
        return 1 - joules / joulesAtMax;
    }

    String saving() {
        return joulesAtMax > 0
                ? Decimal.format(
                        "Saved %.0f J %s, %.0f%% of max's predicted draw.",
                        joulesAtMax - joules, kinds, 100 * savedShare())
                : "Nothing has been metered.";
    }

    /** Returns the watts against the budget, the frame rate, the setting and its reason. */
    String line(FrameRecord frame, Goal goal) {
        return Decimal.format(
                "%s%s | %.0f fps | %s | %s",
                reading(watts, "%.1f W " + kinds),
                Double.isFinite(goal.budgetWatts()) ? Decimal.format(" of %.1f W", goal.budgetWatts()) : "",
                framesPerSecond,
                frame.blend().nearest(),
                frame.decision().reason().words());
    }

    String summary() {
        String mean =
                meteredSeconds > 0 ? Decimal.format(" at a mean of %.2f W %s", joules / meteredSeconds, kinds) : "";
        return Decimal.format("Drew %d frames in %.1f s%s. %s", frames, seconds, mean, saving());
    }
}
