package wattframe.governor;

import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Setting;

/**
 * The adaptive policy's choice among some of the settings, for one view and with no memory.
 *
 * @param goal with a held effect pinned at its cheapest, since that effect takes whatever the others leave
 * @param objective the value to be minimised
 * @param bestIsWhole whether the goal's best setting leaves enough for a held effect to be at its best too
 */
record Selection(CorrectedForecast corrected, Goal goal, ToDoubleFunction<Setting> objective, boolean bestIsWhole) {
    private static final double NEAR_EQUAL_RATIO = 1.01;
    private static final double NO_SAVING = 1.005;

    double objectiveOf(Setting setting) {
        return objective.applyAsDouble(setting);
    }

    /** Tells whether this setting would give the best picture that a budget's goal allows. */
    boolean isFaultless(Setting setting) {
        return !goal.limitsError() && bestIsWhole && setting.equals(goal.best());
    }

    /** Returns the choice, or null if no setting is eligible. */
    @Nullable
    Setting among(Predicate<Setting> eligible) {
        if (isFaultless(goal.best()) && eligible.test(goal.best())) {
            return goal.best();
        }
        Setting optimum = least(eligible, objective);
        if (optimum == null) {
            return null;
        }
        double tolerated = NEAR_EQUAL_RATIO * objectiveOf(optimum);
        ToDoubleFunction<Setting> tieBreak = goal.limitsError() ? corrected::goalUtilisation : corrected::netWatts;
        Setting cheapestOfEqual =
                least(setting -> objectiveOf(setting) <= tolerated && eligible.test(setting), tieBreak);
        return withFreeQuality(Objects.requireNonNull(cheapestOfEqual), eligible);
    }

    @Nullable
    Setting least(Predicate<Setting> eligible, ToDoubleFunction<Setting> measure) {
        Setting least = null;
        double smallest = Double.POSITIVE_INFINITY;
        for (Setting setting : goal.allowed()) {
            double value = measure.applyAsDouble(setting);
            if (value < smallest && eligible.test(setting)) {
                least = setting;
                smallest = value;
            }
        }
        return least;
    }

    /** Raises any level that saves nothing, whatever the quality model thinks of it. */
    private Setting withFreeQuality(Setting start, Predicate<Setting> eligible) {
        Setting setting = start;
        for (int effect = 0; effect < start.space().effects().size(); effect++) {
            for (int level = start.level(effect) - 1; level >= goal.best().level(effect); level--) {
                Setting better = setting.with(effect, level);
                if (corrected.netWatts(better) <= NO_SAVING * corrected.netWatts(start) && eligible.test(better)) {
                    setting = better;
                }
            }
        }
        return setting;
    }
}
