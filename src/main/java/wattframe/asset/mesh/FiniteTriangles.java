package wattframe.asset.mesh;

import java.util.Arrays;
import java.util.BitSet;

/** Drops the triangles that have a corner at NaN or infinity, which scanners and failed Boolean operations write. */
public final class FiniteTriangles {
    private FiniteTriangles() {}

    /**
     * Returns the indices of the other triangles. The vertices at fault are moved onto a sound one, so that they do
     * not spoil the mesh's bounds.
     */
    public static int[] keep(float[] positions, int[] indices) {
        BitSet broken = new BitSet();
        for (int i = 0; i < positions.length; i++) {
            if (!Float.isFinite(positions[i])) {
                broken.set(i / 3);
            }
        }
        if (broken.isEmpty()) {
            return indices;
        }
        int[] kept = new int[indices.length];
        int count = 0;
        for (int first = 0; first < indices.length; first += 3) {
            if (!broken.get(indices[first]) && !broken.get(indices[first + 1]) && !broken.get(indices[first + 2])) {
                System.arraycopy(indices, first, kept, count, 3);
                count += 3;
            }
        }
        broken.stream().forEach(vertex -> System.arraycopy(positions, 3 * kept[0], positions, 3 * vertex, 3));
        return Arrays.copyOf(kept, count);
    }
}
