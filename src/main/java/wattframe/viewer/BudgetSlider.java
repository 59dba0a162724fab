package wattframe.viewer;

import static org.joml.Math.clamp;

import imgui.ImGui;
import imgui.flag.ImGuiSliderFlags;
import wattframe.governor.Goal;
import wattframe.governor.Prospects;
import wattframe.io.Decimal;

/** The budget, over a range a little wider than the settings span. */
final class BudgetSlider {
    private static final int KEY_STEPS = 20;
    private static final double SMALLEST_WATTS = 0.01;

    private final InteractiveRun run;
    private final float[] value = new float[1];
    private double low = Double.POSITIVE_INFINITY;
    private double high = Double.NEGATIVE_INFINITY;
    private boolean held;

    BudgetSlider(InteractiveRun run) {
        this.run = run;
    }

    void draw() {
        // The range must not slide under the pointer.
        if (!held) {
            fitRange();
        }
        Goal goal = run.controls.goal();
        boolean limited = Double.isFinite(goal.budgetWatts());
        value[0] = (float) (limited ? goal.budgetWatts() : high);
        String text = goal.limitsError() ? Decimal.format("error under %.3f", goal.maxError()) : "no budget";
        ImGui.setNextItemWidth(-1);
        int flags = ImGuiSliderFlags.NoInput | ImGuiSliderFlags.NoRoundToFormat;
        if (ImGui.sliderFloat("##budget", value, (float) low, (float) high, limited ? "budget %.2f W" : text, flags)) {
            run.controls.setBudget(value[0]);
        }
        held = ImGui.isItemActive();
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
        double wantedLow = idle + 0.8 * (cheapest - idle);
        double wantedHigh = idle + 1.25 * (best - idle);
        // It narrows only when much too wide, as after a resize, so that the grip does not wander with the view.
        boolean outgrown = high - low > 3 * (wantedHigh - wantedLow);
        low = Math.max(SMALLEST_WATTS, outgrown ? wantedLow : Math.min(low, wantedLow));
        high = Math.max(low + SMALLEST_WATTS, outgrown ? wantedHigh : Math.max(high, wantedHigh));
    }
}
