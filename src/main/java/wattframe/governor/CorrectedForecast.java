package wattframe.governor;

import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;

/**
 * A forecast as the adaptive policy sees it: corrected, and put in terms of the goal. Under a budget the utilisation is
 * that of power and the objective is error; under a quality limit they change places. Either way a utilisation above 1
 * is not allowed.
 */
final class CorrectedForecast {
    /** A frame may take this share of its interval. */
    private static final double DEADLINE = 0.9;
    /** A new setting must leave a little of that. */
    static final double DEADLINE_AIM = 0.98;
    /** Nobody would see an error this small. It keeps ratios of tiny errors from looking important. */
    static final double INVISIBLE_ERROR = 0.002;

    private final double[] netWatts;
    private final double[] goalUtilisation;
    private final double[] deadlineUtilisation;
    private final double[] objective;

    CorrectedForecast(SettingSpace space) {
        netWatts = new double[space.size()];
        goalUtilisation = new double[space.size()];
        deadlineUtilisation = new double[space.size()];
        objective = new double[space.size()];
    }

    void update(Forecast forecast, Goal goal, PowerCorrection power, ErrorCorrection quality, double busyFactor) {
        double netBudget = Math.max(Double.MIN_NORMAL, goal.budgetWatts() - forecast.idleWatts());
        for (Setting setting : forecast.space().settings()) {
            int i = setting.index();
            netWatts[i] = forecast.netWattsWithReference(setting) * power.factor(setting);
            deadlineUtilisation[i] = forecast.busyShare(setting) * busyFactor / DEADLINE;
            goalUtilisation[i] =
                    goal.limitsError() ? quality.error(setting) / goal.maxError() : netWatts[i] / netBudget;
            objective[i] = goal.limitsError() ? netWatts[i] : quality.error(setting) + INVISIBLE_ERROR;
        }
    }

    double netWatts(Setting setting) {
        return netWatts[setting.index()];
    }

    double utilisation(Setting setting) {
        return Math.max(goalUtilisation(setting), deadlineUtilisation(setting));
    }

    /** Returns the utilisation against an aim, which applies to the goal alone. At 1, the setting just fits. */
    double load(Setting setting, double aim) {
        return Math.max(goalUtilisation(setting) / aim, deadlineUtilisation(setting) / DEADLINE_AIM);
    }

    double goalUtilisation(Setting setting) {
        return goalUtilisation[setting.index()];
    }

    double deadlineUtilisation(Setting setting) {
        return deadlineUtilisation[setting.index()];
    }

    /** Returns the value to be minimised. */
    double objective(Setting setting) {
        return objective[setting.index()];
    }
}
