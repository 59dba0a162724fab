package wattframe.viewer.hud;

import wattframe.engine.FrameRecord;
import wattframe.frame.Blend;
import wattframe.governor.Goal;
import wattframe.io.Decimal;
import wattframe.render.Backend;
import wattframe.viewer.ui.Canvas;
import wattframe.viewer.ui.Column;
import wattframe.viewer.ui.Rect;
import wattframe.viewer.ui.Theme;
import wattframe.viewer.ui.Widgets;

/**
 * The watts against the budget, the share saved, and what that does to the picture.
 *
 * @param error the predicted image error
 * @param activity the frame rate, or what goes on in place of frames
 */
public record Hud(Backend backend, Telemetry telemetry, Goal goal, Blend blend, double error, String activity) {
    private static final float WIDTH = 236;
    private static final float WATTS_HEIGHT = 34;
    private static final float SAVING_HEIGHT = 18;
    private static final float GAUGE_HEIGHT = 8;
    private static final float EFFECT_HEIGHT = 12;
    private static final float METER_WIDTH = 32;
    private static final int EFFECTS_PER_ROW = 2;

    public static Hud of(Backend backend, Telemetry telemetry, Goal goal, FrameRecord frame) {
        return new Hud(
                backend,
                telemetry,
                goal,
                frame.blend(),
                frame.decision().drawnError(),
                Decimal.format("%.0f fps", telemetry.framesPerSecond()));
    }

    public Hud during(String otherActivity) {
        return new Hud(backend, telemetry, goal, blend, error, otherActivity);
    }

    /** Returns the same for a picture that is drawn at the best setting, whatever the governor chose. */
    public Hud atBest() {
        return new Hud(backend, telemetry, goal, backend.space().best().asBlend(), 0, activity);
    }

    /** Returns three figures and the unit. */
    public static String watts(double watts) {
        return watts >= 0.0005 && watts < 0.9995
                ? Decimal.format("%.0f mW", 1000 * watts)
                : Decimal.format(watts < 9.995 ? "%.2f W" : watts < 99.95 ? "%.1f W" : "%.0f W", watts);
    }

    /** Draws all of it in the top left corner. */
    public void draw(Widgets widgets, WattScale scale) {
        int effects = backend.space().effects().size();
        int rows = (effects + EFFECTS_PER_ROW - 1) / EFFECTS_PER_ROW;
        float height = WATTS_HEIGHT
                + SAVING_HEIGHT
                + GAUGE_HEIGHT
                + Theme.LINE
                + rows * EFFECT_HEIGHT
                + (3 + rows) * Theme.GAP;
        Column column =
                new Column(widgets.box(new Rect(Theme.MARGIN, Theme.MARGIN, WIDTH, height + 2 * Theme.PADDING)));
        drawWatts(widgets.canvas, column);
        widgets.gauge(column.row(GAUGE_HEIGHT), scale.shareOf(goal.budgetWatts()), scale.shareOf(telemetry.watts()));
        drawPicture(widgets.canvas, column);
        for (int first = 0; first < effects; first += EFFECTS_PER_ROW) {
            Rect row = column.row(EFFECT_HEIGHT);
            for (int effect = first; effect < Math.min(effects, first + EFFECTS_PER_ROW); effect++) {
                drawEffect(widgets, row.cell(effect - first, EFFECTS_PER_ROW, Theme.PADDING), effect);
            }
        }
    }

    public void drawWatts(Canvas canvas, Column column) {
        double watts = telemetry.watts();
        Rect top = column.row(WATTS_HEIGHT);
        canvas.text(top, Double.isNaN(watts) ? "– W" : watts(watts), Theme.HUGE, Theme.ACTUAL);
        float half = WATTS_HEIGHT / 2;
        canvas.rightText(
                new Rect(top.left(), top.top(), top.width(), half),
                goal.limitsError() ? "error limit" : "budget",
                Theme.SMALL,
                Theme.FAINT_TEXT);
        canvas.rightText(
                new Rect(top.left(), top.top() + half - 2, top.width(), half), asked(), Theme.LARGE, Theme.ASKED);

        Rect below = column.row(SAVING_HEIGHT);
        canvas.text(
                below,
                Double.isNaN(watts) ? "no reading" : telemetry.kinds().replace(" and ", ", "),
                Theme.SMALL,
                Theme.FAINT_TEXT);
        if (!Double.isNaN(telemetry.savedShare())) {
            canvas.rightText(
                    below,
                    telemetry.savedShare() > 0
                            ? Decimal.format("%.0f%% saved", 100 * telemetry.savedShare())
                            : "none saved",
                    Theme.LARGE,
                    Theme.TEXT);
        }
    }

    public void drawPicture(Canvas canvas, Column column) {
        Rect row = column.row(Theme.LINE);
        if (blend.equals(backend.space().best().asBlend())) {
            canvas.text(row, "The best picture", Theme.BODY, Theme.TEXT);
        } else if (!Double.isNaN(error)) {
            canvas.text(row, Decimal.format("About %.1f%% off the best", 100 * error), Theme.BODY, Theme.TEXT);
        }
        canvas.rightText(row, activity, Theme.BODY, Theme.FAINT_TEXT);
    }

    private String asked() {
        if (goal.limitsError()) {
            return Decimal.format("%.1f%%", 100 * goal.maxError());
        }
        return Double.isFinite(goal.budgetWatts()) ? watts(goal.budgetWatts()) : "none";
    }

    /** Each level lights one segment more than the level below. */
    private void drawEffect(Widgets widgets, Rect cell, int effect) {
        widgets.canvas.text(cell, backend.titleOf(effect), Theme.SMALL, Theme.TEXT);
        Rect meter = cell.withoutLeft(cell.width() - METER_WIDTH);
        int levels = backend.space().effects().get(effect).levels().size();
        for (int segment = 0; segment < levels; segment++) {
            widgets.bar(meter.cell(segment, levels, 2), levels - blend.level(effect) - segment, Theme.ACTUAL);
        }
    }
}
