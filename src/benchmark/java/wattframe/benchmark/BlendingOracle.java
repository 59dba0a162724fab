package wattframe.benchmark;

import java.util.Objects;
import wattframe.frame.Blend;
import wattframe.frame.Setting;
import wattframe.governor.Decision;
import wattframe.governor.Forecast;
import wattframe.governor.Goal;
import wattframe.governor.Policy;
import wattframe.governor.Reason;
import wattframe.governor.Transition;
import wattframe.survey.SurveyedDevice;

/** The oracle, free to hold blends as the adaptive policy is: the true floor under that policy's error. */
record BlendingOracle(SurveyedDevice device) implements Policy {
    private static final int BISECTIONS = 7;

    @Override
    public Decision decide(Forecast forecast, Goal goal, Blend drawn, double now) {
        int held = Objects.requireNonNull(device.table().heldEffect()).effect();
        Setting chosen = goal.worst();
        Blend best = chosen.asBlend();
        double leastError = Double.POSITIVE_INFINITY;
        for (Setting setting : goal.allowed()) {
            if (!fits(setting.asBlend(), goal, now)) {
                continue;
            }
            Blend blend = setting.asBlend();
            if (setting.level(held) > 0 && !fits(blend.with(held, setting.level(held) - 1), goal, now)) {
                for (int halving = 1; halving <= BISECTIONS; halving++) {
                    Blend better = blend.with(held, blend.level(held) - Math.pow(0.5, halving));
                    blend = fits(better, goal, now) ? better : blend;
                }
            }
            double error = device.table().error(now, blend);
            if (error < leastError) {
                chosen = setting;
                best = blend;
                leastError = error;
            }
        }
        return new Decision(chosen, Reason.LEAST_ERROR, Double.NaN, Double.NaN, best, 1);
    }

    private boolean fits(Blend blend, Goal goal, double now) {
        return device.watts(now, blend) <= goal.budgetWatts();
    }

    @Override
    public Transition newTransition(Setting start) {
        return (now, newest) -> newest.blend();
    }

    @Override
    public boolean wantsErrorSample(Setting drawn) {
        return false;
    }
}
