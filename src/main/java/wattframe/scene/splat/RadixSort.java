package wattframe.scene.splat;

/** Sorts by floats in linear time. Ties keep their order, so the result is the same on every run. */
public final class RadixSort {
    private static final int DIGIT_BITS = 11;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    private RadixSort() {}

    /** Returns an index with its key, which must not be negative, as {@link #sort} takes them. */
    public static long pair(float key, int index) {
        return (long) Float.floatToRawIntBits(key) << Integer.SIZE | Integer.toUnsignedLong(index);
    }

    /** Sorts the first pairs by rising key into the second array, and leaves the first in disorder. */
    public static void sort(long[] pairs, int count, long[] sorted) {
        distribute(pairs, count, Integer.SIZE, sorted);
        distribute(sorted, count, Integer.SIZE + DIGIT_BITS, pairs);
        distribute(pairs, count, Integer.SIZE + 2 * DIGIT_BITS, sorted);
    }

    /** Returns the indices of the keys, the greatest first. A key that is negative or not a number counts as zero. */
    public static int[] descending(float[] keys) {
        long[] pairs = new long[keys.length];
        for (int i = 0; i < keys.length; i++) {
            pairs[keys.length - 1 - i] = pair(keys[i] > 0 ? keys[i] : 0, i);
        }
        long[] sorted = new long[keys.length];
        sort(pairs, keys.length, sorted);
        int[] order = new int[keys.length];
        for (int i = 0; i < keys.length; i++) {
            order[keys.length - 1 - i] = (int) sorted[i];
        }
        return order;
    }

    private static void distribute(long[] from, int count, int shift, long[] to) {
        int[] starts = new int[DIGIT_MASK + 2];
        for (int i = 0; i < count; i++) {
            starts[((int) (from[i] >>> shift) & DIGIT_MASK) + 1]++;
        }
        for (int digit = 1; digit < starts.length; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (int i = 0; i < count; i++) {
            to[starts[(int) (from[i] >>> shift) & DIGIT_MASK]++] = from[i];
        }
    }
}
