package wattframe.baseline;

import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import wattframe.frame.Blend;
import wattframe.frame.Setting;
import wattframe.governor.Decision;
import wattframe.governor.Forecast;
import wattframe.governor.Goal;
import wattframe.governor.Policy;
import wattframe.governor.Reason;
import wattframe.governor.Transition;
import wattframe.survey.SurveyedDevice;

/** Takes the least true error within the budget, as the survey has it at some time along the path. */
final class SurveyedPolicy implements Policy {
    private final SurveyedDevice device;
    private final DoubleUnaryOperator consulted;
    private final Function<Setting, Transition> transitions;

    /** The operator gives, for the time now, the time whose view is looked up. */
    SurveyedPolicy(SurveyedDevice device, DoubleUnaryOperator consulted, Function<Setting, Transition> transitions) {
        this.device = device;
        this.consulted = consulted;
        this.transitions = transitions;
    }

    @Override
    public Decision decide(Forecast forecast, Goal goal, Blend drawn, double now) {
        double time = consulted.applyAsDouble(now);
        Setting chosen = goal.worst();
        double leastError = Double.POSITIVE_INFINITY;
        for (Setting setting : goal.allowed()) {
            double error = device.table().error(time, setting.asBlend());
            if (error < leastError && device.watts(time, setting.asBlend()) <= goal.budgetWatts()) {
                chosen = setting;
                leastError = error;
            }
        }
        return new Decision(
                chosen,
                Double.isFinite(leastError) ? Reason.LEAST_ERROR : Reason.NOTHING_FITS,
                device.watts(time, drawn),
                device.table().error(time, drawn));
    }

    @Override
    public Transition newTransition(Setting start) {
        return transitions.apply(start);
    }

    @Override
    public boolean wantsErrorSample(Setting drawn) {
        return false;
    }
}
