package wattframe.baseline;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.Effect;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.governor.Decision;
import wattframe.governor.Forecast;
import wattframe.governor.Goal;
import wattframe.governor.Policy;
import wattframe.governor.Reason;
import wattframe.governor.Transition;
import wattframe.task.BadInputException;

/**
 * Dynamic resolution, as engines ship it: a controller on the meter moves the level of resolution, continuously, and
 * nothing else. The other effects stay at a preset, chosen as a user would: the best at which the middle level fits.
 */
final class ResolutionPid implements Policy {
    // In levels for each unit of the logarithm of power over budget. One level is about 0.4 of those.
    private static final double PROPORTIONAL = 0.6;
    private static final double INTEGRAL_PER_SECOND = 2;
    private static final double DERIVATIVE_SECONDS = 0.05;
    private static final double SMOOTHING_SECONDS = 0.3;
    /** The controller aims a little low, as engines do, so that its ripple stays within the budget. */
    private static final double AIM = 0.97;

    private final SettingSpace space;
    private final int scale;
    private @Nullable Setting preset;
    private double reading = Double.NaN;
    private double excess;
    private double integral = 1;
    private double lastTime;

    ResolutionPid(SettingSpace space) {
        this.space = space;
        scale = IntStream.range(0, space.effects().size())
                .filter(effect -> space.effects().get(effect).kind() == Effect.Kind.SCALE)
                .findFirst()
                .orElseThrow(
                        () -> new BadInputException("resolution-pid needs a renderer that can scale its resolution"));
    }

    @Override
    public Decision decide(Forecast forecast, Goal goal, Blend drawn, double now) {
        Setting others = preset != null ? preset : choosePreset(forecast, goal);
        preset = others;
        double seconds = now - lastTime;
        lastTime = now;
        double slope = 0;
        if (reading > forecast.idleWatts() && seconds > 0) {
            double netBudget = Math.max(1e-6, goal.budgetWatts() - forecast.idleWatts());
            double latest = Math.max(-1, Math.min(1, Math.log((reading - forecast.idleWatts()) / (AIM * netBudget))));
            slope = Math.min(1 / seconds, 1 / SMOOTHING_SECONDS) * (latest - excess);
            excess += slope * seconds;
            integral = allowed(goal, integral + INTEGRAL_PER_SECOND * excess * seconds);
        }
        double level = allowed(goal, integral + PROPORTIONAL * excess + DERIVATIVE_SECONDS * slope);
        Blend blend = Blend.of(space, effect -> effect == scale ? level : others.level(effect));
        Reason reason = excess > 0 ? Reason.OVER_BUDGET : Reason.LEAST_ERROR;
        return new Decision(others.with(scale, (int) Math.ceil(level)), reason, Double.NaN, Double.NaN, blend, 1);
    }

    @Override
    public Transition newTransition(Setting start) {
        return (now, newest) -> newest.blend();
    }

    @Override
    public boolean wantsErrorSample(Setting drawn) {
        return false;
    }

    @Override
    public void observe(PowerReading fresh) {
        reading = fresh.watts();
    }

    private Setting choosePreset(Forecast forecast, Goal goal) {
        return IntStream.range(0, 3)
                .mapToObj(preset -> space.setting(effect -> Math.max(
                        goal.best().level(effect), Math.min(goal.worst().level(effect), effect == scale ? 1 : preset))))
                .filter(setting -> forecast.watts(setting) <= goal.budgetWatts())
                .findFirst()
                .orElse(goal.worst());
    }

    private double allowed(Goal goal, double level) {
        return Math.max(goal.best().level(scale), Math.min(goal.worst().level(scale), level));
    }
}
