package wattframe.clocks;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.governor.PowerModel;

/** A model of the driver's own clocks, made to predict each setting at the clocks that would be set for it. */
final class ManagedPower implements PowerModel {
    private static final double NEWEST_FRAMES_WEIGHT = 0.05;

    private final PowerModel unmanaged;
    private final Supplier<@Nullable State> newest;
    /** The curve goes by true loads, so the model's busy shares are scaled to agree with the frames. */
    private double busyFactor = 1;

    /**
     * What the thread that draws tells the governor's.
     *
     * @param load the share of its interval that the drawn frame needs at the top clocks
     * @param heldShare of the driver's net watts, at clocks that are kept although the curve would not choose them anew
     */
    record State(SavingCurve saving, Setting drawn, double load, double heldShare) {}

    ManagedPower(PowerModel unmanaged, Supplier<@Nullable State> newest) {
        this.unmanaged = unmanaged;
        this.newest = newest;
    }

    @Override
    public void predict(FrameStats view, double framesPerSecond, float[] netWatts, float[] busyShares) {
        unmanaged.predict(view, framesPerSecond, netWatts, busyShares);
        State state = newest.get();
        if (state == null) {
            return;
        }
        double drawnShare = busyShares[state.drawn.index()];
        double ratio = state.load / drawnShare;
        if (ratio > 0 && Double.isFinite(ratio)) {
            busyFactor += NEWEST_FRAMES_WEIGHT * (ratio - busyFactor);
        }
        for (int i = 0; i < netWatts.length; i++) {
            double share = state.saving.at(busyFactor * busyShares[i]);
            netWatts[i] *= (float) (busyShares[i] <= drawnShare ? Math.min(share, state.heldShare) : share);
        }
    }
}
