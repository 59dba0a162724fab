package wattframe.session;

import wattframe.engine.FrameListener;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.PathForecast;
import wattframe.engine.Presenter;
import wattframe.engine.SteadyStateReading;
import wattframe.frame.Setting;
import wattframe.governor.PowerModel;
import wattframe.io.Decimal;
import wattframe.task.Progress;

/** What idle and the settings draw on one device and scene, which is what budgets are counted from. */
final class PowerScale {
    private static final double READING_SECONDS = 0.4;

    private final MeteredRenderer renderer;
    private final SteadyStateReading idle;
    private final PowerModel model;
    private final PathForecast forecast;

    /**
     * Forecasts the loaded scene.
     *
     * @param idle the meter's own, with no display
     */
    PowerScale(MeteredRenderer renderer, SteadyStateReading idle, PowerModel model, PathForecast forecast) {
        this.renderer = renderer;
        this.idle = idle;
        this.model = model;
        this.forecast = forecast;
    }

    /** A setting that misses the deadline saturates a sensor, and cannot serve. */
    Setting fullScale() {
        return renderer.meter().readsEachFrame() ? renderer.space().best() : forecast.costliestOnTime();
    }

    /** Returns the mean above idle along the path. The model knows nothing of a GPU that has no more to give. */
    double predictedNetWatts(Setting setting) {
        return Math.min(
                forecast.netWatts(setting), renderer.meter().mostWatts() - idle.watts() + forecast.otherLoadWatts());
    }

    /** Reads the meter on one typical view, and leaves to the model only how the rest of the path differs from it. */
    double measuredNetWatts(Setting setting, double framesPerSecond, Presenter presenter, FrameListener listener) {
        SteadyStateReading reading = SteadyStateReading.on(
                renderer,
                forecast.typicalView(setting),
                setting,
                framesPerSecond,
                READING_SECONDS,
                presenter,
                listener);
        float[] watts = new float[renderer.space().size()];
        model.predict(reading.stats(), reading.framesPerSecond(), watts, new float[watts.length]);
        double meanOverView = (forecast.netWatts(setting) - forecast.otherLoadWatts()) / watts[setting.index()];
        return Math.max(0, reading.watts() - idle.watts()) * meanOverView + forecast.otherLoadWatts();
    }

    /** Returns measured net watts over the model's, both without the load that no setting controls. */
    double overModel(Setting setting, double netWatts) {
        return (netWatts - forecast.otherLoadWatts()) / (forecast.netWatts(setting) - forecast.otherLoadWatts());
    }

    /** Tells the user what may keep a budget from meaning what it should. */
    void warn(Progress progress) {
        String kind = renderer.meter().kind().label();
        if (idle.clocksHeld()) {
            progress.note("warning: the card kept its clocks up for an empty scene, so idle may be too high."
                    + " Close other programs that use it, and see that the driver is not set to prefer performance.");
        }
        double spanWatts = forecast.netWatts(renderer.space().best())
                - forecast.netWatts(renderer.space().cheapest());
        if (spanWatts < idle.resolvedWatts()) {
            progress.note(Decimal.format(
                    "warning: the settings span %.2f W, which is within the meter's noise of %.2f W %s, so a"
                            + " budget can hardly tell them apart. A larger --size, a higher --fps or a heavier scene"
                            + " would widen the span.",
                    spanWatts, idle.resolvedWatts(), kind));
        }
    }
}
