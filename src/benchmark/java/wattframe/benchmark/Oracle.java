package wattframe.benchmark;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import wattframe.engine.Statistics;
import wattframe.frame.Setting;
import wattframe.survey.SurveyTable;

/** For each view of a survey, the setting with the least error within a budget, or the cheapest if none is. */
record Oracle(SurveyTable table, List<Setting> choices) {
    /** A setting's cost on one view. */
    interface Cost {
        double of(int view, Setting setting);
    }

    /** The budget is a share of the best setting's mean cost. */
    static Oracle within(SurveyTable table, Cost cost, double share) {
        int views = table.survey().views().size();
        double budget = share
                * Statistics.mean(IntStream.range(0, views)
                        .mapToDouble(view -> cost.of(view, table.space().best())));
        return new Oracle(
                table,
                IntStream.range(0, views)
                        .mapToObj(view -> table.space().settings().stream()
                                .filter(setting -> cost.of(view, setting) <= budget)
                                .min(Comparator.comparingDouble(setting -> errorOf(table, view, setting)))
                                .orElse(table.space().cheapest()))
                        .toList());
    }

    static Cost cpuTime(SurveyTable table) {
        return (view, setting) -> table.workSeconds(table.timeOf(view), setting.asBlend());
    }

    double meanError() {
        return Statistics.mean(
                IntStream.range(0, choices.size()).mapToDouble(view -> errorOf(table, view, choices.get(view))));
    }

    private static double errorOf(SurveyTable table, int view, Setting setting) {
        return table.survey().views().get(view).errors()[setting.index()];
    }
}
