package wattframe.survey;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import wattframe.frame.Blend;
import wattframe.frame.HeldEffect;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;

/** Bends the straight line between two levels of the held effect into the shape that was measured. */
final class BlendTable {
    /** Two levels whose errors differ by less have no shape to tell of. */
    private static final double LEAST_RISE = 1e-4;

    private final BlendSurvey survey;
    private final List<Setting> companions;
    /** By frame of a sweep, this holds its cost over the line's. One timing is too noisy, so all views share it. */
    private final double[] costOverLine;

    BlendTable(BlendSurvey survey, SettingSpace space) {
        this.survey = survey;
        companions = BlendSurvey.companions(space);
        double[] sums = new double[survey.framesPerSweep()];
        survey.views().stream().flatMap(List::stream).forEach(sweep -> {
            for (int frame = 0; frame < sums.length; frame++) {
                sums[frame] += sweep.workMs()[frame];
            }
        });
        int perStep = survey.framesPerStep();
        costOverLine = new double[sums.length];
        for (int frame = 0; frame < sums.length; frame++) {
            int first = frame - frame % perStep;
            double rise = frame == first ? 0 : sums[first + perStep] - sums[first];
            costOverLine[frame] = sums[frame] / (sums[first] + survey.fractionOf(frame - first) * rise);
        }
    }

    HeldEffect held() {
        return survey.held();
    }

    /** Returns what to multiply a cost on the straight line by. */
    double costFactor(Blend blend) {
        return between(blend, frame -> costOverLine[frame]);
    }

    /** Returns how far the error has gone from the better level's to the next one's, as a share. */
    double errorShare(int view, Blend blend) {
        double level = blend.level(held().effect());
        float[] errors = survey.views().get(view).get(nearestCompanion(blend)).errors();
        int first = ((int) level) * survey.framesPerStep();
        double rise = errors[first + survey.framesPerStep()] - errors[first];
        return rise < LEAST_RISE ? level % 1 : between(blend, frame -> (errors[frame] - errors[first]) / rise);
    }

    private int nearestCompanion(Blend blend) {
        Setting unfiltered = companions.get(1);
        for (int effect = 0; effect < unfiltered.space().effects().size(); effect++) {
            if (blend.level(effect) < unfiltered.level(effect) - 0.5) {
                return 0;
            }
        }
        return 1;
    }

    /** A jump comes at once, so the first fraction's figure holds all the way down to the level. */
    private double between(Blend blend, IntToDoubleFunction ofFrame) {
        double level = blend.level(held().effect());
        int first = ((int) level) * survey.framesPerStep();
        if (level % 1 == 0) {
            return ofFrame.applyAsDouble(first);
        }
        int before = 1;
        while (survey.fractionOf(before + 1) < level % 1) {
            before++;
        }
        double share = Math.max(0, level % 1 - survey.fractionOf(before))
                / (survey.fractionOf(before + 1) - survey.fractionOf(before));
        return (1 - share) * ofFrame.applyAsDouble(first + before) + share * ofFrame.applyAsDouble(first + before + 1);
    }
}
