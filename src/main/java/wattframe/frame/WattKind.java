package wattframe.frame;

import java.util.Locale;

/** Where a figure in watts comes from. */
public enum WattKind {
    /** The figure comes from a sensor. */
    MEASURED,
    /** The figure is measured busy time, times an assumed power. */
    ESTIMATED,
    /** The figure comes from a formula. */
    SIMULATED;

    /** Returns the word that labels the figure wherever it is shown or stored. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
