package wattframe.governor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.ErrorSample;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;

/**
 * Corrects the forecast from the meter and the frame times, and moves reluctantly: at once when it must, and otherwise
 * only to a setting that is clearly better, has fitted for a while, and undoes no recent move.
 */
final class AdaptivePolicy implements Policy {
    /** A new setting must leave this much room, and more on a noisy meter. */
    private static final double HEADROOM = 0.01;

    private static final double MAX_HEADROOM = 0.12;
    private static final double TOLERATED_UTILISATION = 1.02;
    private static final double STEP_DOWN_DELAY_SECONDS = 0.4;
    private static final double URGENT_UTILISATION = 1.15;
    private static final double STEP_UP_DELAY_SECONDS = 1.3;
    private static final double WORTHWHILE_RATIO = 0.96;
    private static final double REVERSAL_SECONDS = 6.5;
    /** For this long after a new goal, moves rest on an uncorrected model, and may be undone. */
    private static final double CONVERGENCE_SECONDS = 4;
    /** Below this utilisation the load has plainly fallen, and going back is no oscillation. */
    private static final double LOW_UTILISATION = 0.65;

    private final PowerCorrection power;
    private final ErrorCorrection quality;
    private final DeadlineCorrection deadline = new DeadlineCorrection();
    private final CorrectedForecast corrected;
    private final List<PowerReading> pendingReadings = new ArrayList<>();
    private final List<ErrorSample> pendingErrors = new ArrayList<>();
    private final double[] lastTimeOverTarget;
    private final double[] lastMoveTime;
    private final int[] lastMove;
    private @Nullable Setting chosen;
    private @Nullable Goal lastGoal;
    private Reason reason = Reason.LEAST_ERROR;
    private double busyShare = Double.NaN;
    private double goalSince;
    private double lastTime;
    private double lastTimeWithinGoal;
    private double targetUtilisation;

    AdaptivePolicy(SettingSpace space) {
        power = new PowerCorrection(space);
        quality = new ErrorCorrection(space);
        corrected = new CorrectedForecast(space);
        lastTimeOverTarget = new double[space.size()];
        lastMoveTime = new double[space.effects().size()];
        lastMove = new int[lastMoveTime.length];
    }

    @Override
    public Decision decide(Forecast forecast, Goal goal, Blend drawn, double now) {
        Setting shown = drawn.nearest();
        learn(forecast, drawn, now);
        corrected.update(forecast, goal, power, quality, deadline.factor());
        targetUtilisation = 1 - Math.min(MAX_HEADROOM, HEADROOM + power.drift());
        boolean newGoal = !goal.equals(lastGoal);
        if (newGoal) {
            // The user has just asked for this, and should not have to wait.
            lastGoal = goal;
            goalSince = now;
            Arrays.fill(lastTimeOverTarget, now - STEP_UP_DELAY_SECONDS);
            Arrays.fill(lastMove, 0);
        }
        for (Setting setting : goal.allowed()) {
            if (!fits(setting)) {
                lastTimeOverTarget[setting.index()] = now;
            }
        }
        Selection selection = new Selection(corrected, goal);
        Setting current = chosen;
        Setting next = current == null || newGoal ? afresh(selection, now) : from(current, selection, drawn, now);
        noteMoves(current == null ? next : current, next, now);
        chosen = next;
        Reason told = goal.best().equals(goal.worst()) ? Reason.FIXED : reason;
        return new Decision(next, told, expectedWatts(forecast, shown), expectedError(forecast, shown));
    }

    @Override
    public double expectedWatts(Forecast forecast, Setting setting) {
        return forecast.idleWatts() + corrected.netWatts(setting);
    }

    @Override
    public double expectedError(Forecast forecast, Setting setting) {
        return quality.error(setting);
    }

    private void learn(Forecast forecast, Blend drawn, double now) {
        Setting shown = drawn.nearest();
        power.record(now, drawn, CorrectedForecast.modelledNetWatts(forecast, shown), forecast.idleWatts());
        pendingReadings.forEach(power::learn);
        pendingReadings.clear();
        quality.update(forecast, now, pendingErrors);
        pendingErrors.clear();
        if (drawn.isSettled()) {
            deadline.learn(busyShare, forecast.busyShare(shown), now - lastTime);
        }
        busyShare = Double.NaN;
        lastTime = now;
    }

