package wattframe.asset.texture;

/** The width and height that a picture's header claims. */
record Extent(int width, int height) {
    long pixels() {
        return (long) width * height;
    }

    /** Returns this extent, halved until neither side is longer than the limit. */
    Extent within(int side) {
        return Math.max(width, height) <= side
                ? this
                : new Extent(Math.max(1, width / 2), Math.max(1, height / 2)).within(side);
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
