package wattframe.display;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import wattframe.frame.Blend;
import wattframe.render.foveation.Foveation;
import wattframe.render.foveation.Gaze;

/** Finds how far the colour pass may move each region: the fovea down to the floor, and the others to its HVSQ. */
final class ShiftSearch {
    /** The search aims just short of a limit, so that a step that lands a little beyond its aim still passes. */
    private static final double AIM = 0.99;

    private static final double CLOSE_ENOUGH = 0.96;
    /** After this many steps, shifts only shrink, so that the search ends. */
    private static final int FREE_STEPS = 3;

    private static final int STEPS = 10;
    /** A flat colour moves by whole eight-bit steps, so a slight correction may change nothing. */
    private static final double RETREAT = 0.93;

    private static final double MAX_GROWTH = 1.6;

    /** A plan and its score. */
    record Found(Foveation plan, PerceptualScore score) {}

    private ShiftSearch() {}

    /**
     * Returns empty if the levels alone leave no room.
     *
     * @param unshifted how the levels look with no colour pass
     * @param metrics how they look under a plan's
     */
    static Optional<Found> fill(
            List<Blend> levels,
            PerceptualScore unshifted,
            QualityFloor floor,
            PanelModel panel,
            Function<Foveation, PerceptualScore> metrics) {
        double room = AIM - floor.errorShare(unshifted);
        if (room <= 0 || floor.ssimShare(unshifted) >= AIM) {
            return Optional.empty();
        }
        List<Double> shifts = Collections.nCopies(Gaze.REGIONS, Math.sqrt(room * floor.meanSquaredError()));
        Found best = null;
        for (int step = 0; step < STEPS && (best == null || step <= FREE_STEPS); step++) {
            Foveation plan = new Foveation(levels, shifts, panel.channelWatts());
            PerceptualScore score = metrics.apply(plan);
            if (floor.isMetBy(score)
                    && (best == null || score.displayWatts() < best.score().displayWatts())) {
                best = new Found(plan, score);
                if (isFull(score, floor)) {
                    break;
                }
            }
            shifts = next(
                    shifts,
                    unshifted,
                    score,
                    floor,
                    step < FREE_STEPS ? MAX_GROWTH : 1,
                    AIM * Math.pow(RETREAT, Math.max(0, step - FREE_STEPS)));
        }
        return Optional.ofNullable(best);
    }

    private static boolean isFull(PerceptualScore score, QualityFloor floor) {
        return Math.max(floor.errorShare(score), floor.ssimShare(score)) > CLOSE_ENOUGH
                && Collections.min(score.hvsq()) > CLOSE_ENOUGH * score.hvsq().get(0);
    }

    private static List<Double> next(
            List<Double> shifts,
            PerceptualScore unshifted,
            PerceptualScore score,
            QualityFloor floor,
            double maxGrowth,
            double aim) {
        double foveal = Math.min(
                maxGrowth,
                Math.min(
                        growth(floor.errorShare(unshifted), floor.errorShare(score), aim),
                        growth(floor.ssimShare(unshifted), floor.ssimShare(score), aim)));
        double bar = unshifted.hvsq().get(0)
                + foveal * foveal * (score.hvsq().get(0) - unshifted.hvsq().get(0));
        return IntStream.range(0, Gaze.REGIONS)
                .mapToObj(region -> shifts.get(region)
                        * (region == 0
                                ? foveal
                                : Math.min(
                                        maxGrowth,
                                        growth(
                                                unshifted.hvsq().get(region),
                                                score.hvsq().get(region),
                                                aim * bar))))
                .toList();
    }

    /** Returns what a shift adds to any of the measures goes roughly as its square. */
    private static double growth(double unshifted, double shifted, double aim) {
        return shifted <= unshifted ? MAX_GROWTH : Math.sqrt(Math.max(0, aim - unshifted) / (shifted - unshifted));
    }
}
