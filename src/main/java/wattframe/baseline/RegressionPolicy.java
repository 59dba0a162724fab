package wattframe.baseline;

import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.governor.Decision;
import wattframe.governor.Forecast;
import wattframe.governor.Goal;
import wattframe.governor.Policy;
import wattframe.governor.Transition;

/** Zhang et al. 2018 choose and filter as PowerNet does. They differ in their models, which this keeps fed. */
final class RegressionPolicy implements Policy {
    private final Policy chooser = Policy.powerNet();
    private final RegressionModel power;
    private final SummedErrors quality;
    private @Nullable Setting shown;
    private int samplesAsked;
    private double idleWatts;

    RegressionPolicy(RegressionModel power, SummedErrors quality) {
        this.power = power;
        this.quality = quality;
    }

    @Override
    public Decision decide(Forecast forecast, Goal goal, Blend drawn, double now) {
        shown = drawn.nearest();
        idleWatts = forecast.idleWatts();
        return chooser.decide(forecast, goal, drawn, now);
    }

    @Override
    public Transition newTransition(Setting start) {
        return chooser.newTransition(start);
    }

    @Override
    public Setting settingToSample(Setting drawn) {
        return quality.lowestOf(samplesAsked++ % drawn.space().effects().size());
    }

    @Override
    public void observe(PowerReading reading) {
        if (shown != null) {
            power.learn(reading, shown, idleWatts);
        }
    }
}
