package wattframe.benchmark;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import wattframe.bench.ReplayBenchmark;
import wattframe.frame.SettingSpace;
import wattframe.governor.Goal;
import wattframe.governor.Governor;
import wattframe.governor.SceneMemory;
import wattframe.report.Summary;
import wattframe.results.LoggedFrame;
import wattframe.results.Run;
import wattframe.session.Installation;
import wattframe.session.NamedPolicy;
import wattframe.session.PolicyFactory;
import wattframe.session.PolicyName;
import wattframe.survey.SurveyTable;
import wattframe.survey.SurveyedDevice;
import wattframe.task.Progress;

/** Replays policies on one survey at one budget. */
final class BudgetTrial {
    private static final double RATE = 30;
    private static final double LEAST_RATE = RATE / 4;
    private static final double MINUTE = 60;

    private final ReplayBenchmark bench;
    private final SurveyedDevice device;
    private final SettingSpace space;
    private final int percent;
    private final Goal goal;
    private final boolean reachable;

    BudgetTrial(ReplayBenchmark bench, SurveyTable table, int percent, double watts) {
        this.bench = bench;
        this.percent = percent;
        device = new SurveyedDevice(table, RATE);
        space = table.space();
        goal = Goal.budget(space, watts);
        reachable = bench.measure(bench.fly(bench.policies().named(PolicyName.MIN), null, goal, true))
                        .overBudgetShare()
                == 0;
    }

    static ReplayBenchmark replay(SurveyTable table, long seed) {
        return new ReplayBenchmark(
                table, Installation.current().models(table.survey().backend()), RATE, MINUTE, seed, Progress.SILENT);
    }

    Outcome fly(String name, NamedPolicy policy, boolean metered) {
        boolean slows = !reachable && policy.name().equals(PolicyName.ADAPTIVE.toString());
        Run run = bench.fly(policy, null, slows ? goal.slowingTo(LEAST_RATE) : goal, metered);
        Summary.Run figures = bench.measure(run);
        double minutes = bench.conditions().seconds() / MINUTE;
        double idle = bench.conditions().idleWatts();
        return new Outcome(
                name,
                percent,
                reachable,
                (figures.meanW() - idle) / (bench.meanWatts(space.best()) - idle),
                figures.meanError() / bench.meanError(space.cheapest()),
                figures.overBudgetShare(),
                figures.heldBudget(),
                budgetUsed(run.frames()),
                Objects.requireNonNullElse(figures.powerMape(), Double.NaN),
                figures.reversals() / minutes,
                figures.meanFps());
    }

    NamedPolicy onWholeSettings() {
        PolicyFactory usual = bench.policies();
        return new PolicyFactory(usual.models(), RATE, usual.idleWatts(), 0, null, null, UnaryOperator.identity())
                .named(PolicyName.ADAPTIVE);
    }

    NamedPolicy blendingOracle() {
        return new NamedPolicy(
                "oracle",
                null,
                budget -> new Governor(
                        (view, rate, watts, busy) -> {},
                        (view, known, errors) -> {},
                        new BlendingOracle(device),
                        budget,
                        RATE,
                        0));
    }

    /** Returns what the adaptive policy learns at this budget in a replay with other noise. */
    SceneMemory learnedOn(ReplayBenchmark earlier) {
        NamedPolicy policy = earlier.policies().named(PolicyName.ADAPTIVE);
        Governor governor = policy.governor().apply(goal);
        earlier.fly(new NamedPolicy(policy.name(), null, same -> governor), null, goal, true);
        return governor.policy().memory();
    }

    private double budgetUsed(List<LoggedFrame> frames) {
        double spent = 0;
        double allowed = 0;
        for (LoggedFrame frame : frames) {
            if (device.watts(frame.time(), space.best().asBlend()) > goal.budgetWatts()) {
                spent += frame.ticks() * (frame.watts() - bench.conditions().idleWatts());
                allowed +=
                        frame.ticks() * (goal.budgetWatts() - bench.conditions().idleWatts());
            }
        }
        return spent / allowed;
    }
}
