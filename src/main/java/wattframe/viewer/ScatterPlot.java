package wattframe.viewer;

import imgui.ImGui;
import imgui.ImVec2;
import imgui.ImVec4;
import imgui.extension.implot.ImPlot;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.governor.Goal;
import wattframe.governor.Prospects;
import wattframe.io.Decimal;

/** Every setting by its expected watts and error. A click on one pins all of its levels. */
final class ScatterPlot {
    private static final double REACH_POINTS = 12;

    private final SettingSpace space;
    private final double[] watts;
    private final double[] errors;

    ScatterPlot(SettingSpace space) {
        this.space = space;
        watts = new double[space.size()];
        errors = new double[space.size()];
    }

    void draw(Prospects prospects, Setting drawn, Controls controls, float height) {
        ImGui.text("Error by watts");
        Theme.key(Theme.ACTUAL, "now,");
        Theme.key(Theme.MUTED, "click to try");
        DoubleSummaryStatistics span =
                space.settings().stream().mapToDouble(prospects::watts).summaryStatistics();
        double top =
                space.settings().stream().mapToDouble(prospects::error).max().orElseThrow() + 1e-4;
        double margin = 0.04 * (span.getMax() - span.getMin()) + 1e-3;
        if (!Plot.begin("##settings", span.getMin() - margin, span.getMax() + margin, top, height, true)) {
            return;
        }
        Goal goal = controls.goal();
        Predicate<Setting> meetsGoal = setting ->
                prospects.watts(setting) <= goal.budgetWatts() && prospects.error(setting) <= goal.maxError();
        dots(prospects, meetsGoal.negate(), Theme.MUTED, 1.2f);
        dots(prospects, meetsGoal, Theme.PREDICTED, 1.2f);
        if (goal.limitsError()) {
            double[] across = {span.getMin() - margin, span.getMax() + margin};
            Plot.line(Theme.ASKED, across, new double[] {goal.maxError(), goal.maxError()}, 2);
        } else if (goal.budgetWatts() < span.getMax() + margin) {
            Plot.line(
                    Theme.ASKED,
                    new double[] {goal.budgetWatts(), goal.budgetWatts()},
                    new double[] {0, Plot.HEADROOM * top},
                    2);
        }
        dots(prospects, drawn::equals, Theme.ACTUAL, 5);
        if (ImPlot.isPlotHovered()) {
            nearestToPointer(prospects).ifPresent(setting -> offer(setting, prospects, controls));
        }
        Plot.end();
    }

    private void offer(Setting setting, Prospects prospects, Controls controls) {
        dots(prospects, setting::equals, Theme.ASKED, 4);
        ImGui.setTooltip(Decimal.format(
                "%s\npredicted %.2f W, error %.4f",
                setting.toString().replace(',', '\n'), prospects.watts(setting), prospects.error(setting)));
        if (ImGui.isMouseClicked(0)) {
            controls.pinAll(setting);
        }
    }

    private Optional<Setting> nearestToPointer(Prospects prospects) {
        ToDoubleFunction<Setting> distance = setting -> {
            ImVec2 place = ImPlot.plotToPixels(prospects.watts(setting), prospects.error(setting), 0);
            return Math.hypot(place.x - ImGui.getMousePosX(), place.y - ImGui.getMousePosY());
        };
        return space.settings().stream()
                .filter(setting -> distance.applyAsDouble(setting) < REACH_POINTS)
                .min(Comparator.comparingDouble(distance));
    }

    private void dots(Prospects prospects, Predicate<Setting> shown, ImVec4 colour, float radius) {
        int count = 0;
        for (Setting setting : space.settings()) {
            if (shown.test(setting)) {
                watts[count] = prospects.watts(setting);
                errors[count++] = prospects.error(setting);
            }
        }
        Plot.dots(colour, radius, watts, errors, count);
    }
}
