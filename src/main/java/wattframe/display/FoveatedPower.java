package wattframe.display;

import java.util.Arrays;
import java.util.stream.IntStream;
import wattframe.frame.FrameStats;
import wattframe.frame.SettingSpace;
import wattframe.governor.PowerModel;
import wattframe.render.foveation.Foveation;
import wattframe.render.foveation.Foveator;
import wattframe.render.foveation.Gaze;

/** A model of whole pictures, made to predict foveated ones: each region costs its share of its own levels' picture. */
public final class FoveatedPower implements PowerModel {
    private final PowerModel whole;
    private final double[] areas;
    /** For each region, this holds the levels that it is drawn at under each of the governor's. */
    private final Between[][] drawnAt;

    private final float[] wholeWatts;
    private final float[] wholeBusy;

    /**
     * Returns a model for the foveator's present plan, gaze and size. Feedback must find what a moving gaze changes.
     */
    public static PowerModel of(PowerModel whole, Foveator foveator) {
        Foveation plan = foveator.plan();
        return plan.isNone()
                ? whole
                : new FoveatedPower(
                        whole, plan, foveator.gaze().areas(foveator.viewport().size(), 0));
    }

    private FoveatedPower(PowerModel whole, Foveation plan, double[] areas) {
        this.whole = whole;
        this.areas = areas;
        SettingSpace space = plan.levels().get(0).nearest().space();
        wholeWatts = new float[space.size()];
        wholeBusy = new float[space.size()];
        drawnAt = IntStream.range(0, Gaze.REGIONS)
                .mapToObj(region -> space.settings().stream()
                        .map(setting -> Between.of(plan.in(region, setting.asBlend())))
                        .toArray(Between[]::new))
                .toArray(Between[][]::new);
    }

    @Override
    public void predict(FrameStats view, double framesPerSecond, float[] netWatts, float[] busyShares) {
        whole.predict(view, framesPerSecond, wholeWatts, wholeBusy);
        Arrays.fill(netWatts, 0);
        Arrays.fill(busyShares, 0);
        for (int region = 0; region < Gaze.REGIONS; region++) {
            for (int i = 0; i < netWatts.length; i++) {
                netWatts[i] += (float) areas[region] * drawnAt[region][i].of(wholeWatts);
                busyShares[i] += (float) areas[region] * drawnAt[region][i].of(wholeBusy);
            }
        }
    }
}
