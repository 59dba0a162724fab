package wattframe.viewer.ui;

/** A colour in display values, not premultiplied. */
public record Colour(float red, float green, float blue, float alpha) {
    public Colour faded(double share) {
        return new Colour(red, green, blue, (float) (alpha * share));
    }
}
