package wattframe.asset.pruning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import wattframe.scene.Scene;
import wattframe.scene.splat.SplatCloud;
import wattframe.scene.splat.SplatLevels;
import wattframe.task.Progress;

/**
 * Ranks splats from renders. Each level is pruned from the one before and has its opacity and base colour refitted to
 * the dense renders (PowerGS, section C.1). The splats go a few at a time, with refitting between, because two that
 * hide the same spot each seem needless until the other has gone.
 */
public final class SplatRanking {
    private static final float RATE = 2.5f;

    /** After a level's last splats have gone, it is refitted for this many rounds at a falling rate. */
    private static final int SETTLING_ROUNDS = 3;

    private final int count;
    private final List<View> views;
    private final int rounds;
    private final int viewsPerRound;
    private final SplatRasteriser rasteriser;
    private final Survivors survivors;
    private final float[] priors;
    private final float[] derivatives;
    private final int[] order;
    private final List<float[]> targets = new ArrayList<>();
    private int nextView;

    private SplatRanking(Scene scene, SplatCloud cloud, Effort effort) {
        count = cloud.splats().count();
        views = RankingViews.of(scene, cloud, effort.views(count), effort.side(count));
        rounds = effort.rounds(count);
        viewsPerRound = effort.viewsPerRound(count);
        rasteriser = new SplatRasteriser(cloud);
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
        SplatRanking ranking = new SplatRanking(scene, cloud, effort);
        try (Progress.Bar bar = progress.start("Ranking splats", ranking.steps())) {
            return ranking.run(bar);
        }
    }

    private long steps() {
        long steps = views.size() + 2L * viewsPerRound;
        for (int level = 1; level <= SplatLevels.DEEPEST; level++) {
            steps += (long) (roundsAt(level) - 1 + SETTLING_ROUNDS) * viewsPerRound;
        }
        return steps;
    }

    private int roundsAt(int level) {
        return level == 1 ? rounds : (rounds + 1) / 2;
    }

    private SplatLevels run(Progress.Bar bar) {
        for (View view : views) {
            targets.add(rasteriser.blend(survivors.indices(), survivors.colours(), view));
            bar.step();
        }
        for (int i = 0; i < 2 * viewsPerRound; i++) {
            learnFromNextView(0, bar);
        }
        List<int[]> keptIndices = new ArrayList<>();
        List<float[]> keptColours = new ArrayList<>();
        for (int level = 1; level <= SplatLevels.DEEPEST; level++) {
            pruneTo(level, bar);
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

    private void pruneTo(int level, Progress.Bar bar) {
        int before = survivors.indices().length;
        int after = SplatLevels.keptAt(level, count);
        for (int round = 1; round <= roundsAt(level); round++) {
            // The later rounds remove fewer splats, since those matter more.
            double remaining = Math.pow(1 - (double) round / roundsAt(level), 1.5);
            removeAllBut(after + (int) ((before - after) * remaining));
            for (int i = 0; i < viewsPerRound && round < roundsAt(level); i++) {
                learnFromNextView(RATE, bar);
            }
        }
        int steps = SETTLING_ROUNDS * viewsPerRound;
        for (int step = 0; step < steps; step++) {
            learnFromNextView(RATE * (steps - step) / steps, bar);
        }
    }

    private void learnFromNextView(float rate, Progress.Bar bar) {
        View view = views.get(nextView);
        rasteriser.differentiate(survivors.indices(), survivors.colours(), view, targets.get(nextView), derivatives);
        survivors.learn(view, rasteriser.footprints(), derivatives, rate);
        nextView = (nextView + 1) % views.size();
        bar.step();
    }

    /** The splats that go take the last free places in the order. */
    private void removeAllBut(int kept) {
        int[] slots = RadixSort.descending(survivors.scores(priors));
        for (int place = kept; place < slots.length; place++) {
            order[place] = survivors.indices()[slots[place]];
        }
        survivors.keep(slots, kept);
    }

    private float[] inRankedOrder(int[] indices, float[] colours) {
        float[] ordered = new float[colours.length];
        for (int place = 0; place < indices.length; place++) {
            System.arraycopy(colours, 4 * Arrays.binarySearch(indices, order[place]), ordered, 4 * place, 4);
        }
        return ordered;
    }
}
