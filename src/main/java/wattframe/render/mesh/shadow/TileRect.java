package wattframe.render.mesh.shadow;

/** A rectangle of a shadow map's tiles, which are numbered across the whole world. The right and top are excluded. */
final class TileRect {
    int left;
    int bottom;
    int right;
    int top;

    int columns() {
        return right - left;
    }

    int rows() {
        return top - bottom;
    }

    int area() {
        return columns() * rows();
    }
}
