package wattframe.governor;

import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;

/**
 * Moves between whole settings reluctantly: at once when it must, and otherwise only to one that is clearly better, has
 * fitted for a while, and undoes no recent move.
 */
final class SettingChooser {
    static final double URGENT_UTILISATION = 1.15;

    private static final double TOLERATED_UTILISATION = 1.02;
    private static final double STEP_DOWN_DELAY_SECONDS = 0.4;
    private static final double STEP_UP_DELAY_SECONDS = 1.3;
    private static final double WORTHWHILE_RATIO = 0.96;
    private static final double REVERSAL_SECONDS = 6.5;
    /** For this long after a new goal, moves rest on an uncorrected model, and may be undone. */
    private static final double CONVERGENCE_SECONDS = 4;
    /** Below this utilisation the load has plainly fallen, and going back is no oscillation. */
    private static final double LOW_UTILISATION = 0.65;

    /** Lower levels that leave a held effect this much less error are taken at once. */
    private static final double RELIEF_RATIO = 0.85;

    private final CorrectedForecast corrected;
    private final double[] lastTimeOverTarget;
    private final double[] lastMoveTime;
    private final int[] lastMove;
    private @Nullable Setting chosen;
    private Reason reason = Reason.LEAST_ERROR;
    private double goalSince;
    private double lastTimeWithinGoal;
    private double targetUtilisation;
    private double drawnUtilisation;

    SettingChooser(SettingSpace space, CorrectedForecast corrected) {
        this.corrected = corrected;
        lastTimeOverTarget = new double[space.size()];
        lastMoveTime = new double[space.effects().size()];
        lastMove = new int[lastMoveTime.length];
    }

    /** Starts on a new goal. The user has just asked for it, and should not have to wait. */
    void restart(double now) {
        chosen = null;
        goalSince = now;
        Arrays.fill(lastTimeOverTarget, now - STEP_UP_DELAY_SECONDS);
        Arrays.fill(lastMove, 0);
    }

    @Nullable
    Setting chosen() {
        return chosen;
    }

    /** Returns why it made the last choice. */
    Reason reason() {
        return reason;
    }

    /** The aim is the utilisation that a new setting must keep within. */
    Setting choose(Selection selection, double aim, Mix drawn, double now) {
        targetUtilisation = aim;
        drawnUtilisation = drawn.cost(corrected::utilisation);
        Setting current = chosen;
        for (Setting setting : selection.goal().allowed()) {
            if (!fits(setting)) {
                lastTimeOverTarget[setting.index()] = now;
            }
        }
        Setting next = current == null
                ? afresh(selection, now)
                : from(current, selection, drawn.isSteady() && isDrawn(current, drawn, selection.goal()), now);
        noteMoves(current == null ? next : current, next, now);
        chosen = next;
        return next;
    }

    /** An effect that the goal pins, as it does a held one, is none of this class's business. */
    private static boolean isDrawn(Setting setting, Mix drawn, Goal goal) {
        for (int effect = 0; effect < setting.space().effects().size(); effect++) {
            if (goal.best().level(effect) != goal.worst().level(effect)
                    && drawn.worse().level(effect) != setting.level(effect)) {
                return false;
            }
        }
        return true;
    }

    private Setting from(Setting current, Selection selection, boolean hasArrived, double now) {
        double utilisation = corrected.utilisation(current);
        if (utilisation <= TOLERATED_UTILISATION) {
            lastTimeWithinGoal = now;
        } else if (utilisation > URGENT_UTILISATION || now - lastTimeWithinGoal >= STEP_DOWN_DELAY_SECONDS) {
            return stepDown(current, selection, now);
        }
        Setting relief = selection.goal().limitsError() ? null : lowered(current, selection);
        if (relief != null && selection.objectiveOf(relief) < RELIEF_RATIO * selection.objectiveOf(current)) {
            reason = Reason.LEAST_ERROR;
            return relief;
        }
        if (!hasArrived) {
            return current;
        }
        boolean mayReverse = drawnUtilisation < LOW_UTILISATION || now - goalSince < CONVERGENCE_SECONDS;
        Predicate<Setting> permitted = setting -> mayReverse || !reverses(current, setting, now);
        Setting ready = selection.among(setting -> fits(setting) && permitted.test(setting));
        if (ready != null && now - lastTimeOverTarget[ready.index()] < STEP_UP_DELAY_SECONDS) {
            // The second best is taken only once it is plain that the best will not keep fitting. While the model is
            // still being corrected, a setting that has only just begun to fit shows nothing of the kind.
            boolean beganWhileConverging = lastTimeOverTarget[ready.index()] - goalSince < CONVERGENCE_SECONDS;
            ready = beganWhileConverging
                    ? null
                    : selection.among(setting -> now - lastTimeOverTarget[setting.index()] >= 2 * STEP_UP_DELAY_SECONDS
                            && permitted.test(setting));
        }
        Setting next = ready != null && isWorthMoving(current, ready, selection) ? ready : current;
        Setting bestFitting = selection.among(this::fits);
        reason = bestFitting != null && isWorthMoving(next, bestFitting, selection)
                ? Reason.WAITING
                : reasonToStay(next, selection);
        return next;
    }

    // Only lowering, so that relief is prompt and no effect has to be put back a moment later.
    private Setting stepDown(Setting current, Selection selection, double now) {
        lastTimeWithinGoal = now;
        Setting lower = lowered(current, selection);
        if (lower == null || selection.goal().limitsError()) {
            return afresh(selection, now);
        }
        reason = corrected.goalUtilisation(current) > 1 ? Reason.OVER_BUDGET : Reason.FRAME_RATE;
        return lower;
    }

    private @Nullable Setting lowered(Setting current, Selection selection) {
        return selection.among(setting -> fits(setting) && isNowhereBetter(setting, current));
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
                ? selection.least(
                        other -> corrected.deadlineUtilisation(other) <= CorrectedForecast.DEADLINE_AIM,
                        corrected::goalUtilisation)
                : null;
        return onTime == null ? goal.worst() : onTime;
    }

    private Reason reasonToStay(Setting setting, Selection selection) {
        Goal goal = selection.goal();
        if (goal.limitsError()) {
            return Reason.LEAST_POWER;
        }
        if (selection.isFaultless(setting)) {
            return Reason.BEST_FITS;
        }
        return corrected.deadlineUtilisation(goal.best()) > corrected.goalUtilisation(goal.best())
                ? Reason.FRAME_RATE
                : Reason.LEAST_ERROR;
    }

    private static boolean isWorthMoving(Setting from, Setting to, Selection selection) {
        boolean reachesBest = selection.isFaultless(to) && !from.equals(to);
        return reachesBest || selection.objectiveOf(to) < WORTHWHILE_RATIO * selection.objectiveOf(from);
    }

    private boolean fits(Setting setting) {
        return corrected.load(setting, targetUtilisation) <= 1;
    }

    static boolean isNowhereBetter(Setting setting, Setting than) {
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
}
