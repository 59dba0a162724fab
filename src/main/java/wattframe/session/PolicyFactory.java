package wattframe.session;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.baseline.Baselines;
import wattframe.calibrate.Models;
import wattframe.frame.HeldEffect;
import wattframe.frame.Setting;
import wattframe.governor.Goal;
import wattframe.governor.Governor;
import wattframe.governor.Policy;
import wattframe.governor.PowerModel;
import wattframe.governor.QualityModel;
import wattframe.governor.SceneMemory;
import wattframe.survey.SurveyedDevice;

/**
 * Makes each policy that can be asked for by name.
 *
 * @param restingWatts the part of idle that stays when no frames are drawn
 * @param held the effect that may stay between its levels, if there is one
 * @param surveyed null in a live run, which the policies that consult a survey cannot take part in
 * @param asDrawn turns a model of whole pictures into one of the frames as they will be drawn
 */
public record PolicyFactory(
        Models models,
        double framesPerSecond,
        double idleWatts,
        double restingWatts,
        @Nullable HeldEffect held,
        @Nullable SurveyedDevice surveyed,
        UnaryOperator<PowerModel> asDrawn) {
    PolicyFactory withIdle(double watts) {
        return new PolicyFactory(
                models, framesPerSecond, watts, Math.min(watts, restingWatts), held, surveyed, asDrawn);
    }

    /** The part of idle that is not resting power is the frames' own. */
    PolicyFactory atRate(double rate) {
        double idle = restingWatts + (idleWatts - restingWatts) * rate / framesPerSecond;
        return new PolicyFactory(models, rate, idle, restingWatts, held, surveyed, asDrawn);
    }

    /** Returns policies that take no frame to be late, for a flight that nobody watches as it is drawn. */
    public PolicyFactory withoutDeadline() {
        return new PolicyFactory(models, framesPerSecond, idleWatts, restingWatts, held, surveyed, whole -> {
            PowerModel model = asDrawn.apply(whole);
            return (view, rate, netWatts, busyShares) -> {
                model.predict(view, rate, netWatts, busyShares);
                Arrays.fill(busyShares, 0);
            };
        });
    }

    public NamedPolicy named(PolicyName name) {
        Baselines baselines = new Baselines(asDrawn.apply(models.work()), models.quality(), framesPerSecond, idleWatts);
        return switch (name) {
            case ADAPTIVE -> adaptive(SceneMemory.NONE);
            case FRAME_CAP ->
                governed(
                        name, goal -> governor(models.work(), models.hint(), Baselines.frameCap(models.space()), goal));
            case POWERNET ->
                governed(name, goal -> governor(models.paper(), models.quality(), Policy.powerNet(), goal));
            case REGRESSION -> governed(name, baselines::regression);
            case RESOLUTION_PID -> governed(name, baselines::resolutionPid);
            case PARETO -> governed(name, goal -> baselines.pareto(Objects.requireNonNull(surveyed), goal));
            case ORACLE -> governed(name, goal -> baselines.oracle(Objects.requireNonNull(surveyed), goal));
            case MAX, MID, MIN -> holding(name.toString(), models.space().parse(name.toString()));
        };
    }

    public NamedPolicy adaptive(SceneMemory memory) {
        return governed(
                PolicyName.ADAPTIVE,
                goal -> governor(models.work(), models.hint(), Policy.adaptive(models.space(), held, memory), goal));
    }

    public NamedPolicy holding(String name, Setting setting) {
        return new NamedPolicy(
                name, setting, goal -> governor(models.work(), models.hint(), Policy.fixed(setting), goal));
    }

    /** Returns the policies, and then each of the settings as the policy {@code fixed}. */
    public List<NamedPolicy> all(List<PolicyName> names, List<Setting> settings) {
        return Stream.concat(
                        names.stream().distinct().map(this::named),
                        settings.stream().map(setting -> holding("fixed", setting)))
                .toList();
    }

    private static NamedPolicy governed(PolicyName name, Function<Goal, Governor> governor) {
        return new NamedPolicy(name.toString(), null, governor);
    }

    private Governor governor(PowerModel power, QualityModel quality, Policy policy, Goal goal) {
        return new Governor(asDrawn.apply(power), quality, policy, goal, framesPerSecond, idleWatts, restingWatts);
    }
}
