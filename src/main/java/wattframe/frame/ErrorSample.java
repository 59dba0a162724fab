package wattframe.frame;

/**
 * A measured image error against the best setting. It belongs to the setting and the view that it was measured at,
 * which may no longer be the current ones.
 *
 * @param time when that view was drawn, in seconds on the governor's clock
 */
public record ErrorSample(Setting setting, double error, double time) {
    /** Makes a sample of the first view, or of one whose time does not matter. */
    public ErrorSample(Setting setting, double error) {
        this(setting, error, 0);
    }
}
