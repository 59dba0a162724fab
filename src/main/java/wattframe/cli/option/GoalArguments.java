package wattframe.cli.option;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wattframe.meter.Sensors;
import wattframe.session.BatteryLife;
import wattframe.session.Budget;
import wattframe.session.GoalOptions;
import wattframe.session.PolicyName;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/** The options that say what the governor should aim for, and which levels it may use. */
public final class GoalArguments {

    @Option(
            names = "--budget",
            paramLabel = "B",
            description = "25W in all, +10W above idle, or 50%% (also 50pct) of the best setting's draw above idle."
                    + " bench and record take several: 30%%,50%%,70%%.")
    private List<Converters.Budgets> typedBudgets = List.of();

    @Option(
            names = "--max-error",
            paramLabel = "E",
            converter = Converters.ImageError.class,
            description = "In place of a budget: the least power at this image error, such as 0.02 or 2%%.")
    private @Nullable Double maxError;

    @Option(
            names = "--battery-life",
            paramLabel = "TIME",
            description = "In place of a budget: make the charge that is left last so long, such as 3h.")
    private @Nullable BatteryLife batteryLife;

    @Option(names = "--pin", paramLabel = "EFFECT=LEVEL", description = "Hold an effect at a level, such as ssr=max.")
    private List<String> pins = List.of();

    @Option(
            names = "--floor",
            paramLabel = "EFFECT=LEVEL",
            description = "Keep an effect at a level or better, such as resolution=mid.")
    private List<String> floors = List.of();

    @Option(
            names = "--min-fps",
            paramLabel = "N",
            converter = Converters.Rate.class,
            description = "When no setting fits the budget, lower the frame rate as far as this. Default: a quarter of"
                    + " --fps in run, and otherwise no fall.")
    private @Nullable Double minFramesPerSecond;

    private List<Budget> budgets() {
        return asTyped().distinct().toList();
    }

    private Stream<Budget> asTyped() {
        return typedBudgets.stream().flatMap(given -> given.values().stream());
    }

    public void assumeBudget(String budget) {
        typedBudgets = List.of(new Converters.Budgets(Budget.parseList(budget)));
    }

    public int count() {
        return budgets().size() + (maxError == null ? 0 : 1) + (batteryLife == null ? 0 : 1);
    }

    /** Returns the options for budgets that follow one another, among which one may come again. */
    public GoalOptions inTurn(PolicyName policy) {
        return checked(List.of(policy), false, asTyped().toList());
    }

    /** Finds the mistakes that can be found before anything is loaded. */
    public GoalOptions options(List<PolicyName> policies, boolean replayed) {
        return checked(policies, replayed, budgets());
    }

    private GoalOptions checked(List<PolicyName> policies, boolean replayed, List<Budget> budgets) {
        for (PolicyName policy : policies) {
            if (policy.needsSurvey() && !replayed) {
                throw new BadInputException(policy + " consults a survey, so it runs only under 'bench --replay'");
            }
            if (maxError != null && policy != PolicyName.ADAPTIVE && !policy.isFixed()) {
                throw new BadInputException(policy + " knows only budgets; use adaptive with --max-error");
            }
        }
        if (replayed && batteryLife != null) {
            throw new BadInputException("--battery-life needs a live run, not a replay");
        }
        if (count() == 0 && policies.stream().anyMatch(policy -> !policy.isFixed())) {
            throw new BadInputException("give a goal: --budget 50%, say, or --max-error or --battery-life");
        }
        if (count() > Math.max(1, budgets().size())) {
            throw new BadInputException("give only one of --budget, --max-error and --battery-life");
        }

        return new GoalOptions(
                budgets, maxError, batteryLife, String.join(",", pins), String.join(",", floors), minFramesPerSecond);
    }

    /** Names the options that none of these policies will heed. */
    public void warnOfUnused(List<PolicyName> policies, Progress progress) {
        if (maxError != null && maxError >= 1) {
            progress.note("warning: any picture is within an error of 100% or more; for 2%, write --max-error 2%.");
        }
        if (!(pins.isEmpty() && floors.isEmpty()) && policies.stream().allMatch(PolicyName::isFixed)) {
            progress.note("warning: --pin and --floor have no effect on a fixed setting.");
        }
        if (minFramesPerSecond != null
                && (maxError != null
                        || !(policies.contains(PolicyName.ADAPTIVE) || policies.contains(PolicyName.FRAME_CAP)))) {
            progress.note("warning: --min-fps has no effect but on adaptive and frame-cap, under a budget.");
        }
    }

    /** Returns the meter that was asked for, or that the goal needs. */
    @Nullable
    public String meter(@Nullable String asked) {
        if (batteryLife == null) {
            return asked;
        }
        if (asked != null && !asked.equalsIgnoreCase(Sensors.BATTERY)) {
            throw new BadInputException("--battery-life is about the whole machine, so it needs --meter battery");
        }
        return Sensors.BATTERY;
    }
}
