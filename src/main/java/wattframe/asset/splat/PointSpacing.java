package wattframe.asset.splat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Sizes points so that they close the gaps between them. Neighbours are looked for only within a leaf of a k-d tree,
 * which makes the points at a leaf's edge a little larger and needs no search.
 */
final class PointSpacing {
    private static final int LEAF = 48;
    private static final int NEIGHBOUR = 3;
    /** On a square grid, this lets about a twentieth of the background through between four points. */
    private static final float SHARE_OF_SPACING = 0.6f;

    // A stray point is far from all others, and must not become a large ball.
    private static final float MOST_LEAF_MEDIANS = 1.3f;
    private static final float MOST_MEDIANS = 10;
    /** A cloud whose points all coincide has no size to go by. */
    private static final float LONE_SPACING = 0.01f;

    private static final int SAMPLE = 10_000;

    /** These are moved along with {@link #order}, so that each node's points lie together in memory. */
    private final float[] positions;

    private final int[] order;
    private final float[] spacings;
    private final Random random = new Random(0);

    private PointSpacing(float[] given) {
        positions = given.clone();
        order = IntStream.range(0, given.length / 3).toArray();
        spacings = new float[order.length];
    }

    static float[] standardDeviations(float[] positions) {
        PointSpacing tree = new PointSpacing(positions);
        float[] sizes = tree.spacings;
        tree.split(0, sizes.length);
        double[] sample = IntStream.iterate(0, i -> i < sizes.length, i -> i + 1 + sizes.length / SAMPLE)
                .mapToDouble(i -> sizes[i])
                .filter(spacing -> spacing > 0)
                .sorted()
                .toArray();
        float median = sample.length == 0 ? LONE_SPACING : (float) sample[sample.length / 2];
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = SHARE_OF_SPACING * (sizes[i] > 0 ? Math.min(sizes[i], MOST_MEDIANS * median) : median);
        }
        return sizes;
    }

    private void split(int from, int to) {
        if (to - from <= LEAF) {
            measure(from, to);
            return;
        }
        int middle = (from + to) >>> 1;
        select(from, to - 1, middle, longestAxis(from, to));
        split(from, middle);
        split(middle, to);
    }

    private int longestAxis(int from, int to) {
        int longest = 0;
        float greatest = 0;
        int stride = 1 + (to - from) / (2 * LEAF);
        for (int axis = 0; axis < 3; axis++) {
            float min = Float.POSITIVE_INFINITY;
            float max = Float.NEGATIVE_INFINITY;
            for (int i = from; i < to; i += stride) {
                min = Math.min(min, positions[3 * i + axis]);
                max = Math.max(max, positions[3 * i + axis]);
            }
            if (max - min > greatest) {
                greatest = max - min;
                longest = axis;
            }
        }
        return longest;
    }

    /** This is Hoare's quickselect. Its pivots are random, since scans are often in order already. */
    private void select(int first, int last, int wanted, int axis) {
        int low = first;
        int high = last;
        while (low < high) {
            float pivot = positions[3 * (low + random.nextInt(high - low + 1)) + axis];
            int left = low;
            int right = high;
            while (left <= right) {
                while (positions[3 * left + axis] < pivot) {
                    left++;
                }
                while (positions[3 * right + axis] > pivot) {
                    right--;
                }
                if (left <= right) {
                    swap(left++, right--);
                }
            }
            low = right < wanted ? left : low;
            high = wanted < left ? right : high;
        }
    }

    private void swap(int one, int other) {
        int index = order[one];
        order[one] = order[other];
        order[other] = index;
        for (int axis = 0; axis < 3; axis++) {
            float value = positions[3 * one + axis];
            positions[3 * one + axis] = positions[3 * other + axis];
            positions[3 * other + axis] = value;
        }
    }

    private void measure(int from, int to) {
        float[] own = new float[to - from];
        float[] nearest = new float[NEIGHBOUR];
        for (int i = from; i < to; i++) {
            own[i - from] = distanceToNeighbour(i, from, to, nearest);
        }
        float[] sorted = own.clone();
        Arrays.sort(sorted);
        for (int i = from; i < to; i++) {
            spacings[order[i]] = Math.min(own[i - from], MOST_LEAF_MEDIANS * sorted[sorted.length / 2]);
        }
    }

    /** Points at the same place are not neighbours. With no neighbour at all, this returns zero. */
    private float distanceToNeighbour(int point, int from, int to, float[] nearest) {
        int found = 0;
        for (int other = from; other < to; other++) {
            float x = positions[3 * other] - positions[3 * point];
            float y = positions[3 * other + 1] - positions[3 * point + 1];
            float z = positions[3 * other + 2] - positions[3 * point + 2];
            float squared = x * x + y * y + z * z;
            if (squared > 0 && (found < NEIGHBOUR || squared < nearest[NEIGHBOUR - 1])) {
                found = Math.min(NEIGHBOUR, found + 1);
                int place = found - 1;
                for (; place > 0 && nearest[place - 1] > squared; place--) {
                    nearest[place] = nearest[place - 1];
                }
                nearest[place] = squared;
            }
        }
        return found == 0 ? 0 : (float) Math.sqrt(nearest[found - 1]);
    }
}
