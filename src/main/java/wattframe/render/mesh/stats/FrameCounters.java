package wattframe.render.mesh.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wattframe.frame.Blend;
import wattframe.frame.EffectStats;
import wattframe.frame.FrameStats;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Readback;
import wattframe.image.Size;
import wattframe.render.Zone;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.mesh.effect.MeshEffect;
import wattframe.render.mesh.effect.Upscale;
import wattframe.render.mesh.effect.Work;
import wattframe.render.mesh.effect.WorkCounts;

/** One frame's counts, kept until the GPU has finished the frame and they can be read without waiting. */
public final class FrameCounters implements WorkCounter, AutoCloseable {
    public static final Size COVERAGE_GRID = new Size(40, 24);
    /** Each output of {@code coverage.frag} has four channels, and the hints' come last. */
    public static final int COVERAGE_OUTPUTS = 1
            + Effects.ALL.stream()
                            .mapToInt(effect -> effect.hintChannel + 1)
                            .max()
                            .orElseThrow()
                    / 4;
    /** This is enough for the passes and a dozen shader variants. A scene with more adds counts on first sight. */
    private static final int USUAL_COUNTS = 32;

    private static final Blend BEST = Effects.SPACE.best().asBlend();

    private final Gl gl;
    private final Owner owner = new Owner();
    private final List<FragmentCount> fragmentCounts = new ArrayList<>();
    private final WorkCounts drawn =
            new WorkCounts(new double[Effects.COUNTERS.size()], new double[4 * COVERAGE_OUTPUTS]);
    private final WorkCounts atBest = new WorkCounts(new double[Effects.COUNTERS.size()], drawn.coverage());
    private final List<Readback> coverage;
    private int countsUsed;
    private boolean counting;
    private Blend blend = BEST;
    private Upscale upscale = Upscale.GUIDED;

    FrameCounters(Gl gl) {
        this.gl = gl;
        coverage = Stream.generate(() -> owner.own(new Readback(gl, "coverage", COVERAGE_GRID)))
                .limit(COVERAGE_OUTPUTS)
                .toList();
        while (fragmentCounts.size() < USUAL_COUNTS) {
            fragmentCounts.add(owner.own(new FragmentCount(gl)));
        }
    }

    public void begin(Blend drawnAt, Upscale upscaledBy) {
        Arrays.fill(drawn.amounts(), 0);
        countsUsed = 0;
        blend = drawnAt;
        upscale = upscaledBy;
    }

    @Override
    public void add(Work work, double amount) {
        drawn.amounts()[work.index()] += amount;
    }

    @Override
    public void countFragments(Work work) {
        stopCounting();
        if (countsUsed == fragmentCounts.size()) {
            fragmentCounts.add(owner.own(new FragmentCount(gl)));
        }
        fragmentCounts.get(countsUsed++).begin();
        counting = true;
        alsoCount(work, 1);
    }

    @Override
    public void countFragments(Work work, Zone zone) {
        countFragments(work);
        if (!(zone instanceof Zone.Whole)) {
            fragmentCounts.get(countsUsed - 1).placeIn(work.effect(), zone.level());
        }
    }

    @Override
    public void alsoCount(Work work, int perFragment) {
        fragmentCounts.get(countsUsed - 1).credit(work, perFragment);
    }

    @Override
    public void stopCounting() {
        if (counting) {
            fragmentCounts.get(countsUsed - 1).end();
            counting = false;
        }
    }

    public void end(List<Framebuffer> covered) {
        for (int i = 0; i < COVERAGE_OUTPUTS; i++) {
            coverage.get(i).request(covered.get(i));
        }
    }

    /** The coverage is requested last, so its fence stands for the queries too. */
    boolean isReady() {
        return coverage.get(COVERAGE_OUTPUTS - 1).isReady();
    }

    /** For each effect that was drawn in zones, it also adds the pixels drawn at each level to the map. */
    FrameStats collect(Map<MeshEffect, double[]> zonePixels, RecentDemand recent) {
        for (int i = 0; i < countsUsed; i++) {
            fragmentCounts.get(i).addTo(drawn.amounts(), zonePixels);
        }
        coverage.forEach(Readback::collect);
        double[] means = drawn.coverage();
        for (int channel = 0; channel < means.length; channel++) {
            means[channel] = coverage.get(channel / 4).sum(channel % 4) / COVERAGE_GRID.pixels();
        }
        WorkCounts demand = new WorkCounts(new double[drawn.amounts().length], means);
        for (int i = 0; i < demand.amounts().length; i++) {
            Work work = Effects.COUNTERS.get(i);
            demand.amounts()[i] = work.demand(drawn, blend, upscale);
            if (work.isSampled()) {
                drawn.amounts()[i] = demand.amounts()[i] * work.share(blend, upscale);
            }
        }
        recent.average(demand.amounts());
        for (int i = 0; i < demand.amounts().length; i++) {
            atBest.amounts()[i] = demand.amounts()[i] * Effects.COUNTERS.get(i).share(BEST, upscale);
        }
        EffectStats[] effects = new EffectStats[Effects.ALL.size()];
        for (int i = 0; i < effects.length; i++) {
            MeshEffect effect = Effects.ALL.get(i);
            double[] hints = {means[effect.hintChannel], means[effect.hintChannel + 1]};
            effects[i] = new EffectStats(effect.counts(drawn), effect.counts(atBest), effect.area(demand), hints);
        }
        return new FrameStats(List.of(effects), demand.amounts());
    }

    @Override
    public void close() {
        owner.close();
    }
}
