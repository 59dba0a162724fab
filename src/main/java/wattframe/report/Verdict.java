package wattframe.report;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import wattframe.report.Summary.Run;

/** What came of a benchmark, in a sentence. */
public final class Verdict {
    private static final String OURS = "adaptive";
    /** The oracle knows the future, so it is a ceiling and not a competitor. */
    private static final String ORACLE = "oracle";
    /** A few late frames are no lowered frame rate. */
    private static final double FULL_RATE = 0.99;

    private Verdict() {}

    public static String of(Summary summary) {
        List<Run> runs = subjects(summary);
        if (runs.isEmpty()) {
            return "Nothing was measured.";
        }
        Run run = runs.get(0);
        String outcome = runs.size() == 1 ? outcome(run) + ", drawing " : countHeld(runs) + " it drew ";
        return (summary.complete() ? "" : "Until it was interrupted, ") + run.policy() + " " + outcome
                + power(run, summary) + loweredRate(run, summary) + error(run) + bestOtherPolicy(run, summary) + ".";
    }

    /** Returns one folder's own verdict, or how several compare. */
    public static String of(List<Results> folders) {
        if (folders.size() == 1) {
            return of(folders.get(0).summary());
        }
        long courses = folders.stream()
                .map(Results::summary)
                .map(summary -> List.of(summary.scene(), summary.size(), summary.fps(), summary.seconds()))
                .distinct()
                .count();
        if (courses > 1 || !folders.stream().allMatch(folder -> folder.summary().complete())) {
            return "These " + folders.size() + " benchmarks differ in scene, size, rate or length, so they stand side"
                    + " by side and are not ranked.";
        }
        record Entry(Results folder, Run run, double error) {}
        return folders.stream()
                .flatMap(folder -> subjects(folder.summary()).stream()
                        .filter(run -> run.meanError() != null && (run.budgetW() == null || run.heldBudget()))
                        .map(run -> new Entry(folder, run, Objects.requireNonNull(run.meanError()))))
                .min(Comparator.comparingDouble(Entry::error))
                .map(best -> "Of " + folders.size() + " benchmarks, "
                        + best.folder().folder()
                        + " has the least error within its budget: " + Figures.fixed(best.error(), 4) + " under "
                        + best.run().policy() + ", at "
                        + Figures.watts(best.run().meanW(), best.folder().summary()) + ".")
                .orElse("None of these " + folders.size() + " benchmarks has a scored run that held its budget.");
    }

    /** Returns the runs of the policy that the verdict is about: ours, or failing that the first. */
    static List<Run> subjects(Summary summary) {
        List<Run> judged = summary.judged();
        if (judged.isEmpty()) {
            return judged;
        }
        Run first = judged.stream()
                .filter(run -> run.policy().equals(OURS))
                .findFirst()
                .orElse(judged.get(0));
        return judged.stream()
                .filter(run -> run.policy().equals(first.policy()) && Objects.equals(run.setting(), first.setting()))
                .toList();
    }

    private static String outcome(Run run) {
        if (run.budgetW() == null) {
            Double limit = run.maxError();
            Double error = run.meanError();
            return limit == null || error == null
                    ? "ran with no budget"
                    : (error <= limit ? "kept within" : "exceeded") + " its error limit of " + Figures.fixed(limit, 4);
        }
        if (run.overBudgetShare() == null) {
            return "cannot be judged against its budget of " + budget(run);
        }
        return run.heldBudget()
                ? "held its budget of " + budget(run) + withinNoise(run)
                : "was over its budget of " + budget(run) + " for " + Figures.percent(run.overBudgetShare())
                        + " of the time";
    }

    private static String withinNoise(Run run) {
        return run.overBudgetBeyondNoiseShare() == null
                        || run.overBudgetBeyondNoiseShare().equals(run.overBudgetShare())
                ? ""
                : " to within the meter's noise of " + Figures.fixed(run.meterNoiseW(), 2) + " W";
    }

    private static String loweredRate(Run run, Summary summary) {
        return run.meanFps() == null || run.meanFps() >= FULL_RATE * summary.fps()
                ? ""
                : " at " + Figures.fixed(run.meanFps(), 1) + " fps";
    }

    private static String countHeld(List<Run> runs) {
        String missed = runs.stream()
                .filter(run -> !run.heldBudget())
                .map(Verdict::budget)
                .collect(Collectors.joining(" or "));
        long held = runs.stream().filter(Run::heldBudget).count();
        return "held " + held + " of its " + runs.size() + " budgets" + (missed.isEmpty() ? "" : ", not " + missed)
                + "; at " + budget(runs.get(0));
    }

    private static String budget(Run run) {
        return Objects.requireNonNullElse(run.budget(), Figures.fixed(run.budgetW(), 2) + " W");
    }

    private static String power(Run run, Summary summary) {
        if (run.meanW() == null) {
            return "power that the meter did not read";
        }
        return Figures.watts(run.meanW(), summary)
                + (run.relativePower() == null ? "" : " (" + Figures.percent(run.relativePower()) + " of max)");
    }

    private static String error(Run run) {
        if (run.meanError() == null) {
            return "";
        }
        return " for an error of " + Figures.fixed(run.meanError(), 4)
                + (run.relativeError() == null ? "" : " (" + Figures.percent(run.relativeError()) + " of min)");
    }

    private static String bestOtherPolicy(Run run, Summary summary) {
        Optional<Run> best = summary.runs().stream()
                .filter(other -> other.setting() == null && other.meanError() != null)
                .filter(other -> !List.of(run.policy(), ORACLE).contains(other.policy()))
                .filter(other -> Objects.equals(other.budget(), run.budget()))
                .min(Comparator.comparingDouble(other -> Objects.requireNonNull(other.meanError())));
        return best.map(other -> ", against " + Figures.fixed(other.meanError(), 4) + " for " + other.policy()
                        + loweredRate(other, summary)
                        + (other.budgetW() == null || other.heldBudget() ? "" : ", which broke the budget"))
                .orElse("");
    }
}
