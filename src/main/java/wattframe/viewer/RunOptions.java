package wattframe.viewer;

import org.jspecify.annotations.Nullable;
import wattframe.results.OutputFolder;
import wattframe.session.DeviceOptions;
import wattframe.session.DisplayOptions;
import wattframe.session.GoalOptions;
import wattframe.session.ModeOptions;
import wattframe.session.PolicyName;

/**
 * All that was asked of an interactive run.
 *
 * @param path a camera path to start by playing, or null
 * @param tours whether to fly the path over and over until a key is pressed
 * @param seconds after which to stop, or null
 * @param out where the results, screenshots and recorded paths go; null keeps no results
 */
public record RunOptions(
        SceneSource source,
        PolicyName policy,
        GoalOptions goals,
        DeviceOptions device,
        ModeOptions mode,
        DisplayOptions display,
        boolean managesClocks,
        @Nullable String path,
        boolean tours,
        @Nullable Double seconds,
        @Nullable OutputFolder out,
        boolean vsync,
        boolean alwaysDraws,
        boolean gazeFollowsPointer) {

    /** Returns the options for a scene of another renderer, which has other effects and its own results. */
    RunOptions forOtherBackend(SceneSource dropped, Controls chosen, boolean touring) {
        GoalOptions kept =
                chosen.hasOwnBudget() ? goals.withBudget(chosen.goal().budgetWatts()) : goals;
        return new RunOptions(
                dropped,
                chosen.policy(),
                kept.withoutPinsAndFloors(),
                device,
                mode,
                display,
                managesClocks,
                null,
                touring,
                seconds,
                out,
                vsync,
                alwaysDraws,
                gazeFollowsPointer);
    }
}
