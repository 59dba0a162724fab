package wattframe.session;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wattframe.frame.SettingSpace;
import wattframe.governor.Goal;
import wattframe.io.Decimal;
import wattframe.meter.Battery;
import wattframe.meter.MeterFailure;
import wattframe.task.BadInputException;
import wattframe.task.UnavailableException;

/**
 * What the governor should aim for, and which levels it may use, before any space or watts are known.
 *
 * @param pins pairs such as {@code ssr=max}, separated by commas, as the floors are too
 * @param minFramesPerSecond null if it was not given
 */
public record GoalOptions(
        List<Budget> typedBudgets,
        @Nullable Double maxError,
        @Nullable BatteryLife batteryLife,
        String pins,
        String floors,
        @Nullable Double minFramesPerSecond) {
    /** Refuses a lowest frame rate that is above the one asked for. */
    public void requireSuiting(double framesPerSecond) {
        if (minFramesPerSecond != null && minFramesPerSecond > framesPerSecond) {
            throw new BadInputException(Decimal.format(
                    "--min-fps is above the frame rate, which is %.4g; lower it, or raise --fps", framesPerSecond));
        }
    }

    /** Returns these options with a lowest frame rate, unless they have one. */
    public GoalOptions orSlowingTo(double framesPerSecond) {
        return minFramesPerSecond != null
                ? this
                : new GoalOptions(typedBudgets, maxError, batteryLife, pins, floors, framesPerSecond);
    }

    /** Returns these options with a budget in watts for their goal. Infinity is no limit. */
    public GoalOptions withBudget(double watts) {
        List<Budget> budgets = Double.isFinite(watts)
                ? List.of(new Budget(Decimal.format("%.2fW", watts), Budget.Form.TOTAL, watts))
                : List.of();
        return new GoalOptions(budgets, null, null, pins, floors, minFramesPerSecond);
    }

    public GoalOptions withoutPinsAndFloors() {
        return new GoalOptions(typedBudgets, maxError, batteryLife, "", "", minFramesPerSecond);
    }

    /** It is empty if the goal is no budget. A battery's charge is read now. */
    public List<Budget> budgets() {
        try {
            return batteryLife == null ? typedBudgets : List.of(batteryLife.budget(Battery.remainingWattHours()));
        } catch (MeterFailure e) {
            throw new UnavailableException("--battery-life cannot tell the charge: " + e.getMessage(), e);
        }
    }

    /** Returns the quality limit if there is one, and otherwise a goal with no limit. */
    public Goal withoutBudget(SettingSpace space) {
        return maxError == null ? within(space, Double.POSITIVE_INFINITY) : constrained(Goal.quality(space, maxError));
    }

    public Goal within(SettingSpace space, double budgetWatts) {
        return constrained(Goal.budget(space, budgetWatts));
    }

    private Goal constrained(Goal free) {
        try {
            Goal goal = minFramesPerSecond == null ? free : free.slowingTo(minFramesPerSecond);
            for (Map.Entry<Integer, Integer> pin :
                    free.best().space().parseLevels(pins).entrySet()) {
                goal = goal.pinning(pin.getKey(), pin.getValue());
            }
            for (Map.Entry<Integer, Integer> floor :
                    free.best().space().parseLevels(floors).entrySet()) {
                goal = goal.flooring(floor.getKey(), floor.getValue());
            }
            return goal;
        } catch (IllegalArgumentException e) {
            throw new BadInputException("--pin or --floor: " + e.getMessage(), e);
        }
    }
}
