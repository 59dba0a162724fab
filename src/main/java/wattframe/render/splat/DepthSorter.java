package wattframe.render.splat;

import org.joml.Vector3f;
import wattframe.scene.splat.RadixSort;

/** Culls and prunes splats, and sorts the rest from far to near. One thread at a time may use it. */
final class DepthSorter {
    /** An entry has a splat's rank in its low bits, and above them the share kept there, in 255ths of the picture's. */
    static final int RANK_BITS = 24;

    private final RankedSplats ranked;
    private final long[] unsorted;
    private final long[] nearestFirst;

    DepthSorter(RankedSplats ranked) {
        this.ranked = ranked;
        unsorted = new long[ranked.count];
        nearestFirst = new long[ranked.count];
    }

    /** Fills the start of an array with entries, and returns how many. */
    int sort(Pruning pruning, int[] entries) {
        int count = select(pruning);
        // The keys are whole floats, so the order is exact however far the scene reaches.
        RadixSort.sort(unsorted, count, nearestFirst);
        for (int i = 0; i < count; i++) {
            entries[i] = (int) nearestFirst[count - 1 - i];
        }
        return count;
    }

    private int select(Pruning pruning) {
        SplatCamera camera = pruning.camera();
        GuardBand band = new GuardBand(camera);
        float[] spheres = ranked.spheres;
        Vector3f centre = new Vector3f();
        int kept = Pruning.keptOf(ranked.count, pruning.share());
        int count = 0;
        for (int rank = 0; rank < kept; rank++) {
            camera.toView(spheres[4 * rank], spheres[4 * rank + 1], spheres[4 * rank + 2], centre);
            if (band.mayShow(centre, spheres[4 * rank + 3])) {
                float share = pruning.shareAt(centre);
                if (share == pruning.share() || rank < Pruning.keptOf(ranked.count, share)) {
                    int entry = rank | (Math.round(255 * share / pruning.share()) << RANK_BITS);
                    unsorted[count++] = RadixSort.pair(Math.max(0, centre.z), entry);
                }
            }
        }
        return count;
    }
}
