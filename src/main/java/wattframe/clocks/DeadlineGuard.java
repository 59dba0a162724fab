package wattframe.clocks;

import wattframe.cost.Operations;
import wattframe.cost.WorkPrices;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.meter.DrawnFrame;

/** Bounds how long the next frame can take at any clocks, whatever the network thinks. */
final class DeadlineGuard {
    /** The costliest recent frame is forgotten with this time constant. */
    private static final double MEMORY_SECONDS = 3;

    /** Instructions are only estimated, so a rise in them is taken for more than it seems. */
    private static final double GROWTH_EXPONENT = 1.5;

    private final WorkPrices prices;
    /** Room is always kept for a slice of the reference, which has this size until one has been seen. */
    private double sliceShare = 1.0 / 16;

    private Load perInstruction = Load.NONE;
    private double timedInstructions;

    DeadlineGuard(WorkPrices prices) {
        this.prices = prices;
    }

    void learn(DrawnFrame frame, Load load) {
        sliceShare = frame.extra().referenceShare() > 0 ? frame.extra().referenceShare() : sliceShare;
        timedInstructions = instructions(frame.stats(), frame.blend(), sliceShare);
        perInstruction = perInstruction
                .times(Math.exp(-frame.intervalSeconds() / MEMORY_SECONDS))
                .max(load.times(1
                        / instructions(
                                frame.stats(), frame.blend(), frame.extra().referenceShare())));
    }

    /** The guard must have observed a frame first. */
    Load bound(FrameStats view, Blend next) {
        double growth = instructions(view, next, sliceShare) / timedInstructions;
        return perInstruction.times(timedInstructions * Math.max(growth, Math.pow(growth, GROWTH_EXPONENT)));
    }

    private double instructions(FrameStats view, Blend blend, double referenceShare) {
        Operations reference =
                prices.operations(view, blend.nearest().space().best().asBlend());
        return Math.max(
                1,
                ProfilerEstimate.of(prices.operations(view, blend).plus(referenceShare, reference))
                        .instructions());
    }
}
