package wattframe.benchmark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import wattframe.bench.ReplayBenchmark;
import wattframe.engine.Statistics;
import wattframe.frame.ErrorSample;
import wattframe.frame.Setting;
import wattframe.governor.QualityModel;
import wattframe.session.NamedPolicy;
import wattframe.session.PolicyFactory;
import wattframe.session.PolicyName;
import wattframe.survey.SurveyTable;

/** Every policy replayed on one scene's survey, at the budgets of the comparison. */
record SceneTrial(
        String scene,
        List<Outcome> outcomes,
        double gainOnMid,
        double oracleGainOnMid,
        double rankCorrelation,
        double paperRankCorrelation,

        double sumsMape,
        double noiseMape) {
    static final List<Integer> PERCENTS = List.of(30, 46, 70);
    static final String UNMETERED = "adaptive, unmetered";
    static final String WHOLE_SETTINGS = "adaptive, whole settings only";
    static final String SECOND_RUN = "adaptive, on a second run";
    static final String BLENDING_ORACLE = "oracle, holding blends too";

    static SceneTrial of(Path survey, List<PolicyName> policies) {
        SurveyTable table = SurveyTable.read(survey);
        try (ReplayBenchmark bench = BudgetTrial.replay(table, 1);
                ReplayBenchmark earlier = BudgetTrial.replay(table, 2)) {
            PolicyFactory factory = bench.policies();
            NamedPolicy ours = factory.named(PolicyName.ADAPTIVE);
            double idle = bench.conditions().idleWatts();
            List<Outcome> outcomes = new ArrayList<>();
            for (int percent : PERCENTS) {
                double watts =
                        idle + percent / 100.0 * (bench.meanWatts(table.space().best()) - idle);
                BudgetTrial trial = new BudgetTrial(bench, table, percent, watts);
                policies.forEach(policy -> outcomes.add(trial.fly(policy.toString(), factory.named(policy), true)));
                outcomes.add(trial.fly(UNMETERED, ours, false));
                outcomes.add(trial.fly(WHOLE_SETTINGS, trial.onWholeSettings(), true));
                outcomes.add(trial.fly(SECOND_RUN, factory.adaptive(trial.learnedOn(earlier)), true));
                outcomes.add(trial.fly(BLENDING_ORACLE, trial.blendingOracle(), true));
            }
            Setting mid = table.space().parse("mid");
            BudgetTrial atMid = new BudgetTrial(bench, table, 0, bench.meanWatts(mid));
            double midError =
                    bench.meanError(mid) / bench.meanError(table.space().cheapest());
            return new SceneTrial(
                    table.survey().scene(),
                    outcomes,
                    1 - atMid.fly("", ours, true).relativeError() / midError,
                    1 - atMid.fly("", factory.named(PolicyName.ORACLE), true).relativeError() / midError,
                    rankCorrelation(table, factory.models().hint()),
                    rankCorrelation(table, factory.models().quality()),
                    table.sumsMape(),
                    table.noiseMape());
        }
    }

    Outcome outcome(String policy, int percent) {
        return outcomes.stream()
                .filter(outcome -> outcome.policy().equals(policy) && outcome.percent() == percent)
                .findFirst()
                .orElseThrow();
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
