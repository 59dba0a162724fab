package wattframe.viewer;

import static org.joml.Math.clamp;

import java.math.BigDecimal;
import java.math.MathContext;
import wattframe.viewer.hud.WattScale;
import wattframe.viewer.ui.Column;
import wattframe.viewer.ui.Rect;
import wattframe.viewer.ui.Theme;
import wattframe.viewer.ui.Widgets;

/** The budget on a fixed scale. Its far end lifts the limit, so that any view or scene can be drawn at its best. */
record BudgetSlider(WattScale scale, Controls controls) {
    private static final int KEY_STEPS = 20;
    /** The low end itself may be zero, which is no budget. */
    private static final double LEAST_SHARE = 0.01;

    /** The bar under the knob shows the metered watts. */
    void draw(Widgets widgets, Column column, double meteredWatts) {
        widgets.slider(column.row(Theme.LINE), share(), scale.shareOf(meteredWatts))
                .ifPresent(this::moveTo);
        Rect ends = column.row(Theme.SMALL.size());
        widgets.canvas.text(ends, label(scale.low()), Theme.SMALL, Theme.FAINT_TEXT);
        widgets.canvas.centredText(ends, label(scale.wattsAt(0.5)), Theme.SMALL, Theme.FAINT_TEXT);
        widgets.canvas.rightText(ends, "no limit", Theme.SMALL, Theme.FAINT_TEXT);
    }

    /** Moves to the next mark up or down, as a key does. */
    void step(int direction) {
        moveTo((double) (Math.round(KEY_STEPS * share()) + direction) / KEY_STEPS);
    }

    private double share() {
        return clamp(0.0, 1.0, scale.shareOf(controls.goal().budgetWatts()));
    }

    private void moveTo(double share) {
        double watts = share >= 1 ? Double.POSITIVE_INFINITY : scale.wattsAt(Math.max(LEAST_SHARE, share));
        if (watts != controls.goal().budgetWatts() || controls.goal().limitsError()) {
            controls.setBudget(watts);
        }
    }

    private static String label(double watts) {
        return new BigDecimal(watts, new MathContext(4)).stripTrailingZeros().toPlainString() + " W";
    }
}
