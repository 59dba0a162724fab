package wattframe.results;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Setting;
import wattframe.governor.Goal;

/**
 * What one policy did under one goal.
 *
 * @param policy its name, which becomes part of file names
 * @param fixed the setting that it held, if it is a fixed policy
 * @param budget as it was typed
 */
public record Run(
        String policy,
        @Nullable Setting fixed,
        @Nullable String budget,
        Goal goal,
        List<LoggedFrame> frames,
        @Nullable Snapshot snapshot) {
    public Run {
        frames = List.copyOf(frames);
    }
}
