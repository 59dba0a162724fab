package wattframe.bench;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.asset.Warning;
import wattframe.display.PanelModel;
import wattframe.engine.MeteredRenderer;
import wattframe.frame.WattKind;
import wattframe.image.Size;
import wattframe.render.Foveation;

/**
 * What all the runs in a folder share: what was flown, and on what.
 *
 * @param panel null unless a display is counted
 * @param replayed whether frames were looked up in a survey instead of drawn
 */
public record RunConditions(
        String scene,
        Size size,
        double framesPerSecond,
        double seconds,
        long seed,
        String renderer,
        String driver,
        String meter,
        WattKind kind,
        @Nullable PanelModel panel,
        Foveation foveation,
        boolean managesClocks,
        double idleWatts,
        boolean replayed,
        List<Warning> warnings) {
    public static RunConditions live(MeteredRenderer rig, Scenario scenario, double idleWatts) {
        return new RunConditions(
                scenario.loaded().scene().name(),
                rig.renderer().size(),
                scenario.framesPerSecond(),
                scenario.seconds(),
                scenario.seed(),
                rig.gl().renderer(),
                rig.gl().version(),
                rig.meter().name(),
                rig.meter().kind(),
                rig.panel(),
                rig.renderer().foveation(),
                rig.meter().managesClocks(),
                idleWatts,
                false,
                scenario.loaded().warnings());
    }
}
