package wattframe.viewer;

import static org.joml.Math.clamp;

import java.util.OptionalDouble;
import wattframe.governor.Prospects;
import wattframe.viewer.ui.Rect;
import wattframe.viewer.ui.Widgets;

/** The budget, over a range wider than the settings span. */
final class BudgetSlider {
    private static final int KEY_STEPS = 20;
    private static final double SMALLEST_WATTS = 0.01;

    private final InteractiveRun run;

    private double low = Double.POSITIVE_INFINITY;
    private double high = Double.NEGATIVE_INFINITY;
    private boolean held;

    BudgetSlider(InteractiveRun run) {
        this.run = run;
    }

    /** The bar under the knob shows the metered watts. */
    void draw(Widgets widgets, Rect row) {
        // The range must not slide under the pointer.
        if (!held) {
            fitRange();
        }
        OptionalDouble dragged =
                widgets.slider(row, shareAt(run.controls.goal().budgetWatts()), shareAt(run.telemetry.watts()));
        dragged.ifPresent(share -> run.controls.setBudget(low + share * (high - low)));
        held = dragged.isPresent();
    }

    private double shareAt(double watts) {
        return (watts - low) / (high - low);
    }

    /** Moves the budget by a number of steps along the slider, as a key does. */
    double step(int steps) {
        fitRange();
        double from = clamp(low, high, run.controls.goal().budgetWatts());
        double watts = clamp(low, high, from + steps * (high - low) / KEY_STEPS);
        run.controls.setBudget(watts);
        return watts;
    }

    private void fitRange() {
        Prospects prospects = run.prospects();
        double idle = run.session.idleWatts();
        double cheapest =
                prospects == null ? idle : prospects.watts(run.session.space().cheapest());
        double best =
                prospects == null ? idle : prospects.watts(run.session.space().best());
        double wantedLow = Math.max(SMALLEST_WATTS, idle + 0.5 * (cheapest - idle));
        double wantedHigh = Math.max(wantedLow + SMALLEST_WATTS, idle + 1.5 * (best - idle));
        // The scale stays until the settings leave it or fill little of it, so that the knob does not wander.
        if (cheapest < low || best > high || high - low > 3 * (wantedHigh - wantedLow)) {
            low = wantedLow;
            high = wantedHigh;
        }
    }
}
