package wattframe.render.splat;

import java.util.Arrays;
import org.joml.Vector3f;

/** Culls and prunes splats, and sorts the rest from far to near. One thread at a time may use it. */
final class DepthSorter {
    /** An entry has a splat's rank in its low bits, and above them the share kept there, in 255ths of the picture's. */
    static final int RANK_BITS = 24;

    private static final int DIGIT_BITS = 11;
    private static final int DIGITS = 3;

    private final RankedSplats ranked;
    private final int[] starts = new int[1 << DIGIT_BITS];
    private final int[] keys;
    private final int[] otherKeys;
    private final int[] unsorted;

    DepthSorter(RankedSplats ranked) {
        this.ranked = ranked;
        keys = new int[ranked.count];
        otherKeys = new int[ranked.count];
        unsorted = new int[ranked.count];
    }

    /** Fills the start of an array with entries, and returns how many. */
    int sort(Pruning pruning, int[] entries) {
        int count = select(pruning);
        // The keys are whole floats, so the order is exact however far the scene reaches.
        for (int digit = 0; digit < DIGITS; digit++) {
            boolean even = digit % 2 == 0;
            sortByDigit(
                    digit * DIGIT_BITS,
                    count,
                    even ? keys : otherKeys,
                    even ? unsorted : entries,
                    even ? otherKeys : keys,
                    even ? entries : unsorted);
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
                    // The bits of a float that is not negative rise with it, so their complement falls.
                    keys[count] = ~Float.floatToRawIntBits(Math.max(0, centre.z));
                    unsorted[count++] = rank | (Math.round(255 * share / pruning.share()) << RANK_BITS);
                }
            }
        }
        return count;
    }

    private void sortByDigit(int shift, int count, int[] fromKeys, int[] from, int[] toKeys, int[] to) {
        int mask = starts.length - 1;
        Arrays.fill(starts, 0);
        for (int i = 0; i < count; i++) {
            starts[(fromKeys[i] >>> shift) & mask]++;
        }
        int start = 0;
        for (int value = 0; value < starts.length; value++) {
            int equal = starts[value];
            starts[value] = start;
            start += equal;
        }
        for (int i = 0; i < count; i++) {
            int place = starts[(fromKeys[i] >>> shift) & mask]++;
            toKeys[place] = fromKeys[i];
            to[place] = from[i];
        }
    }
}
