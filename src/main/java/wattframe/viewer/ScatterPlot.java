package wattframe.viewer;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import wattframe.frame.Setting;
import wattframe.governor.Goal;
import wattframe.governor.Prospects;
import wattframe.io.Decimal;
import wattframe.viewer.hud.Hud;
import wattframe.viewer.ui.Canvas;
import wattframe.viewer.ui.Colour;
import wattframe.viewer.ui.Column;
import wattframe.viewer.ui.Legend;
import wattframe.viewer.ui.Plot;
import wattframe.viewer.ui.Rect;
import wattframe.viewer.ui.Theme;
import wattframe.viewer.ui.Widgets;

/** Every setting by its expected watts and error. A click on one pins all of its levels. */
record ScatterPlot(Widgets widgets, Plot plot, Prospects prospects) {
    private static final double REACH_POINTS = 12;
    private static final float DOT_SIZE = 2;

    /** Returns the words for the setting under the pointer, or empty. */
    static String draw(Widgets widgets, Column column, Prospects prospects, Hud hud, Controls controls, float height) {
        Setting drawn = hud.blend().nearest();
        Canvas canvas = widgets.canvas;
        Legend.draw(canvas, column.row(Theme.LINE), "All " + drawn.space().size() + " choices")
                .key("now,", Theme.ACTUAL)
                .key("click to try", Theme.FAINT_TEXT);
        List<Setting> settings = drawn.space().settings();
        DoubleSummaryStatistics span =
                settings.stream().mapToDouble(prospects::watts).summaryStatistics();
        double top = settings.stream().mapToDouble(prospects::error).max().orElseThrow() + 1e-4;
        double margin = 0.04 * (span.getMax() - span.getMin()) + 1e-3;
        Plot plot = Plot.draw(
                canvas,
                column.row(height - Theme.SMALL.size() - Theme.GAP),
                span.getMin() - margin,
                span.getMax() + margin,
                top,
                HistoryPlots.percent(top));
        Rect axis = column.row(Theme.SMALL.size())
                .withoutLeft(column.width() - plot.area().width());
        canvas.text(axis, Decimal.format("%.1f W", plot.left()), Theme.SMALL, Theme.FAINT_TEXT);
        canvas.rightText(axis, Decimal.format("%.1f W", plot.right()), Theme.SMALL, Theme.FAINT_TEXT);

        ScatterPlot scatter = new ScatterPlot(widgets, plot, prospects);
        scatter.drawAgainst(controls.goal(), settings);
        scatter.mark(drawn, Theme.ACTUAL);
        return scatter.nearestToPointer(settings)
                .map(setting -> EffectTable.describe(hud.backend(), setting) + "\n" + scatter.offer(setting, controls))
                .orElse("");
    }

    private void drawAgainst(Goal goal, List<Setting> settings) {
        Predicate<Setting> meetsGoal = setting ->
                prospects.watts(setting) <= goal.budgetWatts() && prospects.error(setting) <= goal.maxError();
        dots(settings.stream().filter(meetsGoal.negate()).toList(), Theme.MUTED);
        dots(settings.stream().filter(meetsGoal).toList(), Theme.PREDICTED);
        Rect area = plot.area();
        if (goal.limitsError()) {
            float y = plot.y(goal.maxError());
            widgets.canvas.line(new float[] {area.left(), y, area.right(), y}, Theme.ASKED);
        } else if (goal.budgetWatts() < plot.right()) {
            float x = plot.x(goal.budgetWatts());
            widgets.canvas.line(new float[] {x, area.top(), x, area.bottom()}, Theme.ASKED);
        }
    }

    private String offer(Setting setting, Controls controls) {
        mark(setting, Theme.ASKED);
        if (widgets.isClicked(plot.area())) {
            controls.pinAll(setting);
        }
        return Decimal.format(
                "Predicted: %s, %.1f%% off the best",
                Hud.watts(prospects.watts(setting)), 100 * prospects.error(setting));
    }

    private Optional<Setting> nearestToPointer(List<Setting> settings) {
        ToDoubleFunction<Setting> distance = setting -> Math.hypot(
                plot.x(prospects.watts(setting)) - widgets.pointerX,
                plot.y(prospects.error(setting)) - widgets.pointerY);
        return widgets.isHovered(plot.area())
                ? settings.stream()
                        .filter(setting -> distance.applyAsDouble(setting) < REACH_POINTS)
                        .min(Comparator.comparingDouble(distance))
                : Optional.empty();
    }

    private void mark(Setting setting, Colour colour) {
        widgets.canvas.disc(plot.x(prospects.watts(setting)), plot.y(prospects.error(setting)), 2 * DOT_SIZE, colour);
    }

    private void dots(List<Setting> shown, Colour colour) {
        widgets.canvas.dots(
                plot.points(shown.size(), i -> prospects.watts(shown.get(i)), i -> prospects.error(shown.get(i))),
                DOT_SIZE,
                colour);
    }
}
