package wattframe.benchmark;

import static wattframe.benchmark.Tables.percent;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import wattframe.bench.ReplayBenchmark;
import wattframe.session.PolicyName;
import wattframe.survey.SurveyTable;

/** Replays policies at a budget of 50% on the stored surveys of splats, and rewrites their table. */
final class SplatPolicies {
    private static final int PERCENT = 50;

    private SplatPolicies() {}

    /** Given surveys, it only prints their figures: for tuning. */
    static void run(List<String> given) throws IOException {
        Tables tables = new Tables();
        tables.header(
                "Scene",
                "Error",
                "Time over",
                "Budget used",
                "`oracle`'s error",
                "`powernet`'s error",
                "Its time over");
        if (given.isEmpty()) {
            SplatStage.ALL.forEach(scene -> addRow(
                    tables,
                    scene + (SplatStage.TEST.contains(scene) ? ", test" : ""),
                    Stage.ROOT.resolve("surveys/splats").resolve(scene + ".survey")));
            tables.publish("splat-policies");
        } else {
            given.forEach(file -> addRow(tables, file, Path.of(file)));
            tables.print();
        }
    }

    private static void addRow(Tables tables, String name, Path survey) {
        SurveyTable table = SurveyTable.read(survey);
        try (ReplayBenchmark bench = BudgetTrial.replay(table, 1)) {
            double idle = bench.conditions().idleWatts();
            double watts =
                    idle + PERCENT / 100.0 * (bench.meanWatts(table.space().best()) - idle);
            BudgetTrial trial = new BudgetTrial(bench, table, PERCENT, watts);
            Outcome ours = trial.fly("", bench.policies().named(PolicyName.ADAPTIVE), true);
            Outcome paper = trial.fly("", bench.policies().named(PolicyName.POWERNET), true);
            tables.row(
                    name,
                    percent(ours.relativeError()),
                    percent(ours.overBudget()),
                    percent(ours.budgetUsed()),
                    percent(trial.fly("", bench.policies().named(PolicyName.ORACLE), true)
                            .relativeError()),
                    percent(paper.relativeError()),
                    percent(paper.overBudget()));
        }
    }
}
