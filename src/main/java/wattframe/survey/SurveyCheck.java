package wattframe.survey;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wattframe.calibrate.Probe;
import wattframe.frame.FrameStats;
import wattframe.frame.SettingSpace;
import wattframe.governor.Governor;
import wattframe.render.PassInfo;
import wattframe.task.BadInputException;

/** Finds what is impossible in a survey that was read, so that a replay can take its numbers on trust. */
final class SurveyCheck {
    /** No frame takes an hour, and sums and ratios of far longer times overflow. */
    private static final double LONGEST_MS = 3_600_000;

    private final Survey survey;
    private final SettingSpace space;

    private SurveyCheck(Survey survey) {
        this.survey = survey;
        space = survey.space().toSpace();
    }

    static void requireSound(Survey survey, Path file) {
        try {
            new SurveyCheck(survey).all();
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file + " is damaged: " + e.getMessage(), e);
        }
    }

    private void all() {
        require(isPositive(survey.seconds()), "seconds must be above zero");
        require(
                Stream.concat(survey.probes().stream(), survey.idle().stream()).allMatch(Probe::isPlausible),
                "the times of probes and idle must be above zero");
        require(survey.backend().matches("[a-z0-9-]+"), "backend must be a plain name");
        for (PassInfo pass : survey.passes()) {
            Stream.concat(pass.effects().stream(), pass.switches().stream()).forEach(space::effectNamed);
            require(
                    pass.referenceSlices() >= 0 && pass.referenceSlices() < Governor.FRAMES_PER_ERROR_SAMPLE,
                    "a pass has too few or too many reference_slices");
        }
        survey.views().forEach(this::view);
        survey.timings().forEach(this::timing);
        if (survey.blends() != null) {
            blends(survey.blends());
        }
        if (survey.stale() != null) {
            stale(survey.stale());
        }
        if (survey.isFinished()) {
            coverage();
        }
    }

    private void view(Survey.View view) {
        require(
                Stream.of(view.eye(), view.forward())
                        .allMatch(vector ->
                                vector.length == 3 && Arrays.stream(vector).allMatch(Double::isFinite)),
                "a view's eye and forward must be three numbers each");
        float[] errors = view.errors();
        require(
                errors.length == 0 || areAmounts(errors, space.size()),
                "a view's errors must be one for each setting, from zero up");
        require(
                view.stats().isEmpty()
                        || (errors.length > 0
                                && view.stats().size()
                                        == SurveyTable.statsSettings(space).size()),
                "a view's stats are incomplete");
        for (FrameStats stats : view.stats()) {
            space.check(stats);
            require(
                    hintCounts(stats)
                            .equals(hintCounts(survey.views().get(0).stats().stream()
                                    .findFirst()
                                    .orElse(stats))),
                    "the views differ in their error_hints");
        }
    }

    private static List<Integer> hintCounts(FrameStats stats) {
        return stats.effects().stream()
                .map(effect -> effect.errorHints().length)
                .toList();
    }

    private void timing(Survey.Timing timing) {
        require(
                timing.view() >= 0
                        && timing.view() < survey.views().size()
                        && timing.setting() >= 0
                        && timing.setting() < space.size(),
                "a timing names a view or a setting that there is not");
        require(
                isPositive(timing.workMs())
                        && isPositive(timing.busyMs())
                        && timing.passMs().values().stream().allMatch(SurveyCheck::isAmount),
                "a timing's times must be above zero");
        require(
                Stream.concat(Stream.of(timing.workMs(), timing.busyMs()), timing.passMs().values().stream())
                        .allMatch(time -> time.doubleValue() < LONGEST_MS),
                "a timing is longer than any frame takes");
        require(
                survey.passes().stream()
                        .map(PassInfo::name)
                        .toList()
                        .containsAll(timing.passMs().keySet()),
                "a timing names a pass that there is not");
    }

    private void blends(BlendSurvey blends) {
        blends.held().requireOf(space);
        require(risesWithin(blends.fractions(), 1), "the fractions of blends must rise, between 0 and 1");
        require(
                blends.views().size() <= survey.views().size()
                        && blends.views().stream()
                                .allMatch(sweeps -> sweeps.size()
                                        == BlendSurvey.companions(space).size()),
                "blends must have two sweeps for each view");
        for (BlendSurvey.Sweep sweep :
                blends.views().stream().flatMap(List::stream).toList()) {
            int frames = blends.framesPerSweep();
            require(
                    areAmounts(sweep.errors(), frames)
                            && sweep.workMs().length == frames
                            && IntStream.range(0, frames)
                                    .allMatch(i -> sweep.workMs()[i] > 0 && sweep.workMs()[i] < LONGEST_MS),
                    "a sweep of blends must have an error and a time for each frame");
        }
    }

    private void stale(StaleSurvey stale) {
        int ages = stale.ages().length;
        require(risesWithin(stale.ages(), Double.POSITIVE_INFINITY), "the ages of stale pictures must rise from zero");
        require(
                stale.views().size() <= survey.views().size()
                        && stale.views().stream()
                                .allMatch(view -> areAmounts(view.best(), ages) && areAmounts(view.cheapest(), ages)),
                "stale pictures must have an error for each view and age, from zero up");
    }

    private static boolean risesWithin(double[] values, double limit) {
        return values.length > 0
                && IntStream.range(0, values.length)
                        .allMatch(i -> values[i] > (i == 0 ? 0 : values[i - 1]) && values[i] < limit);
    }

    private static boolean areAmounts(float[] values, int count) {
        return values.length == count && IntStream.range(0, count).allMatch(i -> isAmount(values[i]));
    }

    private void coverage() {
        require(!survey.probes().isEmpty() && !survey.idle().isEmpty(), "it has timings, but no probes or no idle");
        require(survey.timings().stream().anyMatch(timing -> timing.passMs().isEmpty()), "no frame was timed whole");
        long viewsTimed = survey.timings().stream()
                .filter(timing -> !timing.passMs().isEmpty())
                .map(Survey.Timing::view)
                .distinct()
                .count();
        require(viewsTimed == survey.views().size(), "a view has no timings");
    }

    private static boolean isAmount(double value) {
        return value == 0 || isPositive(value);
    }

    private static boolean isPositive(double value) {
        return value > 0 && Double.isFinite(value);
    }

    private static void require(boolean sound, String problem) {
        if (!sound) {
            throw new IllegalArgumentException(problem);
        }
    }
}
