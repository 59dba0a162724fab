package wattframe.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which policy is best at each budget, and what it gained: of one folder, or of several that flew the same views. */
public record Verdict(List<Results> folders, List<Finding> findings) {
    /** A slider leaves many goals behind it, of which those that were held longest matter. */
    private static final int INTERACTIVE_HIGHLIGHTS = 3;

    /** Returns one verdict if the folders can be ranked against each other, and otherwise one for each. */
    static List<Verdict> ofAll(List<Results> folders) {
        List<Summary> summaries = folders.stream().map(Results::summary).toList();
        long courses = summaries.stream()
                .map(of -> List.of(of.scene(), of.size(), of.fps(), of.seconds(), of.wattKinds(), of.replayed()))
                .distinct()
                .count();
        List<List<ReportedRun>> runs = IntStream.range(0, folders.size())
                .mapToObj(i -> ReportedRun.in(folders.get(i), i, folders.size() > 1))
                .toList();
        long paths = summaries.stream()
                .flatMap(of -> Stream.ofNullable(of.path()))
                .distinct()
                .count();
        if (courses == 1 && paths <= 1 && summaries.stream().allMatch(of -> of.complete() && !of.isInteractive())) {
            return List.of(of(folders, runs.stream().flatMap(List::stream)));
        }
        return IntStream.range(0, folders.size())
                .mapToObj(i -> of(List.of(folders.get(i)), runs.get(i).stream()))
                .toList();
    }

    private static Verdict of(List<Results> folders, Stream<ReportedRun> runs) {
        return new Verdict(
                folders,
                runs
                        .collect(Collectors.groupingBy(
                                run -> List.of(run.goal(), run.figures().budgetW() == null),
                                LinkedHashMap::new,
                                Collectors.toList()))
                        .values()
                        .stream()
                        .map(Finding::of)
                        .toList());
    }

    /** Returns all that a report opens with, for a terminal. */
    public static List<String> lines(List<Results> folders) {
        List<Verdict> verdicts = ofAll(folders);
        List<String> lines = new ArrayList<>();
        for (Verdict verdict : verdicts) {
            for (Finding finding : verdict.highlights()) {
                lines.add(finding.title() + ". " + finding.outcome());
                finding.facts().forEach(fact -> lines.add("  " + fact.sentence()));
                finding.others().forEach(sentence -> lines.add("  " + sentence));
            }
        }
        // The answer comes last, where a terminal leaves it in sight.
        lines.add(headline(verdicts));
        return lines;
    }

    public static String headline(List<Verdict> verdicts) {
        return verdicts.size() == 1
                ? verdicts.get(0).headline()
                : "These " + verdicts.size() + " results differ in scene, path, size, rate, length or how they were"
                        + " metered, or did not all fly a whole path, so they stand side by side and are not ranked.";
    }

    public String headline() {
        if (findings.isEmpty()) {
            return "Nothing was measured.";
        }
        String claims = highlights().stream()
                .collect(Collectors.groupingBy(
                        finding -> finding.claim(finding.kind()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(Verdict::claim)
                .collect(Collectors.joining(" "));
        String gain = highlights().stream()
                .filter(finding -> finding.subject().compliance() != Compliance.BROKEN)
                .flatMap(finding -> gain(finding).stream())
                .findFirst()
                .orElse("");
        return folders.get(0).summary().complete()
                ? claims + gain
                : "Until it was interrupted, "
                        + claims.replaceFirst("^No ", "no ").replaceFirst("^Only ", "only ") + gain;
    }

    public List<Finding> highlights() {
        return folders.get(0).summary().isInteractive()
                ? findings.stream()
                        .sorted(Comparator.comparingDouble(
                                finding -> -finding.subject().seconds()))
                        .limit(INTERACTIVE_HIGHLIGHTS)
                        .toList()
                : findings;
    }

    public List<ReportedRun> runs() {
        return findings.stream().flatMap(finding -> finding.runs().stream()).toList();
    }

    public String wattKinds() {
        return folders.get(0).summary().wattKinds();
    }

    private static String claim(List<Finding> alike) {
        List<String> goals = alike.stream().map(Finding::goal).toList();
        return alike.get(0)
                .claim("the " + alike.get(0).kind() + (goals.size() > 1 ? "s" : "") + " of " + Figures.list(goals));
    }

    private Optional<String> gain(Finding finding) {
        ReportedRun run = finding.subject();
        Double error = run.figures().meanError();
        boolean isAlone = highlights().size() == 1;
        String where = isAlone || finding.goal().isEmpty() ? " " : " At " + finding.goal() + ", ";
        String who = isAlone && !finding.isTied() ? "It" : run.name();
        String loss = error == null ? "." : ", and its picture differs from that by " + Figures.error(error) + ".";
        return Saving.of(run)
                .filter(saving -> saving.share() >= Fact.NEGLIGIBLE_SHARE)
                .map(saving -> where + who + (saving.isPredicted() ? " saved about " : " saved ")
                        + Figures.watts(saving.savedWatts(), run.summary()) + ", or " + Figures.percent(saving.share())
                        + " of what full quality " + (saving.isPredicted() ? "is predicted to draw" : "draws") + loss);
    }
}
