package wattframe.governor;

import wattframe.frame.FrameStats;

/** Predicts what every setting would cost on a view. */
public interface PowerModel {
    /**
     * Fills both arrays, by {@link wattframe.frame.Setting#index}.
     *
     * @param netWatts power above idle
     * @param busyShares the share of the frame interval that the frame would take; above 1 it misses the deadline
     */
    void predict(FrameStats view, double framesPerSecond, float[] netWatts, float[] busyShares);

    /** Returns this model for a device that needs the given multiples of the power and of the time. */
    default PowerModel scaled(double wattsFactor, double busyFactor) {
        return (view, framesPerSecond, netWatts, busyShares) -> {
            predict(view, framesPerSecond, netWatts, busyShares);
            for (int i = 0; i < netWatts.length; i++) {
                netWatts[i] *= (float) wattsFactor;
                busyShares[i] *= (float) busyFactor;
            }
        };
    }
}
