package wattframe.render;

/**
 * Moves a picture in its own plane, as an off-axis projection does. Both are in normalised device coordinates, in which
 * the picture is 2 wide and 2 high.
 */
public record LensShift(float right, float up) {
    public static final LensShift NONE = new LensShift(0, 0);
}
