package wattframe.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What came of one budget, or one error limit.
 *
 * @param subject the winner or, without one, the run that the user is most likely to ask about
 * @param isRanked whether there were rivals that saw the same views
 */
public record Finding(List<ReportedRun> runs, ReportedRun subject, boolean isRanked) {
    /** The runs share a goal. */
    static Finding of(List<ReportedRun> runs) {
        List<ReportedRun> rivals = runs.stream()
                .filter(run -> run.canBeRanked() && !run.isCeiling() && run.compliance() != Compliance.NO_GOAL)
                .toList();
        boolean isRanked = rivals.size() > 1;
        ReportedRun usual = runs.stream()
                .min(Comparator.comparing(ReportedRun::isCeiling)
                        .thenComparing(run -> run.flewWholePath() ? Double.NEGATIVE_INFINITY : -run.seconds())
                        .thenComparing(run -> run.legend() != PolicyLegend.ADAPTIVE)
                        .thenComparing(run -> run.figures().setting() != null)
                        .thenComparing(run -> run.legend() == PolicyLegend.MAX))
                .orElseThrow();
        ReportedRun subject = rivals.stream()
                .filter(run -> isRanked && run.canWin())
                .min(order(usual))
                .orElse(usual);
        return new Finding(runs, subject, isRanked);
    }

    /** Under a budget the least error comes first, and under an error limit the least power. */
    private static Comparator<ReportedRun> order(ReportedRun any) {
        Comparator<ReportedRun> byError =
                Comparator.comparing(run -> Objects.requireNonNull(run.figures().meanError()));
        Comparator<ReportedRun> byPower =
                Comparator.comparing(run -> Objects.requireNonNull(run.figures().meanW()));
        return any.figures().budgetW() == null ? byPower.thenComparing(byError) : byError.thenComparing(byPower);
    }

    public boolean isWinner(ReportedRun run) {
        // Runs that differ by less than the page shows have tied.
        return isRanked
                && subject.canWin()
                && !run.isCeiling()
                && run.canWin()
                && merit(run).equals(merit(subject));
    }

    boolean isTied() {
        return runs.stream().filter(this::isWinner).count() > 1;
    }

    String goal() {
        return subject.goal();
    }

    /** Returns "budget" or "error limit". */
    public String kind() {
        return subject.figures().maxError() == null ? "budget" : "error limit";
    }

    public String title() {
        if (subject.compliance() == Compliance.NO_GOAL) {
            return "Fixed settings";
        }
        if (subject.figures().budgetW() == null) {
            return "Error limit of " + goal();
        }
        List<String> watts = runs.stream()
                .map(run -> Figures.fixed(run.figures().budgetW(), 2))
                .distinct()
                .toList();
        boolean isInWatts = goal().matches("[\\d.]+ ?W?");
        return "Budget of " + (isInWatts ? "" : goal() + ": ") + Figures.list(watts) + " "
                + subject.summary().wattKinds() + " watts";
    }

    /** Says what happened in a sentence, given the words for the goal, or for several that it is true of. */
    String claim(String goals) {
        String name = subject.nameAndRate();
        boolean wasAlone = runs.stream()
                .noneMatch(run -> !run.equals(subject)
                        && !run.isCeiling()
                        && run.compliance().passes());
        if (isWinner(subject) && wasAlone && subject.compliance() == Compliance.HELD) {
            return "Only " + name + " held " + goals + ".";
        }
        if (isWinner(subject)) {
            List<String> winners = runs.stream()
                    .filter(this::isWinner)
                    .map(ReportedRun::nameAndRate)
                    .toList();
            boolean isBudget = subject.figures().budgetW() != null;
            String verb = isTied() ? " tied for" : isBudget ? " gave" : " drew";
            return Figures.list(winners) + verb + (isBudget ? " the best picture" : " the least power") + " within "
                    + goals
                    + (subject.compliance() == Compliance.HELD ? "." : ", as far as the meter's noise lets one tell.");
        }
        return switch (subject.compliance()) {
            case HELD -> name + " held " + goals + ".";
            case WITHIN_NOISE -> name + " went over " + goals + ", but by no more than the meter's noise explains.";
            case BROKEN -> (isRanked && wasAlone ? "No policy held " : name + " broke ") + goals + ".";
            case UNKNOWN ->
                name + " cannot be judged against " + goals + ", since "
                        + (subject.figures().budgetW() == null ? "no frame was scored." : "the meter gave no reading.");
            case NO_GOAL -> name + " ran with no budget.";
        };
    }

    public String outcome() {
        Double over = subject.figures().overBudgetShare();
        return claim("the " + kind())
                + (over == null || subject.compliance() == Compliance.HELD
                        ? ""
                        : " " + subject.name() + " was over for " + Figures.percent(over) + " of the time.")
                + (isTied() ? " The figures are those of " + subject.name() + "." : "")
                + (!subject.wasCutShort()
                        ? ""
                        : " It flew only " + Figures.fixed(subject.seconds(), 1) + " s of "
                                + Figures.fixed(subject.summary().seconds(), 1) + ".");
    }

    public List<Fact> facts() {
        return Fact.about(subject, runs);
    }

    /** Returns a sentence for each group of the other runs. */
    public List<String> others() {
        List<String> sentences = new ArrayList<>();
        mention(sentences, "Also within the " + kind(), run -> run.compliance() == Compliance.HELD, this::merit);
        mention(
                sentences,
                "Over it, but within the meter's noise",
                run -> run.compliance() == Compliance.WITHIN_NOISE,
                this::excess);
        mention(sentences, "Broke the " + kind(), run -> run.compliance() == Compliance.BROKEN, this::excess);
        runs.stream()
                .filter(ReportedRun::isCeiling)
                .forEach(run -> sentences.add(run.name() + " (" + merit(run) + ") is " + run.description() + "."));
        DoubleSummaryStatistics watts = runs.stream()
                .flatMap(run -> Stream.ofNullable(run.figures().budgetW()))
                .mapToDouble(Double::doubleValue)
                .summaryStatistics();
        if (watts.getCount() > 0 && watts.getMax() > (1 + Fact.NEGLIGIBLE_SHARE) * watts.getMin()) {
            sentences.add("The budget came to other watts in each folder, so the ranking is uneven."
                    + " A budget in watts avoids that.");
        }
        return sentences;
    }

    private void mention(
            List<String> sentences, String lead, Predicate<ReportedRun> belongs, Function<ReportedRun, String> remark) {
        List<String> names = runs.stream()
                .filter(run -> !run.equals(subject) && !isWinner(run) && !run.isCeiling() && belongs.test(run))
                .map(run -> run.name() + " (" + remark.apply(run) + (run.wasCutShort() ? ", cut short)" : ")"))
                .toList();
        if (!names.isEmpty()) {
            sentences.add(lead + ": " + Figures.list(names) + ".");
        }
    }

    private String merit(ReportedRun run) {
        Summary.Run figures = run.figures();
        if (figures.budgetW() == null) {
            return Figures.watts(figures.meanW(), run.summary());
        }
        return figures.meanError() == null ? "not scored" : Figures.error(figures.meanError()) + " error";
    }

    private String excess(ReportedRun run) {
        Summary.Run figures = run.figures();
        if (figures.budgetW() == null) {
            return Figures.error(figures.meanError()) + " error";
        }
        return Figures.percent(figures.overBudgetShare()) + " of the time"
                + (figures.setting() == null ? "; " + merit(run) : "");
    }
}
