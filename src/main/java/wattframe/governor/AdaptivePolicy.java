package wattframe.governor;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.ErrorSample;
import wattframe.frame.HeldEffect;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;

/**
 * Corrects the forecast from the meter, the error samples and the frame times. It then chooses whole levels, spends the
 * rest on the held effect, and lowers the frame rate if even the cheapest setting does not fit.
 */
final class AdaptivePolicy implements Policy {
    /** Beside a held effect, what more frequent samples teach saves less error than their watts would. */
    private static final int FRAMES_PER_SAMPLE_WHILE_HOLDING = 3 * Governor.FRAMES_PER_ERROR_SAMPLE;

    private final @Nullable HeldEffect held;
    private final PowerCorrection power;
    private final Headroom headroom;
    private final ErrorCorrection quality;
    private final DeadlineCorrection deadline = new DeadlineCorrection();
    private final CorrectedForecast corrected;
    private final SettingChooser chooser;
    private final @Nullable HeldLevel heldLevel;
    private final FrameRate frameRate = new FrameRate();
    private final List<PowerReading> pendingReadings = new ArrayList<>();
    private final List<ErrorSample> pendingErrors = new ArrayList<>();
    private @Nullable Goal lastGoal;
    private volatile int framesPerSample = Governor.FRAMES_PER_ERROR_SAMPLE;
    private double busyShare = Double.NaN;
    private double startTime = Double.NaN;
    private double lastTime;

    AdaptivePolicy(SettingSpace space, @Nullable HeldEffect held, SceneMemory memory, boolean startsCautiously) {
        this.held = held;
        power = new PowerCorrection(space, held, memory.power());
        headroom = new Headroom(power, startsCautiously);
        quality = new ErrorCorrection(space, held, memory.error());
        corrected = new CorrectedForecast(space);
        chooser = new SettingChooser(space, corrected);
        heldLevel = held == null ? null : new HeldLevel(space, held, corrected);
    }

    @Override
    public Decision decide(Forecast forecast, Goal goal, Blend drawn, double now) {
        Mix shown = Mix.of(drawn, held);
        learn(forecast, shown, now);
        corrected.update(forecast, goal, power, quality, deadline.factor());
        if (!goal.equals(lastGoal)) {
            lastGoal = goal;
            chooser.restart(now);
            power.account.clear();
            framesPerSample = held == null || goal.limitsError()
                    ? Governor.FRAMES_PER_ERROR_SAMPLE
                    : FRAMES_PER_SAMPLE_WHILE_HOLDING;
        }
        double aim = headroom.aim(goal);
        // Whole levels follow the slow estimate alone. What can move by degrees also answers to the last second.
        double allowance = Math.min(aim, power.allowance(now, goal.budgetWatts()));
        Blend blend = heldLevel == null || goal.limitsError()
                ? chooser.choose(new Selection(corrected, goal, corrected::objective, true), aim, shown, now)
                        .asBlend()
                : heldLevel.raise(
                        chooser.choose(heldLevel.selection(goal, aim, chooser.chosen()), aim, shown, now),
                        Math.min(allowance, aim * headroom.caution(now - startTime)),
                        now);
        if (frameRate.isLowered()) {
            // The frame rate must be whole again before anything else is raised.
            blend = goal.worst().asBlend();
        }
        boolean isCheapest = blend.equals(goal.worst().asBlend());
        frameRate.fit(forecast, goal, isCheapest ? corrected.netWatts(goal.worst()) / allowance : 0);
        return new Decision(
                Mix.of(blend, held).worse(),
                reason(goal, shown, isCheapest),
                forecast.idleWatts(frameRate.share()) + frameRate.share() * shown.cost(corrected::netWatts),
                shown.error(quality::error),
                blend,
                frameRate.share());
    }

    private Reason reason(Goal goal, Mix shown, boolean isCheapest) {
        if (frameRate.isLowered()) {
            return frameRate.isEnough() ? Reason.LOWERED_FRAME_RATE : Reason.LEAST_FRAME_RATE;
        }
        if (goal.best().equals(goal.worst())) {
            return Reason.FIXED;
        }
        boolean mustDrop = !goal.limitsError()
                && !isCheapest
                && shown.cost(corrected::goalUtilisation) > SettingChooser.URGENT_UTILISATION;
        return mustDrop ? Reason.OVER_BUDGET : chooser.reason();
    }

    @Override
    public double expectedWatts(Forecast forecast, Setting setting) {
        return forecast.idleWatts() + corrected.netWatts(setting);
    }

    @Override
    public double expectedError(Forecast forecast, Setting setting) {
        return quality.error(setting);
    }

    private void learn(Forecast forecast, Mix shown, double now) {
        startTime = Double.isNaN(startTime) ? now : startTime;
        power.record(now, shown, frameRate.shareOver((now - lastTime) * forecast.framesPerSecond()), forecast);
        pendingReadings.forEach(reading -> power.learn(reading, forecast));
        pendingReadings.clear();
        quality.update(forecast, now, pendingErrors);
        pendingErrors.clear();
        if (shown.isSteady()) {
            deadline.learn(busyShare, shown.cost(forecast::busyShare), now - lastTime);
        }
        busyShare = Double.NaN;
        lastTime = now;
    }

    @Override
    public SceneMemory memory() {
        return new SceneMemory(power.factorsByName(), quality.factorsByName());
    }

    @Override
    public Transition newTransition(Setting start) {
        return new EasedTransition(start);
    }

    /** At the best setting the error is zero, and would only displace a sample that tells something. */
    @Override
    public boolean wantsErrorSample(Setting drawn) {
        return !drawn.isBest();
    }

    @Override
    public int framesPerErrorSample() {
        return framesPerSample;
    }

    @Override
    public boolean spreadsReference() {
        return true;
    }

    /** The reading is kept until the next decision, by when the frames that it covers are on record. */
    @Override
    public void observe(PowerReading reading) {
        pendingReadings.add(reading);
    }

    @Override
    public void observe(ErrorSample sample) {
        pendingErrors.add(sample);
    }

    @Override
    public void observeBusyShare(double share) {
        busyShare = share;
    }
}
