package wattframe.bench;

import java.util.function.Supplier;
import wattframe.display.FoveationPlanner;
import wattframe.display.PanelModel;
import wattframe.display.QualityFloor;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.PathForecast;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.governor.PowerModel;
import wattframe.meter.Extras;
import wattframe.meter.mobile.MobileMeter;
import wattframe.render.Effects;
import wattframe.task.Progress;

/** Gives a planner the prices of a rig's own meter. */
public final class Plans {
    private Plans() {}

    /** The course's scene must be loaded, and not foveated. The model is used unless the meter has a formula. */
    public static FoveationPlanner planner(
            MeteredRenderer rig,
            Scenario scenario,
            QualityFloor floor,
            PanelModel panel,
            Supplier<PowerModel> model,
            Progress progress) {
        PowerModel prices = rig.meter().name().equals(MobileMeter.NAME) ? Plans::mobile : model.get();
        PathForecast forecast =
                new PathForecast(rig, prices, scenario.path(), scenario.seconds(), scenario.framesPerSecond());
        return new FoveationPlanner(
                rig.gl(),
                rig.renderer(),
                new FoveationPlanner.Aim(
                        FoveationPlanner.Aim.views(scenario.path(), scenario.seconds(), FoveationPlanner.Aim.MIDDLE),
                        floor,
                        panel),
                forecast::renderingWatts,
                progress);
    }

    private static void mobile(FrameStats view, double framesPerSecond, float[] netWatts, float[] busyShares) {
        for (Setting setting : Effects.SPACE.settings()) {
            netWatts[setting.index()] =
                    (float) (framesPerSecond * MobileMeter.joules(view, setting.asBlend(), Extras.NONE));
        }
    }
}
