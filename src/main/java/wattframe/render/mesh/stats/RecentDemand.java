package wattframe.render.mesh.stats;

import java.util.Arrays;
import wattframe.render.mesh.effect.Effects;

/** The running mean of the work that comes in bursts. */
final class RecentDemand {
    /** The mean follows about the last second. */
    private static final double NEWEST_WEIGHT = 1.0 / 30;

    private final double[] means = new double[Effects.COUNTERS.size()];
    private boolean isStarted;

    /** Takes in a frame's demand, and puts the means in place of the amounts that are averaged. */
    void average(double[] demand) {
        for (int i = 0; i < means.length; i++) {
            if (Effects.COUNTERS.get(i).isAveraged()) {
                means[i] += (isStarted ? NEWEST_WEIGHT : 1) * (demand[i] - means[i]);
                demand[i] = means[i];
            }
        }
        isStarted = true;
    }

    /** The next frame's demand is then its own. */
    void forget() {
        Arrays.fill(means, 0);
        isStarted = false;
    }
}
