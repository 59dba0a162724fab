package wattframe.results;

import org.jspecify.annotations.Nullable;
import wattframe.frame.Setting;
import wattframe.governor.Goal;

/**
 * Which policy a run is of, and under which goal.
 *
 * @param policy its name, which becomes part of file names
 * @param fixed the setting that it held, if it is a fixed policy
 * @param budget as it was typed
 */
public record RunLabel(
        String policy, @Nullable Setting fixed, @Nullable String budget, Goal goal) {}
