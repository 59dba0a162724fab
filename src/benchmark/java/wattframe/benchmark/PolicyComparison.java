package wattframe.benchmark;

import static wattframe.benchmark.Tables.percent;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import wattframe.engine.Statistics;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.session.PolicyName;

/** Replays every policy on the stored surveys, and rewrites the tables of {@code docs/policies.md} and their chart. */
final class PolicyComparison {
    static final List<PolicyName> POLICIES = List.of(
            PolicyName.ORACLE,
            PolicyName.ADAPTIVE,
            PolicyName.POWERNET,
            PolicyName.REGRESSION,
            PolicyName.PARETO,
            PolicyName.RESOLUTION_PID);

    private static final String OURS = "adaptive";

    /** These are the tuning scenes, the test scenes, and the test scenes at the smaller size. */
    private final List<List<SceneTrial>> groups;

    private final Tables tables = new Tables();

    private PolicyComparison(List<List<SceneTrial>> groups) {
        this.groups = groups;
    }

    /** Given scenes, it only prints their figures: for tuning. */
    static void run(List<String> scenes) throws IOException {
        if (!scenes.isEmpty()) {
            List<SceneTrial> large = trials(scenes, Stage.LARGE, POLICIES.subList(0, 2));
            List<SceneTrial> small = trials(scenes, Stage.SMALL, POLICIES.subList(0, 2));
            new PolicyComparison(List.of(large, large, small))
                    .targets()
                    .byScene()
                    .tables
                    .print();
            return;
        }
        List<SceneTrial> test = trials(Stage.TEST, Stage.LARGE, POLICIES);
        new PolicyComparison(List.of(
                        trials(Stage.TUNING, Stage.LARGE, POLICIES),
                        test,
                        trials(Stage.TEST, Stage.SMALL, POLICIES.subList(0, 2))))
                .targets()
                .baselines()
                .byScene()
                .tables
                .publish("policies.md", "policies");
        Files.writeString(Stage.ROOT.resolve("docs/images/policies.svg"), PolicyChart.of(test));
    }

    /** Over the scenes' reachable budgets. */
    static double mean(List<SceneTrial> trials, String policy, ToDoubleFunction<SceneTrial.Outcome> measure) {
        return Statistics.mean(trials.stream()
                .flatMap(trial -> trial.outcomes().stream())
                .filter(outcome -> outcome.reachable() && outcome.policy().equals(policy))
                .mapToDouble(measure));
    }

    private static List<SceneTrial> trials(List<String> scenes, Size size, List<PolicyName> policies) {
        return scenes.parallelStream()
                .map(scene -> SceneTrial.of(Stage.survey(scene, size), policies))
                .toList();
    }

    private PolicyComparison targets() {
        tables.header("Measure", "Paper", "Target", "Tuning scenes", "Test scenes", "The same at 480x270");
        target(
                "Relative error at 46% of the power (the oracle's)",
                "21%",
                "12%, or the oracle's and 3 points",
                trials -> percent(atFortySix(trials, OURS)) + " (" + percent(atFortySix(trials, "oracle")) + ")");
        target(
                "Relative error above the oracle's",
                "\"close\"",
                "3 points",
                trials -> Decimal.format(
                        "%.1f points",
                        100
                                * (mean(trials, OURS, SceneTrial.Outcome::relativeError)
                                        - mean(trials, "oracle", SceneTrial.Outcome::relativeError))));
        target(
                "Less error than `mid`, under its mean power (the oracle's)",
                "44-76%",
                "70%, or within 5 points of the oracle",
                trials -> percent(each(trials, SceneTrial::gainOnMid)) + " ("
                        + percent(each(trials, SceneTrial::oracleGainOnMid)) + ")");
        target(
                "Time over budget",
                "\"mostly below\"",
                "1%",
                trials -> percent(mean(trials, OURS, SceneTrial.Outcome::overBudget)));
        target(
                "Power error with feedback",
                "",
                "4%",
                trials -> percent(mean(trials, OURS, SceneTrial.Outcome::powerMape)));
        target(
                "Power error without",
                "4% on dummy scenes",
                "10%",
                trials -> percent(mean(trials, SceneTrial.UNMETERED, SceneTrial.Outcome::powerMape)));
        target(
                "Rank correlation of predicted error (the paper's network's)",
                "",
                "0.95",
                trials -> Decimal.format(
                        "%.3f (%.3f)",
                        each(trials, SceneTrial::rankCorrelation), each(trials, SceneTrial::paperRankCorrelation)));
        target(
                "Reversals a minute",
                "",
                "2",
                trials -> Decimal.format("%.1f", mean(trials, OURS, SceneTrial.Outcome::reversals)));
        return this;
    }

