package wattframe.render.mesh.cull;

import java.util.Arrays;
import java.util.List;
import wattframe.gl.IndexRanges;
import wattframe.render.mesh.gpu.Drawable;

/** Clusters in the order in which a pass draws them. It is refilled each frame without allocating. */
public final class DrawList {
    static final int RANK_BITS = 19;
    private static final int DIGIT_BITS = (RANK_BITS + 1) / 2;
    private static final int INDEX_BITS = 22;
    private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;

    private final int[] starts = new int[1 << DIGIT_BITS];
    private final IndexRanges ranges = new IndexRanges();
    private List<Drawable> all = List.of();
    private long[] keys = new long[1024];
    private long[] spare = new long[0];
    private boolean onlySunlit;
    private int size;
    private int verticesDrawn;

    void reset(List<Drawable> drawables, boolean onlySunlit) {
        this.onlySunlit = onlySunlit;
        all = drawables;
        size = 0;
    }

    /** Lower ranks are drawn first. One drawable's clusters are added together. */
    void add(int rank, int drawable, int cluster) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
        }
        keys[size++] = ((((long) rank << INDEX_BITS) | drawable) << INDEX_BITS) | cluster;
    }

    /** Sorts by radix, in linear time. Entries of one rank stay in the order in which they were added. */
    void sort() {
        if (spare.length < keys.length) {
            spare = new long[keys.length];
        }
        scatter(keys, spare, 2 * INDEX_BITS);
        scatter(spare, keys, 2 * INDEX_BITS + DIGIT_BITS);
    }

    private void scatter(long[] from, long[] to, int shift) {
        int mask = starts.length - 1;
        Arrays.fill(starts, 0);
        for (int i = 0; i < size; i++) {
            starts[(int) (from[i] >> shift) & mask]++;
        }
        for (int digit = 0, before = 0; digit < starts.length; digit++) {
            int count = starts[digit];
            starts[digit] = before;
            before += count;
        }
        for (int i = 0; i < size; i++) {
            to[starts[(int) (from[i] >> shift) & mask]++] = from[i];
        }
    }

    public int size() {
        return size;
    }

    public Drawable get(int position) {
        return all.get(drawableAt(position));
    }

    /** Draws as many entries as one call can, short of {@code end}, and returns the position after them. */
    public int draw(int position, int end) {
        Drawable drawable = get(position);
        if (!drawable.isClustered()) {
            int indices = drawable.mesh().end(0, onlySunlit);
            drawable.geometry().draw(indices);
            verticesDrawn = indices * drawable.instanceTransforms().size();
            return position + 1;
        }
        ranges.clear();
        verticesDrawn = 0;
        int next = position;
        while (next < end && drawableAt(next) == drawableAt(position) && !ranges.isFull()) {
            int cluster = (int) (keys[next++] & INDEX_MASK);
            int first = drawable.clusters().get(cluster).start();
            int last = drawable.mesh().end(cluster, onlySunlit);
            ranges.add(first, last);
            verticesDrawn += last - first;
        }
        drawable.geometry().draw(ranges);
        return next;
    }

    /** Returns the vertices of the last {@link #draw}. */
    public int verticesDrawn() {
        return verticesDrawn;
    }

    int drawableAt(int position) {
        return (int) ((keys[position] >> INDEX_BITS) & INDEX_MASK);
    }
}
