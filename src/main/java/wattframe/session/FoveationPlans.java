package wattframe.session;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wattframe.display.FoveationPlanner;
import wattframe.display.PanelModel;
import wattframe.display.QualityFloor;
import wattframe.display.Strategy;
import wattframe.engine.Approach;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.PathForecast;
import wattframe.frame.SettingSpace;
import wattframe.governor.PowerModel;
import wattframe.meter.MobileMeter;
import wattframe.render.FrameInput;
import wattframe.render.foveation.Foveation;
import wattframe.render.foveation.Foveator;
import wattframe.task.Progress;

/** Makes the plans of foveation that a session's options ask for. */
record FoveationPlans(MeteredRenderer renderer, Foveator foveator, PowerModel work, DisplayOptions display) {
    /** Takes any plan out of force. The planner's prices are the meter's own formula, if it has one. */
    FoveationPlanner planner(Scenario scenario, QualityFloor floor, PanelModel panel, Progress progress) {
        SettingSpace space = renderer.space();
        foveator.apply(Foveation.none(space));
        PowerModel model = renderer.meter() instanceof MobileMeter mobile
                ? (view, rate, watts, busy) -> space.settings()
                        .forEach(setting ->
                                watts[setting.index()] = (float) (rate * mobile.joules(view, setting.asBlend())))
                : work;
        List<FrameInput> views =
                FoveationPlanner.Aim.views(scenario.path(), scenario.seconds(), FoveationPlanner.Aim.MIDDLE);
        // The planner counts the work of pruning on its own views, so that must be priced on the same.
        List<Approach> priced = renderer.backend().pruningEffect().isEmpty()
                ? PathForecast.views(scenario.path(), scenario.seconds())
                : views.stream().map(Approach::still).toList();
        PathForecast prices = new PathForecast(renderer, space, model, priced, scenario.framesPerSecond());
        return new FoveationPlanner(
                foveator, new FoveationPlanner.Aim(views, display.gaze(), floor, panel), prices::netWatts, progress);
    }

    /** Returns null if no foveation was asked for. */
    @Nullable
    PlanTask start(Scenario scenario, Progress progress) {
        Strategy strategy = display.strategy();
        PanelModel panel = Objects.requireNonNullElse(display.panel(), PanelModel.NONE);
        return strategy == null ? null : new PlanTask(planner(scenario, display.floor(), panel, progress), strategy);
    }

    /** Waits for a plan, and puts it into force. */
    void apply(PlanTask task, Progress progress) {
        Foveation plan = task.await();
        foveator.apply(plan);
        renderer.viewport().warmUp();
        progress.note("Foveation (" + task.strategy.label() + "): " + plan + ".");
    }
}
