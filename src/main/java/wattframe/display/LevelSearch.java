package wattframe.display;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.render.foveation.Foveation;
import wattframe.render.foveation.Gaze;

/** Finds the cheapest levels for each region that lose no more than is allowed, by trying every nested choice. */
final class LevelSearch {
    /** A ring is split off only for a saving that covers its border, which is drawn twice. */
    private static final double SPLIT_PENALTY = 0.005;

    private final SettingSpace space;
    /** For each setting, this has those that may lie just outside it. */
    private final List<List<Setting>> outside;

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
            SettingSpace space, Function<Setting, QualityLoss> alone, ToDoubleFunction<Setting> watts, double[] areas) {
        Map<Setting, QualityLoss> measured = new HashMap<>(Map.of(space.best(), QualityLoss.NONE));
        List<QualityLoss> losses = space.settings().stream()
                .map(setting -> IntStream.range(0, space.effects().size())
                        .mapToObj(effect ->
                                measured.computeIfAbsent(space.best().with(effect, setting.level(effect)), alone))
                        .reduce(QualityLoss.NONE, QualityLoss::plus))
                .toList();
        List<List<Setting>> outside = space.settings().stream()
                .map(inner -> space.settings().stream()
                        .filter(outer -> nests(inner, outer))
                        .toList())
                .toList();
        return new LevelSearch(space, outside, losses, watts, areas);
    }

    private LevelSearch(
            SettingSpace space,
            List<List<Setting>> outside,
            List<QualityLoss> losses,
            ToDoubleFunction<Setting> watts,
            double[] areas) {
        this.space = space;
        this.outside = outside;
        this.losses = losses;
        this.watts = watts;
        this.areas = areas;
    }

    /** Returns this search, corrected by what some levels really lose. */
    LevelSearch corrected(List<Setting> levels, QualityLoss measured) {
        QualityLoss estimated =
                QualityLoss.ofRegions(levels.stream().map(this::loss).toList());
        return new LevelSearch(
                space,
                outside,
                losses.stream().map(loss -> loss.scaled(estimated, measured)).toList(),
                watts,
                areas);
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
        List<Setting> uniform = Foveation.none(space).levels();
        Choice best = new Choice(uniform, watts(uniform));
        for (Setting fovea : space.settings()) {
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
        for (Setting outer : outside.get(inner.get(region - 1).index())) {
            if (loss(outer).hvsq(region) <= bar) {
                List<Setting> levels = new ArrayList<>(inner);
                levels.add(outer);
                best = extended(levels, bar, best);
            }
        }
        return best;
    }

    private int splits(List<Setting> levels) {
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

    private static boolean nests(Setting inner, Setting outer) {
        for (int effect = 0; effect < inner.space().effects().size(); effect++) {
            int fall = outer.level(effect) - inner.level(effect);
            if (fall < 0
                    || (fall > 0 && !Foveation.canVary(inner.space().effects().get(effect)))) {
                return false;
            }
        }
        return true;
    }

    private QualityLoss loss(Setting setting) {
        return losses.get(setting.index());
    }
}
