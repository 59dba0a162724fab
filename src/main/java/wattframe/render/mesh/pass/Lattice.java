package wattframe.render.mesh.pass;

import java.util.List;
import wattframe.image.Size;

/**
 * The cells that the lighting passes run on, in a range of the picture's columns.
 *
 * <p>Between two levels of resolution, a sparse lattice covers the left of the picture and a dense one the rest. Sparse
 * cells are packed toward the left edge of a target, so the two never meet in the targets that they share.
 *
 * @param stride the distance between lit pixels
 * @param size in cells, as if it covered the whole picture
 * @param firstColumn in cells
 * @param endColumn the cell after the last
 */
record Lattice(int stride, Size size, int firstColumn, int endColumn) {
    private static final int SPARSE = 2;

    /** Returns those that cover a picture, the sparse one first. */
    static List<Lattice> covering(Size picture, double sparseShare) {
        Lattice sparse = whole(picture, SPARSE);
        int cells = (int) Math.round(sparseShare * sparse.endColumn);
        if (cells == 0) {
            return List.of(whole(picture, 1));
        }
        return cells == sparse.endColumn
                ? List.of(sparse)
                : List.of(
                        new Lattice(SPARSE, sparse.size, 0, cells),
                        new Lattice(1, picture, SPARSE * cells, picture.width()));
    }

    private static Lattice whole(Size picture, int stride) {
        Size size = picture.inBlocksOf(stride);
        return new Lattice(stride, size, 0, size.width());
    }

    /** Returns the same cells over the whole width. */
    Lattice widened() {
        return isPartial() ? new Lattice(stride, size, 0, size.width()) : this;
    }

    boolean isSparse() {
        return stride == SPARSE;
    }

    boolean isPartial() {
        return endColumn - firstColumn < size.width();
    }
}
