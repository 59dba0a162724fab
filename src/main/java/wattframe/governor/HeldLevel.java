package wattframe.governor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.HeldEffect;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;

/** Spends on the held effect what the other effects' levels leave of a budget. */
final class HeldLevel {
    /** The level stays while its load is this near the aim, since any change of it stirs the picture. */
    private static final double DEAD_BAND = 0.015;
    /** For a while after the level has had to get cheaper, it gets better again only with this much room. */
    private static final double ROOM_AFTER_A_FALL = 0.05;

    private static final double FALL_SECONDS = 5;
    /** The level rises only as far as has fitted for this long, so that it does not follow a load that flickers. */
    private static final double RISE_SECONDS = 0.5;
    /** A load below this is no flicker, and the level rises at once. */
    private static final double LOW_LOAD = 0.85;
    /** Settings are rated at loads this much lower and higher, so that none is taken that sits just before a jump. */
    private static final double LOAD_SPREAD = 0.05;
    /** A setting that raises another effect is rated as if the load were this much higher, so that it can stay. */
    private static final double ROOM_TO_RAISE = 0.06;
    /** A jump in cost is reached only by leaving the whole level. */
    private static final double LEAST_FRACTION = 0.01;

    private final HeldEffect held;
    private final CorrectedForecast corrected;
    /** By setting and level, this holds the setting with the held effect at that level. */
    private final Setting[][] atLevel;

    private final double[] errors;
    /** These run from the oldest and cheapest level to the newest and best, so the first is the window's maximum. */
    private final Deque<Fit> recentFits = new ArrayDeque<>();

    private Goal goal;
    private Goal ofOthers;
    private double level = Double.NaN;
    private double lastFall = Double.NEGATIVE_INFINITY;

    /** The best level that fitted beside the other effects' levels. */
    private record Fit(double time, Setting others, double level) {}

    HeldLevel(SettingSpace space, HeldEffect held, CorrectedForecast corrected) {
        held.requireOf(space);
        this.held = held;
        this.corrected = corrected;
        atLevel = space.settings().stream()
                .map(setting -> IntStream.rangeClosed(0, held.steps().size())
                        .mapToObj(each -> setting.with(held.effect(), each))
                        .toArray(Setting[]::new))
                .toArray(Setting[][]::new);
        errors = new double[space.size()];
        goal = Goal.budget(space, 1);
        ofOthers = goal;
    }

    /** Rates each choice of the other effects by the error that is left once this one has taken the rest. */
    Selection selection(Goal budget, double aim, @Nullable Setting current) {
        if (!budget.equals(goal)) {
            goal = budget;
            ofOthers = goal.pinning(held.effect(), goal.worst().level(held.effect()));
            level = Double.NaN;
            recentFits.clear();
        }
        for (Setting others : ofOthers.allowed()) {
            double limit = current == null || SettingChooser.isNowhereBetter(others, current) ? 1 : 1 - ROOM_TO_RAISE;
            errors[others.index()] = (errorAt(others, levelWithin(others, aim, limit - LOAD_SPREAD))
                            + errorAt(others, levelWithin(others, aim, limit + LOAD_SPREAD)))
                    / 2;
        }
        return new Selection(
                corrected, ofOthers, others -> errors[others.index()], corrected.load(goal.best(), aim) <= 1);
    }

    /** Returns a choice from the last selection, with this effect as good as the aim allows. */
    Blend raise(Setting others, double aim, double now) {
        double wanted = levelWithin(others, aim, 1);
        double lasting = cheapestOfLate(new Fit(now, others, wanted));
        boolean isAtEnd = wanted == goal.best().level(held.effect()) || wanted == others.level(held.effect());
        double next = isAtEnd || Double.isNaN(level) ? wanted : steadied(loadBeside(others, aim), wanted, lasting, now);
        lastFall = next > level ? now : lastFall;
        level = next;
        return others.asBlend().with(held.effect(), level);
    }

    private double cheapestOfLate(Fit newest) {
        recentFits.removeIf(fit -> fit.level() <= newest.level()
                || fit.time() < newest.time() - RISE_SECONDS
                || !fit.others().equals(newest.others()));
        recentFits.add(newest);
        return recentFits.getFirst().level();
    }

    private double loadBeside(Setting others, double aim) {
        return Mix.of(others.asBlend().with(held.effect(), level), held).cost(each -> corrected.load(each, aim));
    }

    private double steadied(double load, double wanted, double lasting, double now) {
        if (load > 1 + DEAD_BAND || load < LOW_LOAD) {
            return wanted;
        }
        double room = now - lastFall < FALL_SECONDS ? ROOM_AFTER_A_FALL : DEAD_BAND;
        return load < 1 - room ? Math.min(level, lasting) : level;
    }

    /** Returns the best level whose load keeps within a limit, or the cheapest if none does. */
    private double levelWithin(Setting others, double aim, double limit) {
        Setting[] settings = atLevel[others.index()];
        int best = goal.best().level(held.effect());
        int worst = goal.worst().level(held.effect());
        double above = corrected.load(settings[best], aim);
        if (above <= limit) {
            return best;
        }
        for (int better = best; better < worst; better++) {
            double below = corrected.load(settings[better + 1], aim);
            if (below <= limit) {
                double jump = held.steps().get(better).costJump();
                double share = 1 - (limit - below) / (above - below);
                return better + Math.max(LEAST_FRACTION, (share - jump) / (1 - jump));
            }
            above = below;
        }
        return worst;
    }

    /** This is {@link Mix#error} without the objects, since it is asked of hundreds of settings for each frame. */
    private double errorAt(Setting others, double between) {
        Setting[] settings = atLevel[others.index()];
        int better = (int) between;
        double error = corrected.objective(settings[better]);
        if (between == better) {
            return error;
        }
        double share = Mix.errorShareAt(between - better, held.steps().get(better));
        return error + share * (corrected.objective(settings[better + 1]) - error);
    }
}
