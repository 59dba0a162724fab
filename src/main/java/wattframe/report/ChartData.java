package wattframe.report;

import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import wattframe.governor.Reason;

/**
 * What the page's scripts draw from.
 *
 * @param reasons each of the governor's, in plain words, by its name in a log
 */
record ChartData(List<Folder> folders, List<Goal> goals, Map<String, String> reasons) {
    /** The pictures are data addresses by file name, so that one that several runs share is in the page once. */
    record Folder(
            double fps,
            double idleW,
            String wattKinds,
            @Nullable Scatter scatter,
            List<Scatter.Point> frontier,
            Map<String, String> pictures) {}

    /** The runs under one budget or error limit. The subject is the id of the one to show first. */
    record Goal(String title, String subject, List<Run> runs) {}

    /** The folder is an index. The limit is the budget with its tolerance. */
    record Run(
            String id,
            int folder,
            String name,
            String colour,
            String description,
            String compliance,
            String status,
            @Nullable Double limitW,
            Summary.Run figures,
            @Nullable PlottedFrames frames) {}

    static ChartData of(List<Results> folders, List<Verdict> verdicts) {
        Map<String, String> reasons = new LinkedHashMap<>();
        for (Reason reason : Reason.values()) {
            reasons.put(reason.name().toLowerCase(Locale.ROOT), reason.words());
        }
        return new ChartData(
                folders.stream().map(ChartData::folder).toList(),
                verdicts.stream()
                        .flatMap(verdict -> verdict.findings().stream())
                        .map(finding -> goal(finding, folders, verdicts.size() > 1))
                        .toList(),
                reasons);
    }

    private static Goal goal(Finding finding, List<Results> folders, boolean namesFolder) {
        ReportedRun subject = finding.subject();
        return new Goal(
                (namesFolder ? subject.folder().folder() + ": " : "") + finding.title(),
                subject.id(),
                finding.runs().stream()
                        .map(run -> run(run, folders.indexOf(run.folder())))
                        .toList());
    }

    private static Folder folder(Results results) {
        Summary summary = results.summary();
        Scatter scatter = results.scatter();
        Map<String, String> pictures = new TreeMap<>();
        results.pictures()
                .forEach((name, png) -> pictures.put(
                        name, "data:image/png;base64," + Base64.getEncoder().encodeToString(png)));
        return new Folder(
                summary.fps(),
                summary.idleW(),
                summary.wattKinds(),
                scatter,
                scatter == null ? List.of() : scatter.frontier(),
                pictures);
    }

    private static Run run(ReportedRun run, int folder) {
        Double budget = run.figures().budgetW();
        Scatter scatter = run.folder().scatter();
        List<String> effects = scatter == null ? List.of() : scatter.effects();
        return new Run(
                run.id(),
                folder,
                run.name(),
                run.legend().colour(),
                run.description(),
                run.compliance().cssClass(),
                run.status(),
                budget == null
                        ? null
                        : BudgetRule.limitWatts(budget, run.summary().idleW()),
                run.figures(),
                run.folder()
                        .timeline(run.figures())
                        .map(timeline -> PlottedFrames.of(timeline, effects))
                        .orElse(null));
    }
}
