package wattframe.render.splat;

import static wattframe.render.splat.SplatCounters.ALPHA;
import static wattframe.render.splat.SplatCounters.COEFFICIENTS;
import static wattframe.render.splat.SplatCounters.FRAGMENTS;
import static wattframe.render.splat.SplatCounters.FRAMES;
import static wattframe.render.splat.SplatCounters.OUTLINE;
import static wattframe.render.splat.SplatCounters.PIXELS;
import static wattframe.render.splat.SplatCounters.SPLATS;
import static wattframe.render.splat.SplatCounters.STORED;

import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.Counts;
import wattframe.frame.EffectStats;
import wattframe.frame.FrameStats;
import wattframe.image.Size;
import wattframe.scene.splat.SplatLevels;
import wattframe.scene.splat.Splats;

/**
 * What a view of splats asks for at every level, estimated from a sample. The GPU counts nothing, so no frame waits.
 *
 * @param foveated what foveation leaves, at the best resolution and cut-off; null without foveation
 */
record ViewDemand(
        double[] counters,
        double area,
        List<double[]> hints,
        @Nullable SplatLoad foveated) {
    private static final int LEVELS = SplatEffect.LEVELS.size();

    static int halvingsAt(int level) {
        return -Math.getExponent(SplatEffect.SPLATS.at(level));
    }

    static ViewDemand of(SplatSample sample, Pruning pruning, Size size) {
        RankedSplats ranked = sample.ranked();
        SplatCamera camera = pruning.camera();
        GuardBand band = new GuardBand(camera);
        Footprint footprint = new Footprint(camera, size);
        ErrorHints hints = new ErrorHints(size);
        double[] counters = new double[SplatCounters.ALL.size()];
        double[] foveated = new double[counters.length];
        Vector3f centre = new Vector3f();
        for (SplatSample.Member member : sample.members()) {
            int rank = member.rank();
            float[] spheres = ranked.spheres;
            camera.toView(spheres[4 * rank], spheres[4 * rank + 1], spheres[4 * rank + 2], centre);
            if (!band.mayShow(centre, spheres[4 * rank + 3])) {
                continue;
            }
            boolean isAhead = centre.z >= camera.near();
            if (isAhead) {
                footprint.project(centre, member.axes());
                double opacity = ranked.colour(rank, 0, 3);
                double alpha = member.weight() * opacity * 2 * Math.PI * footprint.spread * footprint.shareOnScreen(2);
                if (alpha > 0) {
                    counters[ALPHA] += alpha;
                    hints.add(ranked, member, footprint, alpha);
                }
            }
            float drawnOpacity = 0;
            float share = pruning.shareAt(centre);
            for (int level = 0; level < LEVELS && rank < SplatLevels.keptAt(halvingsAt(level), ranked.count); level++) {
                float opacity = isAhead ? ranked.colour(rank, halvingsAt(level), 3) : 0;
                add(counters, level, member.weight(), footprint, opacity);
                drawnOpacity = SplatEffect.SPLATS.at(level) >= share ? opacity : drawnOpacity;
            }
            if (pruning.field() != null && rank < share * ranked.count) {
                add(foveated, 0, member.weight(), footprint, drawnOpacity);
            }
        }
        counters[COEFFICIENTS] = counters[SPLATS] * Splats.coefficients(ranked.splats.bands());
        counters[STORED] = ranked.count;
        counters[PIXELS] = size.pixels();
        counters[FRAMES] = 1;
        return new ViewDemand(
                counters,
                hints.area(),
                SplatEffect.ALL.stream().map(hints::of).toList(),
                pruning.field() == null
                        ? null
                        : new SplatLoad(foveated[SPLATS], foveated[OUTLINE], foveated[FRAGMENTS]));
    }

    FrameStats statsAt(Blend blend) {
        SplatLoad drawn = (foveated == null ? SplatLoad.kept(counters, blend) : foveated).shrunkTo(blend);
        double pixels = counters[PIXELS];
        double coefficients = counters[COEFFICIENTS];
        return new FrameStats(
                List.of(
                        stats(
                                SplatEffect.RESOLUTION,
                                new Counts(1, 3, pixels * SplatEffect.RESOLUTION.fragmentShareAt(blend)),
                                new Counts(1, 3, pixels)),
                        stats(
                                SplatEffect.SPLATS,
                                new Counts(1, 4 * drawn.splats(), drawn.fragments()),
                                new Counts(1, 4 * counters[SPLATS], counters[FRAGMENTS])),
                        stats(
                                SplatEffect.HARMONICS,
                                new Counts(
                                        1, drawn.splats(), coefficients * SplatEffect.HARMONICS.fragmentShareAt(blend)),
                                new Counts(1, counters[SPLATS], coefficients)),
                        stats(SplatEffect.CUTOFF, Counts.NONE, Counts.NONE)),
                counters);
    }

    private EffectStats stats(SplatEffect effect, Counts drawn, Counts demand) {
        boolean shows = effect != SplatEffect.HARMONICS || counters[COEFFICIENTS] > 0;
        return new EffectStats(drawn, demand, shows ? area : 0, hints.get(effect.index()));
    }

    private static void add(double[] counters, int level, float weight, Footprint footprint, float opacity) {
        counters[SPLATS + level] += weight;
        double squaredReach = 2 * Math.log(opacity / SplatEffect.CUTOFF.at(0));
        if (squaredReach > 0) {
            double reach = Math.sqrt(squaredReach);
            double seen = weight * footprint.shareOnScreen(reach);
            counters[OUTLINE + level] += seen * reach * (footprint.deviationX + footprint.deviationY);
            counters[FRAGMENTS + level] += seen * Math.PI * squaredReach * footprint.spread;
        }
    }
}
