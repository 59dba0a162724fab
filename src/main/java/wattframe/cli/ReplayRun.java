package wattframe.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.bench.NamedPolicy;
import wattframe.bench.ReplayBenchmark;
import wattframe.bench.Run;
import wattframe.engine.Budget;
import wattframe.governor.Goal;
import wattframe.io.Decimal;
import wattframe.render.Effects;
import wattframe.task.Progress;

/** {@code bench --replay}: turns the goals into runs against a survey. */
record ReplayRun(ReplayBenchmark benchmark, GoalArguments goals, Console console) {
    List<Run> fly(List<NamedPolicy> contenders) {
        console.note(Decimal.format(
                "Replaying %s at %s: idle is %.2f W, and the settings span %.2f to %.2f W estimated.",
                benchmark.conditions().scene(),
                benchmark.conditions().size(),
                benchmark.conditions().idleWatts(),
                benchmark.meanWatts(Effects.SPACE.cheapest()),
                benchmark.meanWatts(Effects.SPACE.best())));
        List<Run> runs = new ArrayList<>();
        List<Budget> budgets = goals.budgets();
        try (Progress.Bar bar = console.start("Replaying", (long) contenders.size() * Math.max(1, budgets.size()))) {
            if (budgets.isEmpty()) {
                flyAll(contenders, null, goals.withoutBudget(), runs, bar);
            }
            for (Budget budget : budgets) {
                double idle = benchmark.conditions().idleWatts();
                double watts = budget.watts(idle, () -> benchmark.meanWatts(Effects.SPACE.best()) - idle);
                Goal goal = goals.constrained(Goal.budget(Effects.SPACE, watts));
                console.note(Setup.describe(
                        budget, goal, benchmark.conditions().kind().label(), benchmark::meanWatts));
                flyAll(contenders, budget.asTyped(), goal, runs, bar);
            }
        }
        return runs;
    }

    private void flyAll(
            List<NamedPolicy> contenders, @Nullable String budget, Goal goal, List<Run> runs, Progress.Bar bar) {
        for (NamedPolicy contender : contenders) {
            runs.add(benchmark.fly(contender, budget, goal, true));
            bar.step();
        }
    }
}
