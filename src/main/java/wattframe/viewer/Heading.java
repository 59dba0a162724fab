package wattframe.viewer;

import wattframe.display.PanelModel;
import wattframe.engine.FrameRecord;
import wattframe.governor.Goal;
import wattframe.io.Decimal;
import wattframe.meter.PowerMeter;
import wattframe.viewer.ui.Canvas;
import wattframe.viewer.ui.Column;
import wattframe.viewer.ui.Rect;
import wattframe.viewer.ui.Theme;
import wattframe.viewer.ui.Widgets;

/** The top of the panel: the watts against the budget, where they come from, and why the setting is what it is. */
final class Heading {
    private static final float FIGURES_HEIGHT = 26;

    final BudgetSlider budget;
    private final InteractiveRun run;

    Heading(InteractiveRun run) {
        this.run = run;
        budget = new BudgetSlider(run);
    }

    /** Draws the figures alone in a corner, which is what remains when the panel is hidden. */
    void drawAlone(Widgets widgets, boolean resting) {
        int lines = run.session.countsDisplay() ? 3 : 1;
        float height = FIGURES_HEIGHT + lines * (Theme.GAP + Theme.LINE) + 2 * Theme.PADDING;
        figures(widgets.canvas, new Column(widgets.box(new Rect(0, 0, Panel.WIDTH, height))), resting);
    }

    void draw(Widgets widgets, Column column, FrameRecord frame, boolean resting) {
        figures(widgets.canvas, column, resting);
        budget.draw(widgets, column.row(Theme.LINE));
        // The reason always has two lines, or what is below would jump about.
        widgets.canvas.paragraph(
                column.row(2 * Theme.LINE), "Why: " + frame.decision().reason().words() + ".", Theme.TEXT);
    }

    private void figures(Canvas canvas, Column column, boolean resting) {
        Telemetry telemetry = run.telemetry;
        Rect top = column.row(FIGURES_HEIGHT);
        canvas.text(top, Telemetry.reading(telemetry.watts(), "%.1f W"), Theme.LARGE, Theme.ACTUAL);
        canvas.rightText(top, asked(run.controls.goal()), Theme.TITLE, Theme.ASKED);

        PowerMeter meter = run.session.renderer().meter();
        Rect source = column.row(Theme.LINE);
        canvas.text(
                source,
                (run.session.countsDisplay() ? "in all" : meter.kind().label()) + " (" + meter.name() + ")",
                Theme.BODY,
                Theme.FAINT_TEXT);
        String saved = telemetry.savedShare() > 0 ? Decimal.format("%.0f%% saved, ", 100 * telemetry.savedShare()) : "";
        canvas.rightText(
                source,
                saved + (resting ? "at rest" : Decimal.format("%.0f fps", telemetry.framesPerSecond())),
                Theme.BODY,
                Theme.TEXT);
        if (run.session.countsDisplay()) {
            part(
                    canvas,
                    column.row(Theme.LINE),
                    "Rendering",
                    telemetry.renderingWatts(),
                    meter.kind().label());
            part(canvas, column.row(Theme.LINE), "Display", telemetry.displayWatts(), PanelModel.KIND);
        }
    }

    private static String asked(Goal goal) {
        if (goal.limitsError()) {
            return Decimal.format("error under %.3f", goal.maxError());
        }
        return Double.isFinite(goal.budgetWatts()) ? Decimal.format("budget %.2f W", goal.budgetWatts()) : "no budget";
    }

    private static void part(Canvas canvas, Rect row, String name, double watts, String kind) {
        canvas.text(row, name, Theme.BODY, Theme.FAINT_TEXT);
        canvas.rightText(row, Telemetry.reading(watts, "%.2f W " + kind), Theme.BODY, Theme.TEXT);
    }
}
