package wattframe.governor;

import wattframe.frame.Setting;

/** What a governor expected of every setting at one moment, with all that it had learnt by then. */
public final class Prospects {
    private final double[] watts;
    private final double[] errors;

    Prospects(double[] watts, double[] errors) {
        this.watts = watts;
        this.errors = errors;
    }

    /** Returns all that the meter would read, idle included. */
    public double watts(Setting setting) {
        return watts[setting.index()];
    }

    /** Returns the image error against the best setting. */
    public double error(Setting setting) {
        return errors[setting.index()];
    }
}
