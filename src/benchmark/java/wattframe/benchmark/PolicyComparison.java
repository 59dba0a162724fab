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

    private static final List<PolicyName> FOR_TARGETS =
            List.of(PolicyName.ORACLE, PolicyName.ADAPTIVE, PolicyName.PARETO);
    private static final List<PolicyName> ALL =
            Stream.concat(POLICIES.stream(), Stream.of(PolicyName.FRAME_CAP)).toList();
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
            List<SceneTrial> large = trials(scenes, Stage.LARGE, FOR_TARGETS);
            List<SceneTrial> small = trials(scenes, Stage.SMALL, FOR_TARGETS);
            new PolicyComparison(List.of(large, large, small))
                    .targets()
                    .byScene()
                    .tables
                    .print();
            return;
        }
        List<SceneTrial> test = trials(Stage.TEST, Stage.LARGE, ALL);
        new PolicyComparison(List.of(
                        trials(Stage.TUNING, Stage.LARGE, ALL), test, trials(Stage.TEST, Stage.SMALL, FOR_TARGETS)))
                .targets()
                .baselines()
                .frameCap()
                .byScene()
                .tables
                .publish("policies.md", "policies");
        Files.writeString(Stage.ROOT.resolve("docs/images/policies.svg"), PolicyChart.of(test));
    }

    /** Over the scenes' reachable budgets. */
    static double mean(List<SceneTrial> trials, String policy, ToDoubleFunction<Outcome> measure) {
        return Statistics.mean(
                outcomes(trials, policy).filter(Outcome::reachable).mapToDouble(measure));
    }

    private static Stream<Outcome> outcomes(List<SceneTrial> trials, String policy) {
        return trials.stream()
                .flatMap(trial -> trial.outcomes().stream())
                .filter(outcome -> outcome.policy().equals(policy));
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
        target("Relative error above the oracle's", "\"close\"", "3 points", trials -> pointsAbove(trials, "oracle"));
        target(
                "The same, if the oracle may hold blends too",
                "",
                "",
                trials -> pointsAbove(trials, SceneTrial.BLENDING_ORACLE));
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
                trials -> percent(Statistics.mean(outcomes(trials, OURS).mapToDouble(Outcome::overBudget))));
        target(
                "Cases in which `--check` passes",
                "",
                "9 of 10",
                trials -> count(outcomes(trials, OURS).map(Outcome::passesCheck)));
        target(
                "Net budget used, while `max` does not fit",
                "",
                "95%",
                trials -> percent(Statistics.mean(outcomes(trials, OURS).mapToDouble(Outcome::budgetUsed))));
        target(
                "Cases in which `pareto` has less error and less time over",
                "",
                "2",
                trials -> count(wins(trials, "pareto")));
        target("Power error with feedback", "", "4%", trials -> percent(mean(trials, OURS, Outcome::powerMape)));
        target(
                "Power error without",
                "4% on dummy scenes",
                "10%",
                trials -> percent(mean(trials, SceneTrial.UNMETERED, Outcome::powerMape)));
        target(
                "Rank correlation of predicted error (the paper's network's)",
                "",
                "0.96",
                trials -> Decimal.format(
                        "%.3f (%.3f)",
                        each(trials, SceneTrial::rankCorrelation), each(trials, SceneTrial::paperRankCorrelation)));
        target("Reversals a minute", "", "2", trials -> Decimal.format("%.1f", mean(trials, OURS, Outcome::reversals)));
        target(
                "Levels that `resolution` travels in a minute",
                "",
                "",
                trials -> Decimal.format("%.1f", mean(trials, OURS, Outcome::travel)));
        return this;
    }

    private PolicyComparison baselines() {
        tables.header(
                "Policy",
                "Tuning: error",
                "over budget",
                "Test: error",
                "over budget",
                "net budget used",
                "reversals a minute",
                "Cases in which it beats ours on both");
        List<SceneTrial> both = groups.stream().limit(2).flatMap(List::stream).toList();
        Stream<String> variants =
                Stream.of(SceneTrial.WHOLE_SETTINGS, SceneTrial.SECOND_RUN, SceneTrial.BLENDING_ORACLE);
        for (String policy :
                Stream.concat(POLICIES.stream().map(String::valueOf), variants).toList()) {
            tables.row(
                    policy.replaceFirst("[a-z-]+", "`$0`"),
                    percent(mean(groups.get(0), policy, Outcome::relativeError)),
                    percent(mean(groups.get(0), policy, Outcome::overBudget)),
                    percent(mean(groups.get(1), policy, Outcome::relativeError)),
                    percent(mean(groups.get(1), policy, Outcome::overBudget)),
                    percent(mean(groups.get(1), policy, Outcome::budgetUsed)),
                    Decimal.format("%.1f", mean(groups.get(1), policy, Outcome::reversals)),
                    policy.equals(OURS) ? "" : count(wins(both, policy)));
        }
        return this;
    }

    private PolicyComparison frameCap() {
        tables.header(
                "Budget",
                "`adaptive`: fps",
                "error",
                "net budget used",
                "`frame-cap`: fps",
                "error",
                "net budget used");
        for (int percent : SceneTrial.PERCENTS) {
            tables.row(percent + "%", Stream.of(OURS, "frame-cap").flatMap(policy -> {
                List<Outcome> cases = outcomes(groups.get(1), policy)
                        .filter(outcome -> outcome.percent() == percent)
                        .toList();
                return Stream.of(
                        Decimal.format("%.1f", Statistics.mean(cases.stream().mapToDouble(Outcome::framesPerSecond))),
                        percent(Statistics.mean(cases.stream().mapToDouble(Outcome::relativeError))),
                        percent(Statistics.mean(cases.stream().mapToDouble(Outcome::budgetUsed))));
            }));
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
                Outcome ours = trial.outcome(OURS, percent);
                cells.add(
                        ours.reachable()
                                ? percent(ours.relativeError()) + " ("
                                        + percent(
                                                trial.outcome("oracle", percent).relativeError()) + "), "
                                        + percent(ours.overBudget())
                                : Decimal.format("%.1f fps, ", ours.framesPerSecond()) + percent(ours.overBudget()));
            }
            cells.add(percent(mean(List.of(trial), OURS, Outcome::powerMape)) + " ("
                    + percent(mean(List.of(trial), SceneTrial.UNMETERED, Outcome::powerMape)) + ")");
            cells.add(Decimal.format("%.3f", trial.wholeOverSum()));
            cells.add(percent(trial.sumsMape()) + " (" + percent(trial.noiseMape()) + ")");
            tables.row(cells.toArray(String[]::new));
        }
        return this;
    }

    private static String pointsAbove(List<SceneTrial> trials, String policy) {
        return Decimal.format(
                "%.1f points",
                100 * (mean(trials, OURS, Outcome::relativeError) - mean(trials, policy, Outcome::relativeError)));
    }

    private static Stream<Boolean> wins(List<SceneTrial> trials, String policy) {
        return trials.stream()
                .flatMap(trial -> SceneTrial.PERCENTS.stream()
                        .filter(percent -> trial.outcome(OURS, percent).reachable())
                        .map(percent -> beats(trial.outcome(policy, percent), trial.outcome(OURS, percent))));
    }

    private static String count(Stream<Boolean> cases) {
        List<Boolean> all = cases.toList();
        return Collections.frequency(all, true) + " of " + all.size();
    }

    private static boolean beats(Outcome rival, Outcome ours) {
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
