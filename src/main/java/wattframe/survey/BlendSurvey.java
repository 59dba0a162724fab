package wattframe.survey;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.engine.Approach;
import wattframe.engine.MeteredRenderer;
import wattframe.frame.Blend;
import wattframe.frame.Effect;
import wattframe.frame.HeldEffect;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;

/**
 * What the held effect costs and loses between its levels, which is no straight line.
 *
 * @param held as the renderer declares it, which is all that a governor is told
 * @param fractions how far from each level to the next the frames in between were drawn
 * @param views those measured so far, each with a sweep for every one of {@link #companions}
 */
public record BlendSurvey(HeldEffect held, double[] fractions, List<List<Sweep>> views) {
    /** The first is just off the better level, where any jump shows. */
    private static final double[] FRACTIONS = {0.03, 0.35, 0.68};

    /** Frames at every level of the held effect and every fraction between, best first. */
    public record Sweep(float[] errors, float[] workMs) {}

    /** Keeps what was measured of the same effect, under the declaration of today. */
    static BlendSurvey resuming(@Nullable BlendSurvey known, HeldEffect held) {
        return known != null && known.held.effect() == held.effect()
                ? new BlendSurvey(held, known.fractions, known.views)
                : new BlendSurvey(held, FRACTIONS, new ArrayList<>());
    }

    /** Returns the other effects' levels in each sweep. A filter hides some of what resampling loses. */
    static List<Setting> companions(SettingSpace space) {
        return List.of(
                space.best(),
                space.setting(effect -> space.effects().get(effect).kind() == Effect.Kind.FILTER
                        ? space.cheapest().level(effect)
                        : 0));
    }

    /** Returns how many frames of a sweep lie from one level up to the next. */
    int framesPerStep() {
        return fractions.length + 1;
    }

    int framesPerSweep() {
        return held.steps().size() * framesPerStep() + 1;
    }

    double fractionOf(int frameInStep) {
        return frameInStep == 0 ? 0 : frameInStep > fractions.length ? 1 : fractions[frameInStep - 1];
    }

    /** Measures the next view, whose reference must have been drawn. */
    void measure(MeteredRenderer renderer, Approach approach) {
        List<Sweep> sweeps = new ArrayList<>();
        int frames = framesPerSweep();
        for (Setting companion : companions(renderer.space())) {
            Sweep sweep = new Sweep(new float[frames], new float[frames]);
            for (int i = 0; i < frames; i++) {
                // Sweeps go up and down in turn, so that a drift in the processor's speed cancels.
                int frame = (views.size() + sweeps.size()) % 2 == 0 ? i : frames - 1 - i;
                int level = frame / framesPerStep();
                Blend blend = companion.asBlend().with(held.effect(), level + fractionOf(frame % framesPerStep()));
                sweep.workMs[frame] = Surveyor.milliseconds(
                        renderer.time(approach, blend).cost().workSeconds());
                sweep.errors[frame] = (float) renderer.viewport().reference().errorOfLastFrame();
            }
            sweeps.add(sweep);
        }
        views.add(sweeps);
    }
}
