package wattframe.survey;

import org.jspecify.annotations.Nullable;
import wattframe.engine.ControlLoop;
import wattframe.frame.Blend;
import wattframe.frame.ErrorSample;
import wattframe.frame.Setting;
import wattframe.governor.Governor;
import wattframe.governor.Policy;
import wattframe.render.Effects;

/** Error samples in a replay, on the engine's schedule and at the cost of the pictures that they need. */
final class ReplayedReference {
    /** About as many slices as a reference has on a scene that uses every pass. */
    private static final int SLICES = 55;

    private final SurveyTable table;
    private final Governor governor;
    private @Nullable ErrorSample pending;
    private int framesSinceSample;
    private int frames;
    private double workSeconds;

    ReplayedReference(SurveyTable table, Governor governor) {
        this.table = table;
        this.governor = governor;
    }

    /** Returns the CPU seconds that this frame spends on it. */
    double advance(double now, Blend drawn) {
        framesSinceSample++;
        Policy policy = governor.policy();
        if (pending != null) {
            if (framesSinceSample == frames) {
                governor.observe(pending);
                pending = null;
            }
            return workSeconds / frames;
        }
        if (framesSinceSample >= Governor.FRAMES_PER_ERROR_SAMPLE
                && drawn.isSettled()
                && policy.wantsErrorSample(drawn.nearest())) {
            Setting setting = policy.settingToSample(drawn.nearest());
            boolean onScreen = setting.equals(drawn.nearest());
            pending = new ErrorSample(setting, table.error(now, setting.asBlend()), now);
            workSeconds = table.workSeconds(now, Effects.SPACE.best().asBlend())
                    + (onScreen ? 0 : table.workSeconds(now, setting.asBlend()));
            frames = Math.max(
                    (onScreen ? 1 : 2) * SLICES, policy.spreadsReference() ? (int) ControlLoop.SPREAD_FRAMES : 0);
            framesSinceSample = 0;
        }
        return 0;
    }
}
