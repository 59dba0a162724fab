package wattframe.render.mesh.effect;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import wattframe.cost.Operations;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;

/** Adds up one frame's operations from its counters' prices. */
final class FrameOperations {
    /** The size of its state is assumed. */
    static final Operations DRAW = new Operations(0, 256, 256, 1);
    /** An index brings a third of a typical vertex, of which 32 bytes are read, and 48 binned and read back. */
    static final Operations INDEX = new Operations(47, 48, 47);

    static final Operations SURFACE_FRAGMENT = new Operations(70, 24, 0);

    /** A moving vertex reads and weighs one row of a joint, or one vector of a morph target. */
    static final Operations POSE_READ = new Operations(8, 16, 0);

    /** Two mipmaps bring a texel and a quarter from DRAM. */
    static final Operations TEXTURE_TAP = new Operations(64, 32, 5);
    /** Each pass that adds light loads and stores radiance, and loads depth and stencil. */
    static final Operations LIT_PASS_PIXEL = new Operations(0, 20, 20);
    /** Marking a cell reads two of the G-buffer's texels, and loads and stores the stencil. */
    static final Operations MARKED_CELL = new Operations(8, 16, 16);
    /** A pass that is drawn in zones works out its zone's share of each pixel. */
    private static final Operations ZONE_PIXEL = new Operations(30, 0, 0);

    private final FrameStats view;
    private final Blend blend;
    private final Map<MeshEffect, double[]> zonePixels;
    private final Upscale upscale;
    private Operations total = Operations.NONE;

    FrameOperations(FrameStats view, Blend blend, Upscale upscale, Map<MeshEffect, double[]> zonePixels) {
        this.view = view;
        this.blend = blend;
        this.zonePixels = zonePixels;
        this.upscale = upscale;
    }

    Operations total() {
        for (Work work : Effects.COUNTERS) {
            Objects.requireNonNull(work.operations, work.name).add(this, count(work));
        }
        zonePixels.values().forEach(pixels -> add(Arrays.stream(pixels).sum(), ZONE_PIXEL));
        return total;
    }

    double count(Work work) {
        return view.counters()[work.index] * work.share(blend, upscale);
    }

    /** Returns how many pixels are rendered, before any upscaling. */
    double pixels() {
        return count(Effects.RESOLUTION.outputPixels) * upscale.renderedShare(level(Effects.RESOLUTION));
    }

    /** Returns how many cells the lattice has. */
    double cells() {
        return count(Effects.RESOLUTION.outputPixels) * upscale.litShare(level(Effects.RESOLUTION));
    }

    double sparseShare() {
        return upscale.sparseShare(level(Effects.RESOLUTION));
    }

    double level(MeshEffect effect) {
        return blend.level(effect.index());
    }

    void add(double count, Operations each) {
        total = total.plus(count, each);
    }

    /** Adds a pass over the whole lit target, which runs only if it has any pixel to light. */
    void addLitPassIf(boolean runs) {
        add(runs ? pixels() : 0, LIT_PASS_PIXEL);
    }

    /** Prices an effect's pixels at its level or, if it was drawn in zones, its zones' own pixels at theirs. */
    void addByLevel(MeshEffect effect, double wholePicture, IntFunction<Operations> perPixel) {
        double[] zoned = zonePixels.get(effect);
        for (int level = 0; level < 3; level++) {
            add(
                    zoned != null ? zoned[level] : wholePicture * Math.max(0, 1 - Math.abs(level(effect) - level)),
                    perPixel.apply(level));
        }
    }
}
