package wattframe.viewer;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import wattframe.session.DeviceOptions;
import wattframe.session.DisplayOptions;
import wattframe.session.GoalOptions;
import wattframe.session.ModeOptions;
import wattframe.session.PolicyName;

/**
 * All that was asked of an interactive run.
 *
 * @param path a camera path to start by playing, or null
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
        @Nullable Double seconds,
        @Nullable Path out,
        boolean vsync,
        boolean alwaysDraws,
        boolean gazeFollowsPointer) {}
