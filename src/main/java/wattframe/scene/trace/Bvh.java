package wattframe.scene.trace;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * A bounding volume hierarchy in flat arrays, split by the surface area heuristic over bins (Wald 2007). It is built
 * whole, which repays itself only over the millions of rays of a bake.
 */
final class Bvh {
    static final int MOST_DEPTH = 64;

    private static final int LEAF_TRIANGLES = 4;
    private static final int BINS = 12;
    private static final float[] EMPTY = {
        Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE
    };

    /** These are the triangles' numbers, leaf after leaf. */
    final int[] order;

    /** Each node has its low corner and then its high one. */
    float[] boxes = new float[6];

    /**
     * A leaf has its start in the order and its count. Any other node has its first child, beside the second, and 0.
     */
    int[] links = new int[2];

    private int nodes = 1;

    /** Each triangle has nine floats, which are its corners. */
    Bvh(float[] corners) {
        order = IntStream.range(0, corners.length / 9).toArray();
        float[] own = new float[6 * order.length];
        for (int i = 0; i < 3 * order.length; i++) {
            int first = 9 * (i / 3) + i % 3;
            own[6 * (i / 3) + i % 3] = Math.min(corners[first], Math.min(corners[first + 3], corners[first + 6]));
            own[6 * (i / 3) + i % 3 + 3] = Math.max(corners[first], Math.max(corners[first + 3], corners[first + 6]));
        }
        build(own, 0, 0, order.length, 1);
    }

    private void build(float[] own, int node, int start, int end, int depth) {
        System.arraycopy(EMPTY, 0, boxes, 6 * node, 6);
        for (int i = start; i < end; i++) {
            include(boxes, 6 * node, own, 6 * order[i]);
        }
        if (end - start <= LEAF_TRIANGLES || depth == MOST_DEPTH) {
            links[2 * node] = start;
            links[2 * node + 1] = end - start;
            return;
        }
        int middle = partition(own, start, end);
        int child = nodes;
        nodes += 2;
        if (2 * nodes > links.length) {
            links = Arrays.copyOf(links, 4 * nodes);
            boxes = Arrays.copyOf(boxes, 12 * nodes);
        }
        links[2 * node] = child;
        build(own, child, start, middle, depth + 1);
        build(own, child + 1, middle, end, depth + 1);
    }

    /** Orders a range on two sides of the best plane across its centres' longest axis, and returns where they meet. */
    private int partition(float[] own, int start, int end) {
        Vector3f least = new Vector3f(Float.MAX_VALUE);
        Vector3f most = new Vector3f(-Float.MAX_VALUE);
        Vector3f centre = new Vector3f();
        for (int i = start; i < end; i++) {
            least.min(centre.set(centreOf(own, i, 0), centreOf(own, i, 1), centreOf(own, i, 2)));
            most.max(centre);
        }
        int axis = most.sub(least).maxComponent();
        float low = least.get(axis);
        float scale = 0.999f * BINS / most.get(axis);
        if (!Float.isFinite(scale)) {
            return (start + end) >>> 1;
        }
        float[] bins = new float[6 * BINS];
        int[] counts = new int[BINS];
        for (int bin = 0; bin < BINS; bin++) {
            System.arraycopy(EMPTY, 0, bins, 6 * bin, 6);
        }
        for (int i = start; i < end; i++) {
            int bin = (int) ((centreOf(own, i, axis) - low) * scale);
            counts[bin]++;
            include(bins, 6 * bin, own, 6 * order[i]);
        }
        int lastOnLeft = cheapestSplit(bins, counts);
        int middle = start;
        for (int i = start; i < end; i++) {
            if ((int) ((centreOf(own, i, axis) - low) * scale) <= lastOnLeft) {
                int swapped = order[middle];
                order[middle++] = order[i];
                order[i] = swapped;
            }
        }
        return middle;
    }

    /** The first and the last bin are never empty. */
    private static int cheapestSplit(float[] bins, int[] counts) {
        double[] costs = new double[BINS - 1];
        float[] left = EMPTY.clone();
        float[] right = EMPTY.clone();
        for (int i = 0, onLeft = 0, onRight = 0; i < BINS - 1; i++) {
            include(left, 0, bins, 6 * i);
            onLeft += counts[i];
            costs[i] += onLeft * halfArea(left);
            include(right, 0, bins, 6 * (BINS - 1 - i));
            onRight += counts[BINS - 1 - i];
            costs[BINS - 2 - i] += onRight * halfArea(right);
        }
        int best = 0;
        for (int i = 1; i < costs.length; i++) {
            best = costs[i] < costs[best] ? i : best;
        }
        return best;
    }

    private float centreOf(float[] own, int place, int axis) {
        return own[6 * order[place] + axis] + own[6 * order[place] + 3 + axis];
    }

    private static double halfArea(float[] box) {
        double x = box[3] - box[0];
        double y = box[4] - box[1];
        double z = box[5] - box[2];
        return x * y + y * z + z * x;
    }

    private static void include(float[] boxes, int at, float[] others, int from) {
        for (int axis = 0; axis < 3; axis++) {
            boxes[at + axis] = Math.min(boxes[at + axis], others[from + axis]);
            boxes[at + 3 + axis] = Math.max(boxes[at + 3 + axis], others[from + 3 + axis]);
        }
    }
}
