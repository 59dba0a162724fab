package wattframe.governor;

import java.util.List;
import wattframe.frame.Blend;
import wattframe.frame.ErrorSample;
import wattframe.frame.FrameStats;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;

/** Scores every setting with both models and lets a policy choose. It has no thread and no clock of its own. */
public final class Governor {
    /** An engine should measure the error this often, which is the paper's interval. A policy may budget for it. */
    public static final int FRAMES_PER_ERROR_SAMPLE = 90;

    private final PowerModel power;
    private final QualityModel quality;
    private final Policy policy;
    private final double framesPerSecond;
    private final Forecast forecast;
    private volatile Goal goal;
    private ErrorSample known;

    /**
     * Governs the settings of the goal's space.
     *
     * @param idleWatts what the meter reads while an empty scene is presented at the same size and rate
     */
    public Governor(
            PowerModel power,
            QualityModel quality,
            Policy policy,
            Goal goal,
            double framesPerSecond,
            double idleWatts) {
        this(power, quality, policy, goal, framesPerSecond, idleWatts, idleWatts);
    }

    /**
     * Governs a device whose idle power falls with the frame rate.
     *
     * @param restingWatts what the meter reads while no frames are drawn at all
     */
    public Governor(
            PowerModel power,
            QualityModel quality,
            Policy policy,
            Goal goal,
            double framesPerSecond,
            double idleWatts,
            double restingWatts) {
        if (!(framesPerSecond > 0 && idleWatts >= 0 && Double.isFinite(framesPerSecond + idleWatts))) {
            throw new IllegalArgumentException("the frame rate must be above zero, and idle power not below it: "
                    + framesPerSecond + ", " + idleWatts);
        }
        if (!(restingWatts >= 0 && restingWatts <= idleWatts)) {
            throw new IllegalArgumentException("resting power must lie between zero and idle: " + restingWatts);
        }
        this.power = power;
        this.quality = quality;
        this.policy = policy;
        this.goal = goal;
        this.framesPerSecond = framesPerSecond;
        forecast = new Forecast(goal.best().space(), framesPerSecond, idleWatts, restingWatts);
        // True of every view, and tells nothing: until a real sample comes, the quality model goes by the areas.
        known = new ErrorSample(forecast.space().best(), 0);
    }

    /** Returns the policy, which the engine asks for a transition and about error samples. */
    public Policy policy() {
        return policy;
    }

    /** Returns the newest goal that was set. Any thread may ask. */
    public Goal goal() {
        return goal;
    }

    /**
     * Returns idle power as it was given, or lower if the adaptive policy has since read less than that from the meter.
     * Any thread may ask.
     */
    public double idleWatts() {
        return forecast.ownIdleWatts();
    }

    /** Any thread may change the goal. */
    public void setGoal(Goal goal) {
        if (!goal.best().space().equals(forecast.space())) {
            throw new IllegalArgumentException("the goal is of another space");
        }
        this.goal = goal;
    }

    /** Keeps a whole setting's sample for every decision until the next. One that is negative or NaN is dropped. */
    public void observe(ErrorSample sample) {
        if (sample.error() >= 0 && Double.isFinite(sample.error())) {
            known = sample.blend().isSettled() ? sample : known;
            policy.observe(sample);
        }
    }

    /** Takes the share of its interval that the last frame really took. */
    public void observeBusyShare(double share) {
        policy.observeBusyShare(share);
    }

    /** Takes the watts that readings now include beyond idle and that no setting controls, such as a display's. */
    public void observeOtherLoad(double watts) {
        if (Double.isFinite(watts)) {
            forecast.otherWatts = watts;
        }
    }

    /** Takes each new reading of the meter. */
    public void observe(PowerReading reading) {
        policy.observe(reading);
    }

    /**
     * Decides for the newest view.
     *
     * @param drawn what is on the screen now
     * @param now in seconds
     * @throws IllegalStateException if a model predicts NaN or infinity
     */
    public Decision decide(FrameStats view, Blend drawn, double now) {
        power.predict(view, framesPerSecond, forecast.netWatts, forecast.busyShares);
        quality.predict(view, known, forecast.errors);
        forecast.framesPerErrorSample = policy.framesPerErrorSample();
        forecast.makeSound();
        // The best setting has no error by definition, whatever the model says.
        forecast.errors[forecast.space().best().index()] = 0;
        return policy.decide(forecast, goal, drawn, now);
    }

    /** Returns the predictions of the last decision, for showing to a user. Only the thread that decides may ask. */
    public Prospects prospects() {
        List<Setting> settings = forecast.space().settings();
        return new Prospects(
                settings.stream()
                        .mapToDouble(setting -> policy.expectedWatts(forecast, setting))
                        .toArray(),
                settings.stream()
                        .mapToDouble(setting -> policy.expectedError(forecast, setting))
                        .toArray());
    }
}
