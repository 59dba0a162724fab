package wattframe.asset.view;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import wattframe.scene.Bounds;
import wattframe.scene.Mesh;

/**
 * A bounding volume hierarchy over numbered items. A node is split only when a search first enters it, so a few
 * searches of a large mesh cost little more than one pass over it.
 */
final class LazyBvh {
    private static final int LEAF_ITEMS = 8;
    private static final int SPLIT_SAMPLES = 64;
    /** This bounds the recursion where items crowd ever closer to one point. */
    private static final int DEEPEST = 64;

    /** A search for the item of least cost, such as the nearest along a ray. */
    interface Search {
        /** Returns a cost that nothing in the box is below. */
        float lowerBound(Bounds box);

        /** Returns the lesser of the item's cost and {@code best}. */
        float improve(int item, float best);
    }

    /** Each item has six numbers: its least x, y and z, and then its greatest. */
    private final float[] boxes;

    private final int[] order;
    private final Node root;

    private LazyBvh(float[] boxes) {
        this.boxes = boxes;
        order = new int[boxes.length / 6];
        Arrays.setAll(order, item -> item);
        root = new Node(0, order.length, 0);
    }

    static LazyBvh ofBoxes(List<Bounds> items) {
        float[] boxes = new float[6 * items.size()];
        for (int item = 0; item < items.size(); item++) {
            for (int axis = 0; axis < 3; axis++) {
                boxes[6 * item + axis] = items.get(item).min().get(axis);
                boxes[6 * item + 3 + axis] = items.get(item).max().get(axis);
            }
        }
        return new LazyBvh(boxes);
    }

    static LazyBvh ofTriangles(Mesh mesh) {
        float[] positions = mesh.positions();
        int[] indices = mesh.indices();
        float[] boxes = new float[2 * indices.length];
        for (int first = 0; first < indices.length; first += 3) {
            for (int axis = 0; axis < 3; axis++) {
                float a = positions[3 * indices[first] + axis];
                float b = positions[3 * indices[first + 1] + axis];
                float c = positions[3 * indices[first + 2] + axis];
                boxes[2 * first + axis] = lesser(a, lesser(b, c));
                boxes[2 * first + 3 + axis] = greater(a, greater(b, c));
            }
        }
        return new LazyBvh(boxes);
    }

    /** Returns the least cost of any item, or {@code limit} if none is below it. */
    float least(Search search, float limit) {
        return search.lowerBound(root.box) < limit ? root.least(search, limit) : limit;
    }

    // Math.min and Math.max are several times slower until the optimising compiler runs, which it may never do.
    private static float lesser(float a, float b) {
        return a < b ? a : b;
    }

    private static float greater(float a, float b) {
        return a > b ? a : b;
    }

    private record Children(Node low, Node high) {}

    private final class Node {
        private final int from;
        private final int to;
        private final int depth;
        private final Bounds box;
        private @Nullable Children children;

        Node(int from, int to, int depth) {
            this.from = from;
            this.to = to;
            this.depth = depth;
            Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
            Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
            for (int i = from; i < to; i++) {
                int at = 6 * order[i];
                min.set(lesser(min.x, boxes[at]), lesser(min.y, boxes[at + 1]), lesser(min.z, boxes[at + 2]));
                max.set(greater(max.x, boxes[at + 3]), greater(max.y, boxes[at + 4]), greater(max.z, boxes[at + 5]));
            }
            box = new Bounds(min, max);
        }

        float least(Search search, float limit) {
            float best = limit;
            if (to - from <= LEAF_ITEMS || depth == DEEPEST) {
                for (int i = from; i < to; i++) {
                    best = search.improve(order[i], best);
                }
                return best;
            }
            if (children == null) {
                children = split();
            }
            float low = search.lowerBound(children.low().box);
            float high = search.lowerBound(children.high().box);
            Node first = low <= high ? children.low() : children.high();
            Node second = low <= high ? children.high() : children.low();
            if (Math.min(low, high) < best) {
                best = first.least(search, best);
            }
            return Math.max(low, high) < best ? second.least(search, best) : best;
        }

        /** Splits at the middle of a sample of the items' centres, along the axis on which they spread most. */
        private Children split() {
            Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
            Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
            Vector3f centre = new Vector3f();
            for (int i = from; i < to; i += 1 + (to - from) / SPLIT_SAMPLES) {
                centre.set(centre(i, 0), centre(i, 1), centre(i, 2));
                min.min(centre);
                max.max(centre);
            }
            int axis = max.sub(min, centre).maxComponent();
            float plane = (min.get(axis) + max.get(axis)) / 2;
            int middle = from;
            for (int i = from; i < to; i++) {
                if (centre(i, axis) < plane) {
                    int item = order[i];
                    order[i] = order[middle];
                    order[middle++] = item;
                }
            }
            if (middle == from || middle == to) {
                middle = (from + to) >>> 1;
            }
            return new Children(new Node(from, middle, depth + 1), new Node(middle, to, depth + 1));
        }

        private float centre(int position, int axis) {
            int at = 6 * order[position] + axis;
            return (boxes[at] + boxes[at + 3]) / 2;
        }
    }
}
