package wattframe.benchmark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import wattframe.bench.ReplayBenchmark;
import wattframe.calibrate.Models;
import wattframe.engine.Statistics;
import wattframe.frame.ErrorSample;
import wattframe.frame.Setting;
import wattframe.governor.Goal;
import wattframe.governor.QualityModel;
import wattframe.report.Summary;
import wattframe.session.PolicyName;
import wattframe.survey.SurveyTable;
import wattframe.task.Progress;

/** Every policy replayed on one scene's survey, at the budgets of the comparison. */
record SceneTrial(
        String scene,
        List<Outcome> outcomes,
        double gainOnMid,
        double oracleGainOnMid,
        double rankCorrelation,
        double paperRankCorrelation,
        double wholeOverSum,
        double sumsMape,
        double noiseMape) {
    static final List<Integer> PERCENTS = List.of(30, 46, 70);
    static final String UNMETERED = "adaptive, unmetered";
    private static final double RATE = 30;
    private static final double MINUTE = 60;

    /** A budget is reachable if the cheapest setting holds it all along the path. */
    record Outcome(
            String policy,
            int percent,
            boolean reachable,
            double relativePower,
            double relativeError,
            double overBudget,
            double powerMape,
            double reversals) {}

    static SceneTrial of(Path survey, List<PolicyName> policies) {
        SurveyTable table = SurveyTable.read(survey);
        Path shipped = Stage.ROOT.resolve("models");
        try (ReplayBenchmark bench = new ReplayBenchmark(table, shipped, RATE, MINUTE, 1, Progress.SILENT);
                Models models = new Models(
                        table.space(), Models.folderFor(shipped, table.survey().shaders(), Progress.SILENT), null)) {
            double idle = bench.conditions().idleWatts();
            List<Outcome> outcomes = new ArrayList<>();
            for (int percent : PERCENTS) {
                double watts =
                        idle + percent / 100.0 * (bench.meanWatts(table.space().best()) - idle);
                boolean reachable = fly(bench, PolicyName.MIN, watts, true).overBudgetShare() == 0;
                for (PolicyName policy : policies) {
                    outcomes.add(
                            outcome(bench, policy.toString(), percent, reachable, fly(bench, policy, watts, true)));
                }
                outcomes.add(
                        outcome(bench, UNMETERED, percent, reachable, fly(bench, PolicyName.ADAPTIVE, watts, false)));
            }
            Setting mid = table.space().parse("mid");
            return new SceneTrial(
                    table.survey().scene(),
                    outcomes,
                    1
                            - fly(bench, PolicyName.ADAPTIVE, bench.meanWatts(mid), true)
                                            .meanError()
                                    / bench.meanError(mid),
                    1
                            - fly(bench, PolicyName.ORACLE, bench.meanWatts(mid), true)
                                            .meanError()
                                    / bench.meanError(mid),
                    rankCorrelation(table, models.hint()),
                    rankCorrelation(table, models.quality()),
                    table.wholeOverSum(),
                    table.sumsMape(),
                    table.noiseMape());
        }
    }

    Outcome outcome(String policy, int percent) {
        return outcomes.stream()
                .filter(outcome -> outcome.policy.equals(policy) && outcome.percent == percent)
                .findFirst()
                .orElseThrow();
    }

    private static Summary.Run fly(ReplayBenchmark bench, PolicyName policy, double watts, boolean metered) {
        return bench.measure(bench.fly(
                bench.policies().named(policy),
                null,
                Goal.budget(bench.policies().models().space(), watts),
                metered));
    }

    private static Outcome outcome(
            ReplayBenchmark bench, String policy, int percent, boolean reachable, Summary.Run run) {
        double idle = bench.conditions().idleWatts();
        return new Outcome(
                policy,
                percent,
                reachable,
                (run.meanW() - idle)
                        / (bench.meanWatts(bench.policies().models().space().best()) - idle),
                run.meanError()
                        / bench.meanError(bench.policies().models().space().cheapest()),
                run.overBudgetShare(),
                Objects.requireNonNullElse(run.powerMape(), Double.NaN),
                run.reversals() * MINUTE / bench.conditions().seconds());
    }

    /** Spearman's, over the 729 settings, averaged over the views. The known sample is that of {@code mid}. */
    private static double rankCorrelation(SurveyTable table, QualityModel model) {
        Setting mid = table.space().parse("mid");
        float[] predicted = new float[table.space().size()];
        return Statistics.mean(table.survey().views().stream().mapToDouble(view -> {
            model.predict(
                    view.stats().get(view.stats().size() / 2),
                    new ErrorSample(mid, view.errors()[mid.index()]),
                    predicted);
            int[] ours = ranks(predicted);
            int[] truth = ranks(view.errors());
            double n = predicted.length;
            return 1
                    - 6
                            * IntStream.range(0, ours.length)
                                    .mapToDouble(i -> Math.pow(ours[i] - truth[i], 2))
                                    .sum()
                            / (n * (n * n - 1));
        }));
    }

    private static int[] ranks(float[] values) {
        List<Integer> order = IntStream.range(0, values.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> values[i]))
                .toList();
        int[] ranks = new int[values.length];
        for (int rank = 0; rank < ranks.length; rank++) {
            ranks[order.get(rank)] = rank;
        }
        return ranks;
    }
}
