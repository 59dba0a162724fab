package wattframe.viewer;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wattframe.bench.LiveLog;
import wattframe.bench.PolicyFactory;
import wattframe.bench.PolicyName;
import wattframe.bench.Scenario;
import wattframe.clocks.ClockedMeter;
import wattframe.engine.MeteredRenderer;
import wattframe.governor.Goal;
import wattframe.task.Progress;

/**
 * What a run starts from, with or without a window.
 *
 * @param rig has the course's scene loaded
 * @param clocks the rig's meter
 * @param foveator plans the foveation, if there is any, of another scene that the rig has loaded
 * @param log null keeps none
 */
public record Viewing(
        MeteredRenderer rig,
        ClockedMeter clocks,
        PolicyFactory contenders,
        Consumer<Scenario> foveator,
        Scenario scenario,
        PolicyName policy,
        Goal goal,
        @Nullable LiveLog log,
        Progress progress) {}
