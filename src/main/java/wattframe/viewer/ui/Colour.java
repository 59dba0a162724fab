package wattframe.viewer.ui;

/** A colour in display values, not premultiplied. */
public record Colour(float red, float green, float blue, float alpha) {}
