package wattframe.display;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wattframe.frame.Blend;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.render.foveation.Foveation;
import wattframe.render.foveation.Gaze;

/** Finds the cheapest levels for each region that lose no more than is allowed, by trying every nested choice. */
final class LevelSearch {
    /** A pruning ratio is tried in so many steps from one level to the next. */
    static final int PRUNING_STEPS = 8;

    /** A ring is split off only for a saving that covers its border, which is drawn twice. */
    private static final double SPLIT_PENALTY = 0.005;

    private final SettingSpace space;
    private final Map<Blend, Candidate> candidates;
    private final double[] areas;

    /**
     * Levels that a region may have.
     *
     * @param watts of a whole picture
     * @param outside the levels that may lie just outside it
     */
    private record Candidate(QualityLoss loss, double watts, List<Blend> outside) {}

    private record Choice(List<Blend> levels, double watts) {}

    /**
     * Takes a setting's loss to be the sum of its effects' own.
     *
     * @param alone the loss of a whole picture with one effect lowered
     * @param watts what rendering a whole picture draws
     */
    static LevelSearch surveying(
            SettingSpace space,
            OptionalInt pruning,
            Function<Blend, QualityLoss> alone,
            ToDoubleFunction<Setting> watts,
            double[] areas) {
        Blend best = space.best().asBlend();
        Map<Blend, QualityLoss> measured = new HashMap<>(Map.of(best, QualityLoss.NONE));
        List<Blend> all = space.settings().stream()
                .flatMap(setting -> withFinerSteps(setting, pruning))
                .toList();
        Map<Blend, Candidate> candidates = new LinkedHashMap<>();
        for (Blend levels : all) {
            QualityLoss loss = IntStream.range(0, space.effects().size())
                    .mapToObj(effect -> measured.computeIfAbsent(best.with(effect, levels.level(effect)), alone))
                    .reduce(QualityLoss.NONE, QualityLoss::plus);
            List<Blend> outside =
                    all.stream().filter(outer -> nests(space, levels, outer)).toList();
            candidates.put(levels, new Candidate(loss, Between.of(levels).of(watts), outside));
        }
        return new LevelSearch(space, candidates, areas);
    }

    private LevelSearch(SettingSpace space, Map<Blend, Candidate> candidates, double[] areas) {
        this.space = space;
        this.candidates = candidates;
        this.areas = areas;
    }

    /** Returns this search, corrected by what some levels really lose. */
    LevelSearch corrected(List<Blend> levels, QualityLoss measured) {
        QualityLoss estimated = QualityLoss.ofRegions(
                levels.stream().map(region -> candidate(region).loss()).toList());
        Map<Blend, Candidate> scaled = new LinkedHashMap<>(candidates);
        scaled.replaceAll(
                (blend, old) -> new Candidate(old.loss().scaled(estimated, measured), old.watts(), old.outside()));
        return new LevelSearch(space, scaled, areas);
    }

    double watts(List<Blend> levels) {
        return IntStream.range(0, Gaze.REGIONS)
                .mapToDouble(
                        region -> areas[region] * candidate(levels.get(region)).watts())
                .sum();
    }

    /**
     * The fovea may use a share of the floor, and each other region that share of the HVSQ that the fovea ends up with.
     *
     * @param dimmedHvsq the fovea's if the colour pass had the whole floor to itself; zero if there is no such pass
     */
    List<Blend> cheapest(double share, double dimmedHvsq) {
        List<Blend> uniform = Foveation.none(space).levels();
        Choice best = new Choice(uniform, watts(uniform));
        for (Map.Entry<Blend, Candidate> fovea : candidates.entrySet()) {
            QualityLoss loss = fovea.getValue().loss();
            if (share > 0 && loss.share() <= share) {
                best = extended(
                        List.of(fovea.getKey()), share * (loss.hvsq(0) + dimmedHvsq * (1 - loss.share())), best);
            }
        }
        return best.levels();
    }

    /** Returns the most pruning that the floor allows if every region has the same, and nothing else is lowered. */
    List<Blend> prunedEvenly(int pruning) {
        Blend best = space.best().asBlend();
        Blend found = best;
        for (int step = 1; step <= PRUNING_STEPS * space.cheapest().level(pruning); step++) {
            Blend pruned = best.with(pruning, (double) step / PRUNING_STEPS);
            QualityLoss loss = candidate(pruned).loss();
            if (loss.share() <= 1
                    && IntStream.range(1, Gaze.REGIONS).allMatch(region -> loss.hvsq(region) <= loss.hvsq(0))) {
                found = pruned;
            }
        }
        return Collections.nCopies(Gaze.REGIONS, found);
    }

    private Choice extended(List<Blend> inner, double bar, Choice toBeat) {
        int region = inner.size();
        if (region == Gaze.REGIONS) {
            double total = watts(inner) * (1 + SPLIT_PENALTY * splits(inner));
            return total < toBeat.watts() ? new Choice(inner, total) : toBeat;
        }
        Choice best = toBeat;
        for (Blend outer : candidate(inner.get(region - 1)).outside()) {
            if (candidate(outer).loss().hvsq(region) <= bar) {
                List<Blend> levels = new ArrayList<>(inner);
                levels.add(outer);
                best = extended(levels, bar, best);
            }
        }
        return best;
    }

    private int splits(List<Blend> levels) {
        int splits = 0;
        for (int effect = 0; effect < space.effects().size(); effect++) {
            for (int region = 1; region < Gaze.REGIONS; region++) {
                splits += levels.get(region).level(effect)
                                != levels.get(region - 1).level(effect)
                        ? 1
                        : 0;
            }
        }
        return splits;
    }

    private static Stream<Blend> withFinerSteps(Setting setting, OptionalInt pruning) {
        if (pruning.isEmpty()
                || setting.level(pruning.getAsInt())
                        == setting.space().cheapest().level(pruning.getAsInt())) {
            return Stream.of(setting.asBlend());
        }
        int effect = pruning.getAsInt();
        return IntStream.range(0, PRUNING_STEPS)
                .mapToObj(
                        step -> setting.asBlend().with(effect, setting.level(effect) + (double) step / PRUNING_STEPS));
    }

    private static boolean nests(SettingSpace space, Blend inner, Blend outer) {
        for (int effect = 0; effect < space.effects().size(); effect++) {
            double fall = outer.level(effect) - inner.level(effect);
            if (fall < 0 || (fall > 0 && !Foveation.canVary(space.effects().get(effect)))) {
                return false;
            }
        }
        return true;
    }

    private Candidate candidate(Blend levels) {
        return Objects.requireNonNull(candidates.get(levels));
    }
}
