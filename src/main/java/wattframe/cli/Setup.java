package wattframe.cli;

import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wattframe.bench.PolicyFactory;
import wattframe.bench.Scenario;
import wattframe.calibrate.Models;
import wattframe.calibrate.Profile;
import wattframe.display.FoveatedPower;
import wattframe.display.PanelModel;
import wattframe.engine.Budget;
import wattframe.engine.MeterChoice;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.PathForecast;
import wattframe.engine.SteadyStateReading;
import wattframe.frame.Setting;
import wattframe.governor.Goal;
import wattframe.governor.PowerModel;
import wattframe.governor.QualityModel;
import wattframe.io.Decimal;
import wattframe.render.Effects;
import wattframe.task.UnavailableException;

/** What {@code run} and {@code bench} make ready on a rig: the models, idle power, the scene, and what it will draw. */
final class Setup implements AutoCloseable {
    final double idleWatts;
    final PolicyFactory contenders;
    private final MeteredRenderer rig;

    private final Console console;
    private final Models models;
    private final PathForecast forecast;

    /**
     * Takes over the rig.
     *
     * @param presenter shows the renderer's output as each frame of the run will, so that idle power includes that
     * @param probes whether a calibrated processor's present speed is worth a second's wait; feedback soon finds it too
     */
    Setup(
            MeteredRenderer rig,
            @Nullable Profile profile,
            Scenario scenario,
            Runnable presenter,
            Console console,
            boolean probes,
            DisplayArguments display) {
        this.rig = rig;
        this.console = console;
        double framesPerSecond = scenario.framesPerSecond();

        double meterIdleWatts =
                SteadyStateReading.idle(rig, framesPerSecond, presenter).watts();
        models = profile != null && !probes
                ? new Models(Installation.models(), profile)
                : Models.forDevice(Installation.models(), profile, rig, framesPerSecond, meterIdleWatts);
        rig.load(scenario.loaded().scene());
        display.foveate(rig, scenario, models::work, console);
        PanelModel panel = display.panel();
        if (panel != null) {
            rig.showOn(panel);
            console.note("Watts from here on include the " + panel.name() + " display's, which are " + PanelModel.KIND
                    + ".");
        }
        idleWatts = meterIdleWatts + (panel == null || MeterChoice.coversDisplay(rig.meter()) ? 0 : panel.baseWatts());
        UnaryOperator<PowerModel> asDrawn = whole -> FoveatedPower.of(whole, rig.renderer());
        contenders = new PolicyFactory(models, framesPerSecond, idleWatts, null, asDrawn);
        forecast = new PathForecast(
                rig, asDrawn.apply(models.work()), scenario.path(), scenario.seconds(), framesPerSecond);
        console.note(Decimal.format(
                "Idle is %.2f W, and the settings should span %.2f to %s.",
                idleWatts, predictedWatts(Effects.SPACE.cheapest()), watts(predictedWatts(Effects.SPACE.best()))));
    }

    /** Of pictures that are not foveated. */
    PowerModel wholePictures() {
        return models.work();
    }

    QualityModel quality() {
        return models.hint();
    }

    /** What a budget of 100% stands for. A setting that misses the deadline saturates a sensor, and cannot serve. */
    Setting fullScale() {
        return rig.meter().readsEachFrame() ? Effects.SPACE.best() : forecast.costliestOnTime();
    }

    double predictedWatts(Setting setting) {
        return idleWatts + forecast.netWatts(setting);
    }

    /** Turns a budget into watts, says so, and says if it lies outside what the allowed settings span. */
    Goal resolve(Budget budget, GoalArguments limits, DoubleSupplier fullScaleNetWatts) {
        double watts = budget.watts(idleWatts, () -> Math.max(0, fullScaleNetWatts.getAsDouble()));
        if (!(watts > 0)) {
            throw new UnavailableException("the " + rig.meter().name() + " meter gave no reading to take a share of");
        }
        Goal goal = limits.constrained(Goal.budget(Effects.SPACE, watts));
        console.note(describe(budget, goal, rig.wattKinds(), this::predictedWatts));
        return goal;
    }

    static String describe(Budget budget, Goal goal, String kinds, ToDoubleFunction<Setting> watts) {
        // A share of what the best was measured to draw is below it, whatever the model predicts.
        boolean partOfBest = budget.form() == Budget.Form.SHARE
                && budget.amount() < 1
                && goal.best().isBest();
        String remark = "";
        if (goal.budgetWatts() < watts.applyAsDouble(goal.worst())) {
            remark = ", which is below what even the cheapest setting draws, so expect the cheapest";
        } else if (!partOfBest && goal.budgetWatts() > watts.applyAsDouble(goal.best())) {
            remark = ", which is above what the best setting draws, so expect the best";
        }
        return Decimal.format("The budget %s is %.2f W %s%s.", budget.asTyped(), goal.budgetWatts(), kinds, remark);
    }

    private String watts(double watts) {
        return Decimal.format("%.2f W %s", watts, rig.wattKinds());
    }

    @Override
    public void close() {
        models.close();
    }
}
