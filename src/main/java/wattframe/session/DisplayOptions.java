package wattframe.session;

import org.jspecify.annotations.Nullable;
import wattframe.display.PanelModel;
import wattframe.display.QualityFloor;
import wattframe.display.Strategy;
import wattframe.render.foveation.Gaze;

/**
 * The display whose power is counted, and how to foveate.
 *
 * @param panel null if none is counted
 * @param strategy null for no foveation
 * @param gaze where plans are made for
 */
public record DisplayOptions(
        @Nullable PanelModel panel, @Nullable Strategy strategy, Gaze gaze, QualityFloor floor) {
    public static final DisplayOptions NONE = new DisplayOptions(null, null, Gaze.CENTRE, QualityFloor.USUAL);
}