    private PolicyComparison baselines() {
        tables.header(
                "Policy",
                "Tuning: error",
                "over budget",
                "Test: error",
                "over budget",
                "power used",
                "reversals a minute",
                "Cases in which it beats ours on both");
        for (PolicyName name : POLICIES) {
            String policy = name.toString();
            List<Boolean> wins = groups.stream()
                    .limit(2)
                    .flatMap(List::stream)
                    .flatMap(trial -> SceneTrial.PERCENTS.stream()
                            .filter(percent -> trial.outcome(OURS, percent).reachable())
                            .map(percent -> beats(trial.outcome(policy, percent), trial.outcome(OURS, percent))))
                    .toList();
            tables.row(
                    "`" + policy + "`",
                    percent(mean(groups.get(0), policy, SceneTrial.Outcome::relativeError)),
                    percent(mean(groups.get(0), policy, SceneTrial.Outcome::overBudget)),
                    percent(mean(groups.get(1), policy, SceneTrial.Outcome::relativeError)),
                    percent(mean(groups.get(1), policy, SceneTrial.Outcome::overBudget)),
                    percent(mean(groups.get(1), policy, outcome -> 100 * outcome.relativePower() / outcome.percent())),
                    Decimal.format("%.1f", mean(groups.get(1), policy, SceneTrial.Outcome::reversals)),
                    policy.equals(OURS) ? "" : Collections.frequency(wins, true) + " of " + wins.size());
        }
        return this;
    }

    private PolicyComparison byScene() {
        tables.header(
                "Scene",
                "30%: error (oracle), over budget",
                "46%",
                "70%",
                "Power error (unmetered)",
                "Whole frames over sums",
                "A frame from the table (its noise)");
        for (SceneTrial trial :
                groups.stream().limit(2).flatMap(List::stream).distinct().toList()) {
            List<String> cells = new ArrayList<>(List.of(trial.scene()));
            for (int percent : SceneTrial.PERCENTS) {
                SceneTrial.Outcome ours = trial.outcome(OURS, percent);
                cells.add(
                        ours.reachable()
                                ? percent(ours.relativeError()) + " ("
                                        + percent(
                                                trial.outcome("oracle", percent).relativeError()) + "), "
                                        + percent(ours.overBudget())
                                : "out of reach");
            }
            cells.add(percent(mean(List.of(trial), OURS, SceneTrial.Outcome::powerMape)) + " ("
                    + percent(mean(List.of(trial), SceneTrial.UNMETERED, SceneTrial.Outcome::powerMape)) + ")");
            cells.add(Decimal.format("%.3f", trial.wholeOverSum()));
            cells.add(percent(trial.sumsMape()) + " (" + percent(trial.noiseMape()) + ")");
            tables.row(cells.toArray(String[]::new));
        }
        return this;
    }

    private static boolean beats(SceneTrial.Outcome rival, SceneTrial.Outcome ours) {
        return rival.relativeError() < ours.relativeError() && rival.overBudget() < ours.overBudget();
    }

    private static double atFortySix(List<SceneTrial> trials, String policy) {
        return mean(trials, policy, outcome -> outcome.percent() == 46 ? outcome.relativeError() : Double.NaN);
    }

    private static double each(List<SceneTrial> trials, ToDoubleFunction<SceneTrial> measure) {
        return Statistics.mean(trials.stream().mapToDouble(measure));
    }

    private void target(String measure, String paper, String target, Function<List<SceneTrial>, String> ours) {
        tables.row(
                measure, Stream.concat(Stream.of(paper, target), groups.stream().map(ours)));
    }
}
