package wattframe.render.splat;

import wattframe.cost.Cycles;
import wattframe.cost.Operations;
import wattframe.cost.WorkPrices;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;

/**
 * Prices a frame of splats. Its operations are those of the accelerator in the PowerGS supplement's section A.2, which
 * projects, sorts each tile and rasterises in 16-bit floats. The supplement names the stages but gives no counts, so
 * these are counted from INRIA's formulas.
 */
final class SplatPrices implements WorkPrices {
    private static final int TILE = 16;

    /** A splat's position is read and tested against the frustum. */
    private static final Operations CULLED = new Operations(24, 6, 6);
    /** Its other 11 numbers are read, and 10 of its ellipse and colour are written. */
    private static final Operations PROJECTED = new Operations(220, 42, 42);

    private static final Operations COEFFICIENT = new Operations(9, 6, 6);
    /** Its eccentricity is worked out (section A.3). */
    private static final Operations FILTERED = new Operations(12, 0, 0);
    /** For each tile that it may touch, it is tested, listed and read back, sorted in three passes, and fetched. */
    private static final Operations PAIR = new Operations(24, 0, 12).plus(1, new Operations(20, 36, 0));

    private static final Operations FETCHED = new Operations(0, 40, 20);
    /** Every pixel of a tile evaluates the Gaussian. */
    private static final Operations EVALUATED = new Operations(14, 0, 0);

    private static final Operations BLENDED = new Operations(9, 0, 0);
    private static final Operations PIXEL = new Operations(3, 8, 4);
    private static final Operations UPSCALED_PIXEL = new Operations(35, 20, 4);
    private static final Operations FRAME = new Operations(0, 0, 0, 8);

    /** A tile stops at a transmittance of 0.0001, which is this optical depth. */
    private static final double OPAQUE_DEPTH = 9.2;

    private static final double FRAME_CYCLES = 2e5;
    private static final double SPLAT_CYCLES = 60;
    private static final double COEFFICIENT_CYCLES = 1.5;
    private static final double FRAGMENT_CYCLES = 2;
    private static final double PIXEL_CYCLES = 4;

    @Override
    public Operations operations(FrameStats view, Blend blend) {
        return operations(view, blend, SplatLoad.kept(view.counters(), blend));
    }

    /** Prices a frame in which foveation left only this load of the blend's. */
    Operations foveatedOperations(FrameStats view, Blend blend, SplatLoad left) {
        return operations(view, blend, left)
                .plus(SplatLoad.kept(view.counters(), blend).splats(), FILTERED);
    }

    @Override
    public Cycles cycles(FrameStats view, Blend blend) {
        double[] counters = view.counters();
        SplatLoad load = SplatLoad.kept(counters, blend).shrunkTo(blend);
        double streaming = PIXEL_CYCLES * counters[SplatCounters.PIXELS] + 0.5 * FRAGMENT_CYCLES * load.fragments();
        return new Cycles(
                FRAME_CYCLES + SPLAT_CYCLES * load.splats() + COEFFICIENT_CYCLES * coefficients(view, blend, load),
                streaming + 0.5 * FRAGMENT_CYCLES * load.fragments(),
                streaming);
    }

    private static Operations operations(FrameStats view, Blend blend, SplatLoad kept) {
        double[] counters = view.counters();
        SplatLoad load = kept.shrunkTo(blend);
        double scale = SplatEffect.RESOLUTION.at(blend);
        // A shape meets as many tiles as its area does when it is grown by one tile.
        double pairs = load.splats() + 2 * load.outline() / TILE + load.fragments() / (TILE * TILE);
        double reached = shareReached(view, kept);
        return FRAME.plus(counters[SplatCounters.STORED] * SplatEffect.SPLATS.at(blend), CULLED)
                .plus(load.splats(), PROJECTED)
                .plus(coefficients(view, blend, load), COEFFICIENT)
                .plus(pairs, PAIR)
                .plus(reached * pairs, FETCHED)
                .plus(reached * pairs * TILE * TILE, EVALUATED)
                .plus(reached * load.fragments(), BLENDED)
                .plus(counters[SplatCounters.PIXELS] * scale * scale, PIXEL)
                .plus(scale < 1 ? counters[SplatCounters.PIXELS] : 0, UPSCALED_PIXEL);
    }

    /** Returns the share of the splats that a tile blends before it is opaque. Pruning raises it, and so saves less. */
    private static double shareReached(FrameStats view, SplatLoad kept) {
        double[] counters = view.counters();
        double covered = counters[SplatCounters.PIXELS]
                * view.effects().get(SplatEffect.SPLATS.index()).area();
        double alpha = counters[SplatCounters.ALPHA] * kept.fragments() / counters[SplatCounters.FRAGMENTS];
        return alpha > OPAQUE_DEPTH * covered ? OPAQUE_DEPTH * covered / alpha : 1;
    }

    private static double coefficients(FrameStats view, Blend blend, SplatLoad load) {
        double dense = view.counters()[SplatCounters.SPLATS];
        double each = dense > 0 ? view.counters()[SplatCounters.COEFFICIENTS] / dense : 0;
        return load.splats() * Math.min(each, 15 * SplatEffect.HARMONICS.fragmentShareAt(blend));
    }
}
