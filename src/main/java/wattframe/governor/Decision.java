package wattframe.governor;

import wattframe.frame.Blend;
import wattframe.frame.Setting;

/**
 * What to move to, and why.
 *
 * @param setting the blend with a held effect rounded to its cheaper level
 * @param drawnWatts the power predicted for what is being drawn now, which during a transition is not yet the choice;
 *     NaN if the governor has failed
 * @param drawnError the error predicted for the same
 * @param blend the levels to stay at
 * @param frameShare the share of the ticks at which to draw a frame: 1, unless the goal lets the frame rate fall
 */
public record Decision(
        Setting setting, Reason reason, double drawnWatts, double drawnError, Blend blend, double frameShare) {
    /** Decides on a whole setting, at the full frame rate. */
    public Decision(Setting setting, Reason reason, double drawnWatts, double drawnError) {
        this(setting, reason, drawnWatts, drawnError, setting.asBlend(), 1);
    }
}
