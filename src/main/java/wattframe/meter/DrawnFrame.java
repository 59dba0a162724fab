package wattframe.meter;

import wattframe.cost.Operations;
import wattframe.cost.WorkPrices;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;

/**
 * A frame that has just been drawn. On a GPU that runs behind, the statistics and cost are a frame or two older.
 *
 * @param time when its interval ends, in seconds
 * @param intervalSeconds the time that it stands for
 * @param blend that of its best part, if it was drawn in zones
 */
public record DrawnFrame(
        double time, double intervalSeconds, Blend blend, FrameStats stats, FrameCost cost, ExtraWork extra) {
    /** Returns the blend that its share of a reference was drawn at. */
    public Blend referenceBlend() {
        return blend.nearest().space().best().asBlend();
    }

    public Operations operations(WorkPrices prices) {
        Operations own = prices.operations(stats, blend).plus(1, extra.operations());
        return extra.referenceShare() == 0
                ? own
                : own.plus(extra.referenceShare(), prices.operations(stats, referenceBlend()));
    }
}
