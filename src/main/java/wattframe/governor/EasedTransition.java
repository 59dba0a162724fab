package wattframe.governor;

import java.util.stream.IntStream;
import wattframe.frame.Blend;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;

/**
 * Moves every level continuously. Effects that get cheaper go first and those that get better follow, so no frame on
 * the way costs more than both ends. A drop to get under budget is quick, and interrupts whatever is under way.
 */
final class EasedTransition implements Transition {
    private static final double SECONDS_PER_LEVEL = 0.4;
    private static final double URGENT_SECONDS_PER_LEVEL = 0.08;
    // At a low frame rate, time alone would leave too few steps.
    private static final double MAX_STEP = 0.2;

    private final SettingSpace space;
    private final double[] levels;
    private Blend blend;
    private double lastTime = Double.NaN;

    EasedTransition(Setting start) {
        space = start.space();
        blend = start.asBlend();
        levels = IntStream.range(0, space.effects().size())
                .mapToDouble(start::level)
                .toArray();
    }

    @Override
    public Blend blendAt(double now, Decision newest) {
        double seconds = Double.isNaN(lastTime) ? 0 : now - lastTime;
        lastTime = now;
        Blend target = newest.blend();
        if (blend.equals(target)) {
            return blend;
        }
        boolean lowering = false;
        for (int effect = 0; effect < levels.length; effect++) {
            lowering |= levels[effect] < target.level(effect);
        }
        double step = lowering && isUrgent(newest.reason())
                ? seconds / URGENT_SECONDS_PER_LEVEL
                : Math.min(MAX_STEP, seconds / SECONDS_PER_LEVEL);
        for (int effect = 0; effect < levels.length; effect++) {
            double remaining = target.level(effect) - levels[effect];
            if (lowering == remaining > 0) {
                // The slack lets steps that add up to a whole level, but for rounding, arrive on it.
                levels[effect] = Math.abs(remaining) <= step + 1e-9
                        ? target.level(effect)
                        : levels[effect] + Math.copySign(step, remaining);
            }
        }
        blend = Blend.of(space, effect -> levels[effect]);
        return blend;
    }

    private static boolean isUrgent(Reason reason) {
        return reason == Reason.OVER_BUDGET
                || reason == Reason.NOTHING_FITS
                || reason == Reason.GOVERNOR_FAILED
                || reason == Reason.LOWERED_FRAME_RATE
                || reason == Reason.LEAST_FRAME_RATE;
    }
}
