package wattframe.baseline;

import java.util.function.DoubleUnaryOperator;
import wattframe.frame.SettingSpace;
import wattframe.governor.Goal;
import wattframe.governor.Governor;
import wattframe.governor.Policy;
import wattframe.governor.PowerModel;
import wattframe.governor.QualityModel;
import wattframe.survey.SurveyTable;
import wattframe.survey.SurveyedDevice;

/** Makes the baselines' governors. Those that need models to start from get the same ones as ours. */
public record Baselines(PowerModel power, QualityModel quality, double framesPerSecond, double idleWatts) {
    private static final PowerModel NO_POWER_MODEL = (view, rate, watts, busy) -> {};
    private static final QualityModel NO_QUALITY_MODEL = (view, known, errors) -> {};
    /** The frontiers are of every second surveyed view, so that this policy too meets views that it has not seen. */
    private static final int PARETO_STRIDE = 2;

    public Governor regression(Goal goal) {
        RegressionModel fitted = new RegressionModel(goal.best().space(), power);
        SummedErrors summed = new SummedErrors(goal.best().space(), quality);
        return new Governor(fitted, summed, new RegressionPolicy(fitted, summed), goal, framesPerSecond, idleWatts);
    }

    public Governor resolutionPid(Goal goal) {
        return new Governor(
                power, NO_QUALITY_MODEL, new ResolutionPid(goal.best().space()), goal, framesPerSecond, idleWatts);
    }

    public static Policy frameCap(SettingSpace space) {
        return new FrameCap(space);
    }

    /** Knows every frame's truth, and switches at once. */
    public Governor oracle(SurveyedDevice device, Goal goal) {
        return withoutModels(
                new SurveyedPolicy(
                        device,
                        now -> now,
                        start -> (now, newest) -> newest.setting().asBlend()),
                goal);
    }

    /** Picks the best point within the budget on the nearest sample view's frontier, after Wang et al. 2016. */
    public Governor pareto(SurveyedDevice device, Goal goal) {
        SurveyTable table = device.table();
        DoubleUnaryOperator nearest = now -> table.timeOf(table.nearestView(now, PARETO_STRIDE));
        return withoutModels(new SurveyedPolicy(device, nearest, Policy.powerNet()::newTransition), goal);
    }

    private Governor withoutModels(Policy policy, Goal goal) {
        return new Governor(NO_POWER_MODEL, NO_QUALITY_MODEL, policy, goal, framesPerSecond, idleWatts);
    }
}
