package wattframe.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A run as a report lists it.
 *
 * @param id unique in the page
 * @param name its policy, with its folder or its number if it takes that to tell it from the others under its goal
 */
public record ReportedRun(String id, String name, Results folder, Summary.Run figures) {
    private static final double WHOLE_SHARE = 0.99;
    /** A few late frames are no lowered frame rate. */
    private static final double LOWERED_SHARE = 0.95;

    static List<ReportedRun> in(Results folder, int folderIndex, boolean namesFolder) {
        List<ReportedRun> runs = new ArrayList<>();
        List<List<String>> seen = new ArrayList<>();
        for (Summary.Run run : folder.summary().runs()) {
            String policy = run.policy().equals("fixed") && run.setting() != null ? run.setting() : run.policy();
            List<String> key = List.of(policy, goalOf(run));
            seen.add(key);
            long number = seen.stream().filter(key::equals).count();
            String name = (namesFolder ? folder.folder() + "/" : "") + policy + (number > 1 ? " (" + number + ")" : "");
            runs.add(new ReportedRun(folderIndex + "-" + runs.size(), name, folder, run));
        }
        return runs;
    }

    /** Returns its budget as typed, or its error limit, or nothing. */
    String goal() {
        return goalOf(figures);
    }

    private static String goalOf(Summary.Run run) {
        if (run.budgetW() != null) {
            return Objects.requireNonNullElse(run.budget(), Figures.fixed(run.budgetW(), 2) + " W");
        }
        return run.maxError() == null ? "" : Figures.error(run.maxError());
    }

    Summary summary() {
        return folder.summary();
    }

    public PolicyLegend legend() {
        return PolicyLegend.of(figures.policy());
    }

    public String description() {
        return legend().policy().equals(figures.policy()) ? legend().description() : "a policy of a later release";
    }

    public boolean isCeiling() {
        return legend() == PolicyLegend.ORACLE;
    }

    public Compliance compliance() {
        return Compliance.of(figures);
    }

    /** Returns its compliance in a few words, with the time over if that was too much. */
    public String status() {
        Double over = figures.overBudgetShare();
        return over == null || compliance() == Compliance.HELD
                ? compliance().word()
                : compliance().word() + ": over for " + Figures.percent(over) + " of the time";
    }

    double seconds() {
        return seconds(figures);
    }

    private double seconds(Summary.Run run) {
        return run.frames()
                / Objects.requireNonNullElse(run.meanFps(), summary().fps());
    }

    /** The runs of a free camera follow no path, and an interruption cuts one short. */
    boolean flewWholePath() {
        return flewWholePath(figures);
    }

    boolean wasCutShort() {
        return !flewWholePath() && !summary().isInteractive();
    }

    private boolean flewWholePath(Summary.Run run) {
        return !summary().isInteractive()
                && (summary().complete()
                        || seconds(run) >= WHOLE_SHARE * summary().seconds());
    }

    /** Tells whether it saw the same views as the fixed setting that its relative figures count from. */
    boolean sawTheViewsOf(String setting) {
        return flewWholePath()
                && summary().runs().stream()
                        .filter(run -> setting.equals(run.setting()))
                        .allMatch(this::flewWholePath);
    }

    boolean canBeRanked() {
        return flewWholePath()
                && (summary().complete() || figures.scoredFrames() == figures.frames())
                && figures.meanError() != null
                && figures.meanW() != null;
    }

    /** Returns its name, with its frame rate if that fell. */
    String nameAndRate() {
        double rate = Objects.requireNonNullElse(figures.meanFps(), summary().fps());
        return rate < LOWERED_SHARE * summary().fps() ? name + " (at " + Figures.fps(rate) + ")" : name;
    }

    /** Noise can put single seconds over a budget, but hardly the mean of a whole run. */
    boolean canWin() {
        Double watts = figures.meanW();
        Double budget = figures.budgetW();
        return canBeRanked()
                && (compliance() == Compliance.HELD
                        || (compliance() == Compliance.WITHIN_NOISE
                                && watts != null
                                && budget != null
                                && watts <= budget));
    }

    /** Returns the share of full quality's watts that it saved, idle included. */
    public @Nullable Double savedShare() {
        return Saving.of(this).map(Saving::share).orElse(null);
    }
}
