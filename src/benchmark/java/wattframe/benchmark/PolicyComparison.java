package wattframe.benchmark;

import static wattframe.benchmark.Tables.percent;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import wattframe.engine.Statistics;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.session.PolicyName;

/** Replays every policy on the stored surveys, and rewrites their tables and their chart. */
final class PolicyComparison {
    static final List<PolicyName> POLICIES = List.of(
            PolicyName.ORACLE,
            PolicyName.ADAPTIVE,
            PolicyName.POWERNET,
            PolicyName.REGRESSION,
            PolicyName.PARETO,
            PolicyName.RESOLUTION_PID);

    private static final List<PolicyName> FOR_MEASURES =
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
            List<SceneTrial> large = trials(scenes, Stage.LARGE, FOR_MEASURES);
            List<SceneTrial> small = trials(scenes, Stage.SMALL, FOR_MEASURES);
            new PolicyComparison(List.of(large, large, small))
                    .measures()
                    .byScene()
                    .tables
                    .print();
            return;
        }
        List<SceneTrial> test = trials(Stage.TEST, Stage.LARGE, ALL);
        new PolicyComparison(List.of(
                        trials(Stage.TUNING, Stage.LARGE, ALL), test, trials(Stage.TEST, Stage.SMALL, FOR_MEASURES)))
                .measures()
                .baselines()
                .frameCap()
                .byScene()
                .tables
                .publish("policies");
        Headline.publish(test);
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

    private PolicyComparison measures() {
        tables.header("`adaptive`", "Tuning scenes", "Test scenes", "Test scenes, 480x270");
        measure("Error above `oracle`'s", trials -> pointsAbove(trials, "oracle"));
        measure(
                "Less error than `mid` for the same power (`oracle`)",
                trials -> percent(each(trials, SceneTrial::gainOnMid)) + " ("
                        + percent(each(trials, SceneTrial::oracleGainOnMid)) + ")");
        measure(
                "Time over budget",
                trials -> percent(Statistics.mean(outcomes(trials, OURS).mapToDouble(Outcome::overBudget))));
        measure(
                "Cases that pass `--check`",
                trials -> count(outcomes(trials, OURS).map(Outcome::passesCheck)));
        measure(
                "Budget used",
                trials -> percent(Statistics.mean(outcomes(trials, OURS).mapToDouble(Outcome::budgetUsed))));
        measure("Cases in which `pareto` has less error and less time over", trials -> count(wins(trials, "pareto")));
        measure(
                "Power error (without the meter)",
                trials -> percent(mean(trials, OURS, Outcome::powerMape)) + " ("
                        + percent(mean(trials, SceneTrial.UNMETERED, Outcome::powerMape)) + ")");
        measure(
                "Rank correlation of predicted errors (PowerNet's network)",
                trials -> Decimal.format(
                        "%.3f (%.3f)",
                        each(trials, SceneTrial::rankCorrelation), each(trials, SceneTrial::paperRankCorrelation)));
        measure("Reversals a minute", trials -> Decimal.format("%.1f", mean(trials, OURS, Outcome::reversals)));
        return this;
    }

    private PolicyComparison baselines() {
        tables.header("Test scenes", "Error", "Time over", "Budget used", "Reversals a minute");
        Stream<String> variants =
                Stream.of(SceneTrial.WHOLE_SETTINGS, SceneTrial.SECOND_RUN, SceneTrial.BLENDING_ORACLE);
        for (String policy :
                Stream.concat(POLICIES.stream().map(String::valueOf), variants).toList()) {
            tables.row(
                    policy.replaceFirst("[a-z-]+", "`$0`"),
                    percent(mean(groups.get(1), policy, Outcome::relativeError)),
                    percent(mean(groups.get(1), policy, Outcome::overBudget)),
                    percent(mean(groups.get(1), policy, Outcome::budgetUsed)),
                    Decimal.format("%.1f", mean(groups.get(1), policy, Outcome::reversals)));
        }
        return this;
    }

    private PolicyComparison frameCap() {
        tables.header("Budget, test scenes", "`adaptive`'s error", "`frame-cap`'s error");
        for (int percent : SceneTrial.PERCENTS) {
            tables.row(percent + "%", Stream.of(OURS, "frame-cap").map(policy -> {
                List<Outcome> cases = outcomes(groups.get(1), policy)
                        .filter(outcome -> outcome.percent() == percent)
                        .toList();
                return Decimal.format(
                        "%s at %.1f fps",
                        percent(Statistics.mean(cases.stream().mapToDouble(Outcome::relativeError))),
                        Statistics.mean(cases.stream().mapToDouble(Outcome::framesPerSecond)));
            }));
        }
        return this;
    }

    private PolicyComparison byScene() {
        tables.header("Scene", "Error (`oracle`)", "Time over", "Rank correlation", "Survey's error (noise)");
        for (SceneTrial trial :
                groups.stream().limit(2).flatMap(List::stream).distinct().toList()) {
            List<SceneTrial> alone = List.of(trial);
            tables.row(
                    trial.scene(),
                    percent(mean(alone, OURS, Outcome::relativeError)) + " ("
                            + percent(mean(alone, "oracle", Outcome::relativeError)) + ")",
                    percent(mean(alone, OURS, Outcome::overBudget)),
                    Decimal.format("%.3f", trial.rankCorrelation()),
                    percent(trial.sumsMape()) + " (" + percent(trial.noiseMape()) + ")");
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

    private static double each(List<SceneTrial> trials, ToDoubleFunction<SceneTrial> measure) {
        return Statistics.mean(trials.stream().mapToDouble(measure));
    }

    private void measure(String name, Function<List<SceneTrial>, String> value) {
        tables.row(name, groups.stream().map(value));
    }
}
