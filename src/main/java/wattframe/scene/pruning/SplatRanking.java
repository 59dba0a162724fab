package wattframe.scene.pruning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import wattframe.scene.Scene;
import wattframe.scene.splat.RadixSort;
import wattframe.scene.splat.SplatCloud;
import wattframe.scene.splat.SplatLevels;
import wattframe.task.Progress;

/**
 * Ranks splats from renders. Each level is pruned from the one before and has its opacity and base colour refitted to
 * the dense renders (PowerGS, section C.1). The splats go a few at a time, with refitting between, because two that
 * hide the same spot each seem needless until the other has gone.
 */
public final class SplatRanking {
    /** This is above one because a step is divided by the curvature of many views, and answers the error of one. */
    private static final float RATE = 2.5f;

    /** The splats are scored for this many rounds before the first of them go. */
    private static final int OPENING_ROUNDS = 2;

    /** After a level's last splats have gone, it is refitted for this many rounds at a falling rate. */
    private static final int SETTLING_ROUNDS = 3;

    private final Effort effort;
    private final Progress.Bar bar;
    private final int count;
    private final List<View> views;
    private final int viewsPerRound;
    private final SplatRasteriser rasteriser;
    private final Survivors survivors;
    private final float[] priors;
    private final float[] derivatives;
    private final int[] order;
    private final List<float[]> targets = new ArrayList<>();
    private int nextView;

    private SplatRanking(Scene scene, SplatCloud cloud, Effort effort, Progress.Bar bar) {
        this.effort = effort;
        this.bar = bar;
        count = cloud.splats().count();
        views = RankingViews.of(scene, cloud, effort.views(count), effort.side(count));
        viewsPerRound = effort.viewsPerRound(count);
        rasteriser = new SplatRasteriser(cloud, bar::step);
        survivors = new Survivors(cloud.splats());
        priors = SplatGuess.worths(cloud.splats());
        derivatives = new float[Derivatives.STRIDE * count];
        order = new int[count];
    }

    /** The scene must be one of splats. The result is the same on every run, on any number of cores. */
    public static SplatLevels rank(Scene scene, Effort effort, Progress progress) {
        SplatCloud cloud = Objects.requireNonNull(scene.splats(), "the scene has no splats");
        if (cloud.splats().count() < 2) {
            return SplatGuess.guess(cloud.splats());
        }
        try (Progress.Bar bar =
                progress.start("Ranking splats", steps(effort, cloud.splats().count()))) {
            return new SplatRanking(scene, cloud, effort, bar).run();
        }
    }

    /** Each stage of a view is a step, and so is each removal of splats and each level's reordering. */
    private static long steps(Effort effort, int count) {
        long drawn = effort.views(count) + (long) OPENING_ROUNDS * effort.viewsPerRound(count);
        long others = 1 + SplatLevels.DEEPEST;
        for (int level = 1; level <= SplatLevels.DEEPEST; level++) {
            int rounds = effort.rounds(count, level);
            drawn += (long) (rounds - 1 + SETTLING_ROUNDS) * effort.viewsPerRound(count);
            others += rounds;
        }
        return SplatRasteriser.STAGES * drawn + others;
    }

    private SplatLevels run() {
        for (View view : views) {
            targets.add(rasteriser.blend(survivors.indices(), survivors.colours(), view));
        }
        for (int i = 0; i < OPENING_ROUNDS * viewsPerRound; i++) {
            learnFromNextView(0);
        }
        List<int[]> keptIndices = new ArrayList<>();
        List<float[]> keptColours = new ArrayList<>();
        for (int level = 1; level <= SplatLevels.DEEPEST; level++) {
            pruneTo(level);
            keptIndices.add(survivors.indices());
            keptColours.add(Arrays.copyOf(survivors.colours(), 4 * survivors.indices().length));
        }
        removeAllBut(0);
        List<float[]> colours = new ArrayList<>();
        for (int level = 0; level < SplatLevels.DEEPEST; level++) {
            colours.add(inRankedOrder(keptIndices.get(level), keptColours.get(level)));
        }
        return new SplatLevels(order, List.copyOf(colours));
    }

    private void pruneTo(int level) {
        int before = survivors.indices().length;
        int rounds = effort.rounds(count, level);
        int after = SplatLevels.keptAt(level, count);
        for (int round = 1; round <= rounds; round++) {
            // The later rounds remove fewer splats, since those matter more.
            double remaining = Math.pow(1 - (double) round / rounds, 1.5);
            removeAllBut(after + (int) ((before - after) * remaining));
            for (int i = 0; i < viewsPerRound && round < rounds; i++) {
                learnFromNextView(RATE);
            }
        }
        int steps = SETTLING_ROUNDS * viewsPerRound;
        for (int step = 0; step < steps; step++) {
            learnFromNextView(RATE * (steps - step) / steps);
        }
    }

    private void learnFromNextView(float rate) {
        View view = views.get(nextView);
        rasteriser.differentiate(survivors.indices(), survivors.colours(), view, targets.get(nextView), derivatives);
        survivors.learn(view, rasteriser.footprints(), derivatives, rate);
        nextView = (nextView + 1) % views.size();
    }

    /** The splats that go take the last free places in the order. */
    private void removeAllBut(int kept) {
        int[] slots = RadixSort.descending(survivors.scores(priors));
        for (int place = kept; place < slots.length; place++) {
            order[place] = survivors.indices()[slots[place]];
        }
        survivors.keep(slots, kept);
        bar.step();
    }

    private float[] inRankedOrder(int[] indices, float[] colours) {
        float[] ordered = new float[colours.length];
        Ranges.inParallel(indices.length, (from, to) -> {
            for (int place = from; place < to; place++) {
                System.arraycopy(colours, 4 * Arrays.binarySearch(indices, order[place]), ordered, 4 * place, 4);
            }
        });
        bar.step();
        return ordered;
    }
}
