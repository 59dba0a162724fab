package wattframe.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One thing that a run gained or lost, in plain words.
 *
 * @param figure a few characters, to be set large
 * @param sentence says all that the figure does
 */
public record Fact(String topic, String figure, String sentence) {
    /** A smaller share of the watts, or of the frame rate, is rounding. */
    static final double NEGLIGIBLE_SHARE = 0.01;

    private static final double TURNED_DOWN_LEVEL = 0.25;
    private static final int EFFECTS_NAMED = 3;

    /** Returns what can be told of a run. Its peers are the runs under the same goal. */
    static List<Fact> about(ReportedRun run, List<ReportedRun> peers) {
        Optional<Saving> saving = Saving.of(run);
        Optional<Saving> gain = saving.filter(found -> found.share() >= NEGLIGIBLE_SHARE);
        List<Fact> facts = new ArrayList<>();
        if (run.figures().meanW() != null) {
            facts.add(saving.map(found -> power(run, found)).orElseGet(() -> powerAlone(run)));
        }
        Optional.ofNullable(run.figures().meanError()).ifPresent(error -> facts.add(picture(run, error)));
        Optional.ofNullable(run.figures().meanFps()).ifPresent(fps -> facts.add(frameRate(run, fps, gain, peers)));
        Summary.Battery battery = run.summary().battery();
        if (battery != null) {
            gain.ifPresent(found -> facts.add(battery(battery, found)));
        }
        return facts;
    }

    private static Fact powerAlone(ReportedRun run) {
        Double watts = run.figures().meanW();
        return new Fact(
                "Power",
                Figures.fixed(watts, 1) + " W",
                "It drew " + Figures.watts(watts, run.summary()) + "." + howToMeasure(run));
    }

    private static Fact power(ReportedRun run, Saving saving) {
        String drew = "It drew " + Figures.watts(saving.watts(), run.summary()) + " where full quality "
                + (saving.isPredicted() ? "is predicted to draw about " : "draws ")
                + Figures.fixed(saving.bestWatts(), 2);
        if (saving.share() < NEGLIGIBLE_SHARE) {
            return new Fact(
                    "Power saved",
                    "none",
                    drew + ", so it saved nothing"
                            + (saving.isPredicted() ? " that can be told." + howToMeasure(run) : "."));
        }
        String share = Figures.percent(saving.share());
        return new Fact(
                "Power saved",
                (saving.isPredicted() ? "≈ " : "") + Figures.fixed(saving.savedWatts(), 1) + " W, " + share,
                drew + (saving.isPredicted() ? ", which saves about " : ", which saves ")
                        + Figures.fixed(saving.savedWatts(), 2) + " W, or " + share + "."
                        + (saving.isPredicted() ? howToMeasure(run) : ""));
    }

    private static String howToMeasure(ReportedRun run) {
        return run.summary().complete() && !run.summary().isInteractive()
                ? " Add max to --policy to measure the saving."
                : "";
    }

    private static Fact picture(ReportedRun run, double error) {
        Double relative = run.figures().relativeError();
        String cheapest =
                relative == null || relative == 0 || relative == 1 || !run.canBeRanked() || !run.sawTheViewsOf("min")
                        ? ""
                        : ", and the cheapest setting's by " + Figures.error(error / relative);
        return new Fact(
                "Image error",
                Figures.error(error),
                "On average its pixels differ from full quality's by " + Figures.error(error) + " of their brightness"
                        + cheapest + "." + turnedDown(run));
    }

    private static String turnedDown(ReportedRun run) {
        List<String> effects = run.folder().timeline(run.figures()).stream()
                .flatMap(timeline -> timeline.meanLevels().entrySet().stream())
                .filter(effect -> effect.getValue() >= TURNED_DOWN_LEVEL)
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .limit(EFFECTS_NAMED)
                .map(Map.Entry::getKey)
                .toList();
        return effects.isEmpty() || run.figures().setting() != null
                ? ""
                : " It turned down " + Figures.list(effects) + " most.";
    }

    private static Fact frameRate(ReportedRun run, double fps, Optional<Saving> gain, List<ReportedRun> peers) {
        double asked = run.summary().fps();
        String rate = Figures.fps(fps);
        String drew = "It drew " + rate
                + (fps < (1 - NEGLIGIBLE_SHARE) * asked ? " of the " + Figures.fps(asked) + " asked for." : ".");
        if (gain.isEmpty() || run.legend() == PolicyLegend.FRAME_CAP) {
            return new Fact("Frame rate", rate, drew);
        }
        Optional<Summary.Run> flown = peers.stream()
                .filter(peer ->
                        peer.legend() == PolicyLegend.FRAME_CAP && peer.folder().equals(run.folder()))
                .filter(ReportedRun::canBeRanked)
                .map(ReportedRun::figures)
                .findFirst();
        String capped =
                Figures.fps(flown.map(Summary.Run::meanFps).orElse(gain.get().cappedFps(run.summary())));
        String cap = flown.map(other -> "gave " + capped + ", at " + Figures.fixed(other.meanW(), 2) + " W.")
                .orElse("would give about " + capped + " at the same watts, if a frame's energy stayed the same.");
        return new Fact(
                "Frame rate, against a cap",
                rate + ", not " + capped.replace(" fps", ""),
                drew + " A frame cap at full quality " + cap);
    }

    private static Fact battery(Summary.Battery battery, Saving saving) {
        long lasts = Math.round(Saving.minutes(battery, saving.watts()));
        long atBest = Math.round(Saving.minutes(battery, saving.bestWatts()));
        return new Fact(
                "Battery gained",
                (lasts - atBest) + " min",
                "The " + Figures.fixed(battery.chargeWh(), 1) + " Wh in the battery would last about " + lasts
                        + " minutes in place of " + atBest + ", which gains " + (lasts - atBest) + ".");
    }
}
