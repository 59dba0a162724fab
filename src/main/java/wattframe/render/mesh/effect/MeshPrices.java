package wattframe.render.mesh.effect;

import java.util.Map;
import java.util.Objects;
import wattframe.cost.Cycles;
import wattframe.cost.Operations;
import wattframe.cost.WorkPrices;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;

/** Prices a frame from the prices that the descriptors give their counters. */
public record MeshPrices(Upscale upscale) implements WorkPrices {
    @Override
    public Operations operations(FrameStats view, Blend blend) {
        return operations(view, blend, Map.of());
    }

    /** For each effect that was drawn in zones, the map has the pixels drawn at each level. */
    public Operations operations(FrameStats view, Blend blend, Map<MeshEffect, double[]> zonePixels) {
        return new FrameOperations(view, blend, upscale, zonePixels).total();
    }

    @Override
    public Cycles cycles(FrameStats view, Blend blend) {
        double[] byStage = new double[Work.Stage.values().length];
        for (Work work : Effects.COUNTERS) {
            Work.CyclePrice price = Objects.requireNonNull(work.cycles, work.name);
            byStage[price.stage().ordinal()] += view.counters()[work.index]
                    * work.shareAtResolution(blend.level(Effects.RESOLUTION.index()), upscale)
                    * price.perUnit().exactlyAt(blend.level(work.effect.index()));
        }
        double streaming = byStage[Work.Stage.STREAMING.ordinal()];
        return new Cycles(
                byStage[Work.Stage.GEOMETRY.ordinal()],
                byStage[Work.Stage.ARITHMETIC.ordinal()] + streaming,
                streaming);
    }
}
