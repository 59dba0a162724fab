package wattframe.frame;

/**
 * A measured image error against the best setting. It belongs to the setting and the view that it was measured at,
 * which may no longer be the current ones.
 *
 * @param time when that view was drawn, in seconds on the governor's clock
 * @param blend the levels that it was drawn at, to which the setting is the nearest
 */
public record ErrorSample(Setting setting, double error, double time, Blend blend) {
    /** Makes a sample of a whole setting. */
    public ErrorSample(Setting setting, double error, double time) {
        this(setting, error, time, setting.asBlend());
    }

    /** Makes a sample of the first view, or of one whose time does not matter. */
    public ErrorSample(Setting setting, double error) {
        this(setting, error, 0);
    }
}
