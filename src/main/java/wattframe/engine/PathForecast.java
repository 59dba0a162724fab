package wattframe.engine;

import java.util.Comparator;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.governor.PowerModel;
import wattframe.render.Effects;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;

/** What each setting is predicted to cost, on average, along a path through the loaded scene. */
public final class PathForecast {
    private static final int VIEWS = 6;

    private final double[] netWatts = new double[Effects.SPACE.size()];
    private final double[] busyShares = new double[Effects.SPACE.size()];

    private double displayWatts;

    public PathForecast(
            MeteredRenderer rig, PowerModel model, CameraPath path, double seconds, double framesPerSecond) {
        float[] watts = new float[netWatts.length];
        float[] busy = new float[netWatts.length];
        for (int view = 0; view < VIEWS; view++) {
            Camera camera = path.at(seconds * (view + 0.5) / VIEWS);
            model.predict(survey(rig, camera), framesPerSecond, watts, busy);
            for (int i = 0; i < watts.length; i++) {
                netWatts[i] += watts[i] / VIEWS;
                busyShares[i] += busy[i] / VIEWS;
            }
        }
    }

    /** Above idle, with what a counted display draws above black. */
    public double netWatts(Setting setting) {
        return renderingWatts(setting) + displayWatts;
    }

    /** Above idle. */
    public double renderingWatts(Setting setting) {
        return netWatts[setting.index()];
    }

    // The levels hardly change a picture's brightness, so one serves for the display.
    private FrameStats survey(MeteredRenderer rig, Camera camera) {
        FrameStats stats =
                rig.renderer().renderAndWait(camera, Effects.SPACE.cheapest().asBlend());
        displayWatts += rig.measurePictureWatts() / VIEWS;
        return stats;
    }

    /** The best setting if it holds the frame rate; otherwise the dearest that does, or failing that the cheapest. */
    public Setting costliestOnTime() {
        SettingSpace space = Effects.SPACE;
        if (busyShares[space.best().index()] <= 1) {
            return space.best();
        }
        return space.settings().stream()
                .filter(setting -> busyShares[setting.index()] <= 1)
                .max(Comparator.comparingDouble(this::netWatts))
                .orElse(space.cheapest());
    }
}
