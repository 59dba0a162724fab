package wattframe.render.mesh.cull;

import java.util.Arrays;
import java.util.List;
import wattframe.gl.IndexRanges;
import wattframe.render.mesh.gpu.Clusters;
import wattframe.render.mesh.gpu.Drawable;

/** Clusters in the order in which a pass draws them. It is refilled each frame without allocating. */
public final class DrawList {
    public static final int RANK_BITS = 19;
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

    public void reset(List<Drawable> drawables, boolean onlySunlit) {
        this.onlySunlit = onlySunlit;
        all = drawables;
        size = 0;
    }

    /** Lower ranks are drawn first. One drawable's clusters are added together. */
    public void add(int rank, int drawable, int cluster) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
        }
        keys[size++] = ((((long) rank << INDEX_BITS) | drawable) << INDEX_BITS) | cluster;
    }

    /** Sorts by radix, in linear time. Entries of one rank stay in the order in which they were added. */
    public void sort() {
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
        if (drawable.isInstanced()) {
            drawable.geometry().draw(startAt(position), endAt(position));
            verticesDrawn = verticesAt(position);
            return position + 1;
        }
        ranges.clear();
        verticesDrawn = 0;
        int next = position;
        while (next < end && drawableAt(next) == drawableAt(position) && !ranges.isFull()) {
            ranges.add(startAt(next), endAt(next));
            verticesDrawn += verticesAt(next++);
        }
        drawable.geometry().draw(ranges);
        return next;
    }

    /** Returns the vertices of the last {@link #draw}. */
    public int verticesDrawn() {
        return verticesDrawn;
    }

    public int verticesAt(int position) {
        return (endAt(position) - startAt(position))
                * get(position).instanceTransforms().size();
    }

    public Clusters.Cluster clusterAt(int position) {
        return get(position).clusters().get((int) (keys[position] & INDEX_MASK));
    }

    private int startAt(int position) {
        return clusterAt(position).start();
    }

    private int endAt(int position) {
        return get(position).mesh().end((int) (keys[position] & INDEX_MASK), onlySunlit);
    }

    public int drawableAt(int position) {
        return (int) ((keys[position] >> INDEX_BITS) & INDEX_MASK);
    }
}
