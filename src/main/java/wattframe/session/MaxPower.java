package wattframe.session;

import org.jspecify.annotations.Nullable;
import wattframe.frame.Setting;
import wattframe.governor.PowerModel;
import wattframe.governor.Prospects;

/**
 * What the best setting would draw on the present view, which savings are counted from. A governor corrects its model
 * at the load that it draws, and a device's power is not in proportion to its load, so a reading at the best setting
 * itself is trusted more.
 */
final class MaxPower {
    private final Setting best;
    private volatile double modelledNetWatts = Double.NaN;
    private double readOverModelled = Double.NaN;

    MaxPower(Setting best) {
        this.best = best;
    }

    /** Returns a new governor's model. Its predictions are followed if it is the one that readings are set against. */
    PowerModel follow(PowerModel model, boolean isAnchored) {
        modelledNetWatts = Double.NaN;
        if (!isAnchored) {
            return model;
        }
        return (view, framesPerSecond, netWatts, busyShares) -> {
            model.predict(view, framesPerSecond, netWatts, busyShares);
            modelledNetWatts = netWatts[best.index()];
        };
    }

    void anchor(double ratio) {
        readOverModelled = ratio;
    }

    /** Without a reading it goes by the governor's prospects, and without those it returns NaN. */
    double watts(double baseWatts, @Nullable Prospects prospects) {
        double watts = baseWatts + readOverModelled * modelledNetWatts;
        return Double.isFinite(watts) || prospects == null ? watts : prospects.watts(best);
    }
}
