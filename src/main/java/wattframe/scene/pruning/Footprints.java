package wattframe.scene.pruning;

/** Splats as ellipses on the screen, a record of floats for each. Lengths are in samples, from the top left one. */
final class Footprints {
    static final int X = 0;
    static final int Y = 1;

    /** The exponent at an offset is {@code FALLOFF_X * (dx - SHEAR * dy)^2 + FALLOFF_Y * dy^2}. */
    static final int FALLOFF_X = 2;

    static final int FALLOFF_Y = 3;
    static final int SHEAR = 4;

    /** The exponent at which alpha becomes too faint to draw. */
    static final int CUT_OFF = 5;

    static final int OPACITY = 6;

    /** Red, green and blue, which have yet to be clamped at zero. */
    static final int COLOUR = 7;

    static final int HALF_WIDTH = 10;
    static final int HALF_HEIGHT = 11;
    static final int STRIDE = 12;

    final float[] values;

    /** A splat that is outside the view has a depth of zero, and its record is not filled. */
    final float[] depths;

    Footprints(int capacity) {
        values = new float[STRIDE * capacity];
        depths = new float[capacity];
    }

    boolean isInView(int slot) {
        return depths[slot] > 0;
    }

    /** Returns the area of the rectangle along the ellipse's axes, which is what the OpenGL renderer fills. */
    float quadArea(int slot) {
        int at = STRIDE * slot;
        return 4 * values[at + CUT_OFF] / (float) Math.sqrt(values[at + FALLOFF_X] * values[at + FALLOFF_Y]);
    }
}
