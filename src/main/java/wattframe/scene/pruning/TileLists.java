package wattframe.scene.pruning;

import java.util.Arrays;
import wattframe.image.Size;
import wattframe.scene.splat.RadixSort;

/** For each square tile of a view, the footprints that touch it, the nearest first. Its arrays serve many views. */
final class TileLists {
    /** A row of a tile is the bits of an int. */
    static final int EDGE = Integer.SIZE;

    private static final int BYTE = 0xFF;

    /** The tiles' bounds are packed in bytes. */
    private static final int LONGEST_SIDE = EDGE * (BYTE + 1);

    private final long[] pairs;
    private final long[] sorted;
    private final int[] tileBounds;
    private int[] starts = {0};
    private int[] slots = {};
    private int columns;

    TileLists(int capacity) {
        pairs = new long[capacity];
        sorted = new long[capacity];
        tileBounds = new int[capacity];
    }

    void fill(Footprints footprints, int count, Size size) {
        if (Math.max(size.width(), size.height()) > LONGEST_SIDE) {
            throw new IllegalArgumentException("a side is longer than " + LONGEST_SIDE + " pixels: " + size);
        }
        Size grid = size.inBlocksOf(EDGE);
        columns = grid.width();
        starts = new int[grid.pixels() + 1];
        int listed = 0;
        for (int slot = 0; slot < count; slot++) {
            if (footprints.isInView(slot) && countInTiles(footprints.values, slot, size)) {
                pairs[listed++] = RadixSort.pair(footprints.depths[slot], slot);
            }
        }
        Arrays.parallelPrefix(starts, Math::addExact);
        if (slots.length < entries()) {
            slots = new int[entries() + entries() / 8];
        }
        RadixSort.sort(pairs, listed, sorted);
        int[] next = starts.clone();
        for (int i = 0; i < listed; i++) {
            int slot = (int) sorted[i];
            int bounds = tileBounds[slot];
            for (int row = bounds >>> 24; row <= (bounds >> 16 & BYTE); row++) {
                for (int column = bounds >> 8 & BYTE; column <= (bounds & BYTE); column++) {
                    slots[next[row * columns + column]++] = slot;
                }
            }
        }
    }

    /** Returns false if the footprint falls between the samples. */
    private boolean countInTiles(float[] values, int slot, Size size) {
        int at = Footprints.STRIDE * slot;
        int left = firstSample(values[at + Footprints.X] - values[at + Footprints.HALF_WIDTH], 0);
        int right = lastSample(values[at + Footprints.X] + values[at + Footprints.HALF_WIDTH], size.width() - 1);
        int top = firstSample(values[at + Footprints.Y] - values[at + Footprints.HALF_HEIGHT], 0);
        int bottom = lastSample(values[at + Footprints.Y] + values[at + Footprints.HALF_HEIGHT], size.height() - 1);
        if (left > right || top > bottom) {
            return false;
        }
        tileBounds[slot] = (top / EDGE) << 24 | (bottom / EDGE) << 16 | (left / EDGE) << 8 | (right / EDGE);
        for (int row = top / EDGE; row <= bottom / EDGE; row++) {
            for (int column = left / EDGE; column <= right / EDGE; column++) {
                starts[row * columns + column + 1]++;
            }
        }
        return true;
    }

    static int firstSample(float from, int least) {
        return Math.max(least, (int) Math.ceil(from));
    }

    static int lastSample(float to, int most) {
        return Math.min(most, (int) Math.floor(to));
    }

    int tiles() {
        return starts.length - 1;
    }

    int left(int tile) {
        return EDGE * (tile % columns);
    }

    int top(int tile) {
        return EDGE * (tile / columns);
    }

    /** Returns the length of all the lists together. */
    int entries() {
        return starts[tiles()];
    }

    /** A tile's entries end where the next one's start. */
    int firstEntry(int tile) {
        return starts[tile];
    }

    int slot(int entry) {
        return slots[entry];
    }
}
