package wattframe.display;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import wattframe.frame.Setting;
import wattframe.render.Effects;
import wattframe.render.Foveation;
import wattframe.render.Gaze;

/** Finds the cheapest levels for each region that lose no more than is allowed, by trying every nested choice. */
final class LevelSearch {
    /** So that a ring is split off only for a saving that covers its border, which is drawn twice. */
    private static final double SPLIT_PENALTY = 0.005;

    /** For each setting, those that may lie just outside it. */
    private static final List<List<Setting>> OUTSIDE = Effects.SPACE.settings().stream()
            .map(inner -> Effects.SPACE.settings().stream()
                    .filter(outer -> nests(inner, outer))
                    .toList())
            .toList();

    private final List<QualityLoss> losses;
    private final ToDoubleFunction<Setting> watts;
    private final double[] areas;

    private record Choice(List<Setting> levels, double watts) {}

    /**
     * Takes a setting's loss to be the sum of its effects' own.
     *
     * @param alone the loss of a whole picture with one effect lowered
     * @param watts what rendering a whole picture draws
     */
    static LevelSearch surveying(
            Function<Setting, QualityLoss> alone, ToDoubleFunction<Setting> watts, double[] areas) {
        Map<Setting, QualityLoss> measured = new HashMap<>(Map.of(Effects.SPACE.best(), QualityLoss.NONE));
        List<QualityLoss> losses = Effects.SPACE.settings().stream()
                .map(setting -> IntStream.range(0, Effects.SPACE.effects().size())
                        .mapToObj(effect -> measured.computeIfAbsent(
                                Effects.SPACE.best().with(effect, setting.level(effect)), alone))
                        .reduce(QualityLoss.NONE, QualityLoss::plus))
                .toList();
        return new LevelSearch(losses, watts, areas);
    }

    private LevelSearch(List<QualityLoss> losses, ToDoubleFunction<Setting> watts, double[] areas) {
        this.losses = losses;
        this.watts = watts;
        this.areas = areas;
    }

    /** This search, having learned what some levels really lose. */
    LevelSearch corrected(List<Setting> levels, QualityLoss measured) {
        QualityLoss estimated =
                QualityLoss.ofRegions(levels.stream().map(this::loss).toList());
        return new LevelSearch(
                losses.stream().map(loss -> loss.scaled(estimated, measured)).toList(), watts, areas);
    }

    double watts(List<Setting> levels) {
        return IntStream.range(0, Gaze.REGIONS)
                .mapToDouble(region -> areas[region] * watts.applyAsDouble(levels.get(region)))
                .sum();
    }

    /**
     * The fovea may use a share of the floor, and each other region that share of the HVSQ that the fovea ends up with.
     *
     * @param dimmedHvsq the fovea's if the colour pass had the whole floor to itself; zero if there is no such pass
     */
    List<Setting> cheapest(double share, double dimmedHvsq) {
        Choice best = new Choice(Foveation.NONE.levels(), watts(Foveation.NONE.levels()));
        for (Setting fovea : Effects.SPACE.settings()) {
            QualityLoss loss = loss(fovea);
            if (share > 0 && loss.share() <= share) {
                best = extended(List.of(fovea), share * (loss.hvsq(0) + dimmedHvsq * (1 - loss.share())), best);
            }
        }
        return best.levels();
    }

    private Choice extended(List<Setting> inner, double bar, Choice toBeat) {
        int region = inner.size();
        if (region == Gaze.REGIONS) {
            double total = watts(inner) * (1 + SPLIT_PENALTY * splits(inner));
            return total < toBeat.watts() ? new Choice(inner, total) : toBeat;
        }
        Choice best = toBeat;
        for (Setting outer : OUTSIDE.get(inner.get(region - 1).index())) {
            if (loss(outer).hvsq(region) <= bar) {
                List<Setting> levels = new ArrayList<>(inner);
                levels.add(outer);
                best = extended(levels, bar, best);
            }
        }
        return best;
    }

    private static int splits(List<Setting> levels) {
        int splits = 0;
        for (int effect : Foveation.EFFECTS) {
            for (int region = 1; region < Gaze.REGIONS; region++) {
                splits += levels.get(region).level(effect)
                                != levels.get(region - 1).level(effect)
                        ? 1
                        : 0;
            }
        }
        return splits;
    }

    private static boolean nests(Setting inner, Setting outer) {
        for (int effect = 0; effect < Effects.SPACE.effects().size(); effect++) {
            int fall = outer.level(effect) - inner.level(effect);
            if (fall < 0 || (fall > 0 && !Foveation.EFFECTS.contains(effect))) {
                return false;
            }
        }
        return true;
    }

    private QualityLoss loss(Setting setting) {
        return losses.get(setting.index());
    }
}
