package wattframe.session;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Setting;
import wattframe.governor.Goal;
import wattframe.governor.Governor;
import wattframe.results.RunLabel;

/**
 * A policy to benchmark.
 *
 * @param fixed the setting that it holds, if it does; its run is then the same under every budget
 * @param governor makes a new governor, for a goal
 */
public record NamedPolicy(String name, @Nullable Setting fixed, Function<Goal, Governor> governor) {
    /** Names a run of it. The budget is as it was typed. */
    public RunLabel under(@Nullable String budget, Goal goal) {
        return new RunLabel(name, fixed, budget, goal);
    }
}
