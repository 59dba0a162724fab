package wattframe.viewer;

import wattframe.io.Decimal;
import wattframe.viewer.hud.Series;
import wattframe.viewer.hud.Telemetry;
import wattframe.viewer.ui.Canvas;
import wattframe.viewer.ui.Column;
import wattframe.viewer.ui.Legend;
import wattframe.viewer.ui.Plot;
import wattframe.viewer.ui.Rect;
import wattframe.viewer.ui.Theme;

/** The last half minute of power and of error. */
final class HistoryPlots {
    private static final double LEAST_ERROR_SHOWN = 0.01;
    private static final float SAMPLE_SIZE = 4;

    private HistoryPlots() {}

    static void power(Canvas canvas, Column column, Telemetry telemetry, float height) {
        Legend.draw(canvas, column.row(Theme.LINE), "Watts")
                .key("metered", Theme.ACTUAL)
                .key("predicted", Theme.PREDICTED)
                .key("budget", Theme.ASKED);
        double drawn = Math.max(telemetry.metered.greatest(), telemetry.predicted.greatest());
        // A budget far above anything drawn would flatten the lines that matter.
        double top = Math.max(drawn, Math.min(telemetry.budget.greatest(), 2 * drawn));
        Plot plot = frame(
                canvas,
                column.row(height),
                telemetry,
                top > 0 ? top : 1,
                Decimal.format(top < 100 ? "%.1f" : "%.0f", top));
        canvas.line(telemetry.budget.pointsOn(plot), Theme.ASKED);
        canvas.line(telemetry.predicted.pointsOn(plot), Theme.PREDICTED);
        canvas.line(telemetry.metered.pointsOn(plot), Theme.ACTUAL);
    }

    static void error(Canvas canvas, Column column, Telemetry telemetry, float height) {
        Legend.draw(canvas, column.row(Theme.LINE), "Off the best")
                .key("sampled", Theme.ACTUAL)
                .key("predicted", Theme.PREDICTED);
        Series measured = telemetry.measuredError;
        double top = Math.max(LEAST_ERROR_SHOWN, Math.max(measured.greatest(), telemetry.predictedError.greatest()));
        Plot plot = frame(canvas, column.row(height), telemetry, top, percent(top));
        canvas.line(telemetry.predictedError.pointsOn(plot), Theme.PREDICTED);
        canvas.dots(measured.pointsOn(plot), SAMPLE_SIZE, Theme.ACTUAL);
    }

    private static Plot frame(Canvas canvas, Rect row, Telemetry telemetry, double top, String topLabel) {
        double now = Math.max(telemetry.seconds(), Series.SECONDS / 3);
        return Plot.draw(canvas, row, Math.max(0, now - Series.SECONDS), now, top, topLabel);
    }

    static String percent(double error) {
        return Decimal.format(error < 0.1 ? "%.1f%%" : "%.0f%%", 100 * error);
    }
}
