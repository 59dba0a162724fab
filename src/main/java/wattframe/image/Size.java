package wattframe.image;

/** A picture's size in pixels. */
public record Size(int width, int height) {
    public Size {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("a size needs at least one pixel each way: " + width + "x" + height);
        }
    }

    public int pixels() {
        return width * height;
    }

    public float aspect() {
        return (float) width / height;
    }

    /** Returns how many square blocks cover it each way. */
    public Size inBlocksOf(int edge) {
        return new Size((width + edge - 1) / edge, (height + edge - 1) / edge);
    }

    public Size scaled(double factor) {
        return new Size((int) Math.max(1, Math.round(width * factor)), (int) Math.max(1, Math.round(height * factor)));
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