    private Setting from(Setting current, Selection selection, Blend drawn, double now) {
        double utilisation = corrected.utilisation(current);
        if (utilisation <= TOLERATED_UTILISATION) {
            lastTimeWithinGoal = now;
        } else if (utilisation > URGENT_UTILISATION || now - lastTimeWithinGoal >= STEP_DOWN_DELAY_SECONDS) {
            return stepDown(current, selection, now);
        }
        if (!drawn.equals(current.asBlend())) {
            return current;
        }
        boolean mayReverse = utilisation < LOW_UTILISATION || now - goalSince < CONVERGENCE_SECONDS;
        Predicate<Setting> permitted = setting -> mayReverse || !reverses(current, setting, now);
        Setting ready = selection.among(setting -> fits(setting) && permitted.test(setting));
        if (ready != null && now - lastTimeOverTarget[ready.index()] < STEP_UP_DELAY_SECONDS) {
            // The second best is taken only once it is plain that the best will not keep fitting.
            ready = selection.among(setting ->
                    now - lastTimeOverTarget[setting.index()] >= 2 * STEP_UP_DELAY_SECONDS && permitted.test(setting));
        }
        Setting next = ready != null && isWorthMoving(current, ready, selection.goal()) ? ready : current;
        Setting bestFitting = selection.among(this::fits);
        reason = bestFitting != null && isWorthMoving(next, bestFitting, selection.goal())
                ? Reason.WAITING
                : reasonToStay(next, selection);
        return next;
    }

    // Only lowering, so that relief is prompt and no effect has to be put back a moment later.
    private Setting stepDown(Setting current, Selection selection, double now) {
        lastTimeWithinGoal = now;
        Setting lower = selection.among(setting -> fits(setting) && isNowhereBetter(setting, current));
        if (lower == null || selection.goal().limitsError()) {
            return afresh(selection, now);
        }
        reason = corrected.goalUtilisation(current) > 1 ? Reason.OVER_BUDGET : Reason.FRAME_RATE;
        return lower;
    }

    private Setting afresh(Selection selection, double now) {
        lastTimeWithinGoal = now;
        Setting setting = selection.among(this::fits);
        if (setting != null) {
            reason = reasonToStay(setting, selection);
            return setting;
        }
        Goal goal = selection.goal();
        reason = goal.limitsError() || corrected.goalUtilisation(goal.worst()) <= targetUtilisation
                ? Reason.FRAME_RATE
                : Reason.NOTHING_FITS;
        Setting onTime = goal.limitsError()
                ? selection.least(other -> corrected.deadlineUtilisation(other) <= targetUtilisation, quality::error)
                : null;
        return onTime == null ? goal.worst() : onTime;
    }

    private Reason reasonToStay(Setting setting, Selection selection) {
        Goal goal = selection.goal();
        if (goal.limitsError()) {
            return Reason.LEAST_POWER;
        }
        if (setting.equals(goal.best())) {
            return Reason.BEST_FITS;
        }
        return corrected.deadlineUtilisation(goal.best()) > corrected.goalUtilisation(goal.best())
                ? Reason.FRAME_RATE
                : Reason.LEAST_ERROR;
    }

    private boolean isWorthMoving(Setting from, Setting to, Goal goal) {
        boolean reachesBest = !goal.limitsError() && to.equals(goal.best()) && !from.equals(to);
        return reachesBest || corrected.objective(to) < WORTHWHILE_RATIO * corrected.objective(from);
    }

    private boolean fits(Setting setting) {
        return corrected.utilisation(setting) <= targetUtilisation;
    }

    private static boolean isNowhereBetter(Setting setting, Setting than) {
        for (int effect = 0; effect < setting.space().effects().size(); effect++) {
            if (setting.level(effect) < than.level(effect)) {
                return false;
            }
        }
        return true;
    }

    private boolean reverses(Setting from, Setting to, double now) {
        for (int effect = 0; effect < lastMove.length; effect++) {
            if ((to.level(effect) - from.level(effect)) * lastMove[effect] < 0
                    && now - lastMoveTime[effect] < REVERSAL_SECONDS) {
                return true;
            }
        }
        return false;
    }

    private void noteMoves(Setting from, Setting to, double now) {
        for (int effect = 0; effect < lastMove.length; effect++) {
            if (to.level(effect) != from.level(effect)) {
                lastMove[effect] = to.level(effect) - from.level(effect);
                lastMoveTime[effect] = now;
            }
        }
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
