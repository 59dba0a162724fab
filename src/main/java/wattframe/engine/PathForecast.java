package wattframe.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.governor.PowerModel;
import wattframe.render.FrameInput;
import wattframe.scene.CameraPath;

/** What each setting is predicted to cost, on average, along a path through the loaded scene. */
public final class PathForecast {
    private static final int VIEWS = 6;

    private final SettingSpace space;
    private final double[] netWatts;
    private final double[] busyShares;
    private final List<Approach> views;
    private final List<float[]> netWattsByView = new ArrayList<>();
    private double otherLoadWatts;

    public PathForecast(
            FrameSource frames, SettingSpace space, PowerModel model, List<Approach> views, double framesPerSecond) {
        this.space = space;
        this.views = views;
        netWatts = new double[space.size()];
        busyShares = new double[space.size()];
        float[] watts = new float[space.size()];
        float[] busy = new float[space.size()];
        for (Approach view : views) {
            model.predict(frames.preview(view, space.cheapest()), framesPerSecond, watts, busy);
            netWattsByView.add(watts.clone());
            // The levels hardly change a picture's brightness, so one setting serves for a display's load.
            otherLoadWatts += frames.otherLoadWatts() / views.size();
            for (int i = 0; i < watts.length; i++) {
                netWatts[i] += watts[i] / views.size();
                busyShares[i] += busy[i] / views.size();
            }
        }
    }

    /** Returns the middle of each of a few equal parts of a path's first seconds. */
    public static List<Approach> views(CameraPath path, double seconds) {
        return IntStream.range(0, VIEWS)
                .mapToObj(view -> Approach.along(path, seconds * (view + 0.5) / VIEWS))
                .toList();
    }

    /** Returns the watts above idle, with any load that no setting controls. */
    public double netWatts(Setting setting) {
        return netWatts[setting.index()] + otherLoadWatts;
    }

    /** Returns the part of {@link #netWatts} that no setting controls. */
    public double otherLoadWatts() {
        return otherLoadWatts;
    }

    /** Returns the view on which a setting costs most nearly its mean. */
    public FrameInput typicalView(Setting setting) {
        int index = setting.index();
        float[] nearest = Collections.min(
                netWattsByView, Comparator.comparingDouble(watts -> Math.abs(watts[index] - netWatts[index])));
        return views.get(netWattsByView.indexOf(nearest)).input();
    }

    /** Returns the best setting if it holds the frame rate, or else the costliest that does, or else the cheapest. */
    public Setting costliestOnTime() {
        if (busyShares[space.best().index()] <= 1) {
            return space.best();
        }
        return space.settings().stream()
                .filter(setting -> busyShares[setting.index()] <= 1)
                .max(Comparator.comparingDouble(this::netWatts))
                .orElse(space.cheapest());
    }
}
