package wattframe.governor;

import java.util.List;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;

/** What the user asks of a governor: a budget or a quality, and the levels that it may use. */
public final class Goal {
    private final double budgetWatts;
    private final double maxError;
    private final Setting best;
    private final Setting worst;
    private final double minFramesPerSecond;
    private final List<Setting> allowed;

    private Goal(double budgetWatts, double maxError, Setting best, Setting worst, double minFramesPerSecond) {
        this.minFramesPerSecond = minFramesPerSecond;
        this.maxError = maxError;
        this.budgetWatts = budgetWatts;
        this.best = best;
        this.worst = worst;
        allowed = best.space().settings().stream().filter(this::allows).toList();
    }

    /** Returns the goal of the least error within the given watts, idle included. Infinity is no limit. */
    public static Goal budget(SettingSpace space, double watts) {
        if (!(watts > 0)) {
            throw new IllegalArgumentException("a budget must be above zero: " + watts);
        }
        return new Goal(watts, Double.POSITIVE_INFINITY, space.best(), space.cheapest(), Double.POSITIVE_INFINITY);
    }

    /** Returns the least power at which the image error stays within a limit. */
    public static Goal quality(SettingSpace space, double maxError) {
        if (!(maxError > 0 && Double.isFinite(maxError))) {
            throw new IllegalArgumentException("an error limit must be above zero: " + maxError);
        }
        return new Goal(Double.POSITIVE_INFINITY, maxError, space.best(), space.cheapest(), Double.POSITIVE_INFINITY);
    }

    /** Returns this goal, with an effect held at one level. */
    public Goal pinning(int effect, int level) {
        return new Goal(budgetWatts, maxError, best.with(effect, level), worst.with(effect, level), minFramesPerSecond);
    }

    /**
     * Returns this goal, with an effect never worse than a level.
     *
     * @throws IllegalArgumentException if the effect is pinned below that
     */
    public Goal flooring(int effect, int level) {
        if (level < best.level(effect)) {
            throw new IllegalArgumentException(
                    best.space().effects().get(effect).name() + " is pinned below its floor");
        }
        return new Goal(
                budgetWatts,
                maxError,
                best,
                worst.with(effect, Math.min(level, worst.level(effect))),
                minFramesPerSecond);
    }

    /**
     * Returns this goal, with a frame rate that may fall so far when no setting fits the budget. The engine must then
     * follow {@link Decision#frameShare}.
     */
    public Goal slowingTo(double framesPerSecond) {
        if (!(framesPerSecond > 0)) {
            throw new IllegalArgumentException("the lowest frame rate must be above zero: " + framesPerSecond);
        }
        return new Goal(budgetWatts, maxError, best, worst, framesPerSecond);
    }

    /** Returns how far the frame rate may fall, which is infinity if it may not. */
    public double minFramesPerSecond() {
        return minFramesPerSecond;
    }

    /** Returns whether this is a quality limit, and not a budget. */
    public boolean limitsError() {
        return Double.isFinite(maxError);
    }

    /** Returns the error limit, which is infinity under a budget. */
    public double maxError() {
        return maxError;
    }

    /** Returns the budget, which is infinity under a quality limit. */
    public double budgetWatts() {
        return budgetWatts;
    }

    /** Returns the best setting that is allowed. */
    public Setting best() {
        return best;
    }

    /** Returns the allowed setting with every effect at its lowest: the safe one. */
    public Setting worst() {
        return worst;
    }

    /** Returns the allowed settings, in index order. */
    public List<Setting> allowed() {
        return allowed;
    }

    boolean allows(Setting setting) {
        for (int effect = 0; effect < setting.space().effects().size(); effect++) {
            if (setting.level(effect) < best.level(effect) || setting.level(effect) > worst.level(effect)) {
                return false;
            }
        }
        return true;
    }
}
