package wattframe.governor;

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
    private Goal goal;
    private Goal ofOthers;
    private double level = Double.NaN;
    private double lastFall = Double.NEGATIVE_INFINITY;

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
        boolean isAtEnd = wanted == goal.best().level(held.effect()) || wanted == others.level(held.effect());
        if (isAtEnd || Double.isNaN(level) || !mayStay(others, aim, now)) {
            lastFall = wanted > level ? now : lastFall;
            level = wanted;
        }
        return others.asBlend().with(held.effect(), level);
    }

    private boolean mayStay(Setting others, double aim, double now) {
        double load = Mix.of(others.asBlend().with(held.effect(), level), held).cost(each -> corrected.load(each, aim));
        return load <= 1 + DEAD_BAND && load >= 1 - (now - lastFall < FALL_SECONDS ? ROOM_AFTER_A_FALL : DEAD_BAND);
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
