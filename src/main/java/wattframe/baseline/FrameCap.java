package wattframe.baseline;

import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.governor.Decision;
import wattframe.governor.Forecast;
import wattframe.governor.Goal;
import wattframe.governor.Policy;
import wattframe.governor.Reason;
import wattframe.governor.SceneMemory;
import wattframe.governor.Transition;

/**
 * Holds the best setting, and lowers the frame rate until it fits. It is the adaptive policy with every effect pinned,
 * so the two differ only in what they give up.
 */
final class FrameCap implements Policy {
    /** The frame rate may fall to this share, unless the goal has a limit of its own. */
    private static final double LEAST_SHARE = 0.02;

    private final Policy pacing;
    private @Nullable Goal asked;
    private @Nullable Goal pinned;

    FrameCap(SettingSpace space) {
        pacing = Policy.adaptive(space, null, SceneMemory.NONE);
    }

    @Override
    public Decision decide(Forecast forecast, Goal goal, Blend drawn, double now) {
        if (pinned == null || !goal.equals(asked)) {
            asked = goal;
            pinned = Double.isFinite(goal.minFramesPerSecond())
                    ? goal
                    : goal.slowingTo(LEAST_SHARE * forecast.framesPerSecond());
            for (int effect = 0; effect < forecast.space().effects().size(); effect++) {
                pinned = pinned.pinning(effect, goal.best().level(effect));
            }
        }
        Decision paced = pacing.decide(forecast, pinned, drawn, now);
        Reason reason = paced.frameShare() < 1 ? Reason.CAPPED_FRAME_RATE : Reason.FIXED;
        return new Decision(
                paced.setting(), reason, paced.drawnWatts(), paced.drawnError(), paced.blend(), paced.frameShare());
    }

    @Override
    public double expectedWatts(Forecast forecast, Setting setting) {
        return pacing.expectedWatts(forecast, setting);
    }

    @Override
    public Transition newTransition(Setting start) {
        return (now, newest) -> newest.blend();
    }

    @Override
    public boolean wantsErrorSample(Setting drawn) {
        return false;
    }

    @Override
    public void observe(PowerReading reading) {
        pacing.observe(reading);
    }
}
