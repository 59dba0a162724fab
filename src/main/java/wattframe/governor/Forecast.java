package wattframe.governor;

import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;

/** The predictions for one view. A governor refills the same object for every decision. */
public final class Forecast {
    private final SettingSpace space;
    private final double framesPerSecond;
    private volatile double idleWatts;
    private double restingWatts;
    final float[] netWatts;
    final float[] busyShares;
    final float[] errors;
    double otherWatts;
    int framesPerErrorSample = Governor.FRAMES_PER_ERROR_SAMPLE;

    Forecast(SettingSpace space, double framesPerSecond, double idleWatts, double restingWatts) {
        this.framesPerSecond = framesPerSecond;
        this.restingWatts = restingWatts;
        this.space = space;
        this.idleWatts = idleWatts;
        netWatts = new float[space.size()];
        busyShares = new float[space.size()];
        errors = new float[space.size()];
    }

    /** Returns the settings that were scored. */
    public SettingSpace space() {
        return space;
    }

    /** Returns the frame rate that was asked for, which every prediction is at. */
    public double framesPerSecond() {
        return framesPerSecond;
    }

    /** Returns {@link #idleWatts} as it is when frames are drawn at only a share of the ticks. */
    double idleWatts(double frameShare) {
        return idleWatts() - (1 - frameShare) * (idleWatts - restingWatts);
    }

    /** Returns idle without any other load. */
    double ownIdleWatts() {
        return idleWatts;
    }

    /**
     * Takes so much off {@link #idleWatts(double)} at a share of the ticks. At a lowered rate, the likelier cause is
     * that resting saves more than was thought.
     */
    void lowerIdle(double watts, double frameShare) {
        double offResting = frameShare < 1 ? Math.min(restingWatts, watts / (1 - frameShare)) : 0;
        double lowered = Math.max(0, idleWatts - (watts - offResting * (1 - frameShare)) / frameShare);
        restingWatts = Math.min(lowered, restingWatts - offResting);
        idleWatts = lowered;
    }

    /** Returns what is drawn whatever the setting: idle, and any other load that the governor has been told of. */
    public double idleWatts() {
        return idleWatts + otherWatts;
    }

    /** Returns all that the meter would read, idle included. */
    public double watts(Setting setting) {
        return idleWatts() + netWatts[setting.index()];
    }

    /** Returns the net power with its share of the reference frames, of which the best setting needs none. */
    double netWattsWithReference(Setting setting) {
        return netWatts[setting.index()] + (setting.isBest() ? 0 : (double) netWatts[0] / framesPerErrorSample);
    }

    /** Returns the share of the frame interval that a frame would take. */
    public double busyShare(Setting setting) {
        return busyShares[setting.index()];
    }

    /** Returns the image error against the best setting. */
    public double error(Setting setting) {
        return errors[setting.index()];
    }

    /**
     * NaN must stop the governor, since every comparison with it would quietly fail. A figure below zero is only an
     * overshoot, but its logarithm would spoil the corrections for good.
     */
    void makeSound() {
        for (int i = 0; i < netWatts.length; i++) {
            if (!Float.isFinite(netWatts[i] + busyShares[i] + errors[i])) {
                throw new IllegalStateException(
                        "a model predicts no number for " + space.settings().get(i));
            }
            netWatts[i] = Math.max(0, netWatts[i]);
            busyShares[i] = Math.max(0, busyShares[i]);
            errors[i] = Math.max(0, errors[i]);
        }
    }
}
