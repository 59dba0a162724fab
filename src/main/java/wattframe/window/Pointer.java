package wattframe.window;

/**
 * The mouse at one moment.
 *
 * @param x from 0 at the window's left edge to 1 at its right, whatever the screen's density
 * @param y from 0 at the top to 1 at the bottom
 */
public record Pointer(double x, double y, boolean left, boolean right) {
    public static final Pointer AWAY = new Pointer(-1, -1, false, false);

    /** Returns false until the pointer first moves over the window. */
    public boolean hasBeenSeen() {
        return x != AWAY.x || y != AWAY.y;
    }

    public boolean isHeld() {
        return left || right;
    }

    boolean hasButtonsOf(Pointer other) {
        return left == other.left && right == other.right;
    }
}
