package wattframe.governor;

import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Setting;

/** The adaptive policy's choice among some of the settings, for one view and with no memory. */
record Selection(CorrectedForecast corrected, Goal goal) {
    private static final double NEAR_EQUAL_RATIO = 1.01;
    private static final double NO_SAVING = 1.005;

    /** Returns the choice, or null if no setting is eligible. */
    @Nullable
    Setting among(Predicate<Setting> eligible) {
        if (!goal.limitsError() && eligible.test(goal.best())) {
            return goal.best();
        }
        Setting optimum = least(eligible, corrected::objective);
        if (optimum == null) {
            return null;
        }
        double tolerated = NEAR_EQUAL_RATIO * corrected.objective(optimum);
        ToDoubleFunction<Setting> tieBreak = goal.limitsError() ? corrected::goalUtilisation : corrected::netWatts;
        Setting cheapestOfEqual =
                least(setting -> corrected.objective(setting) <= tolerated && eligible.test(setting), tieBreak);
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
