package wattframe.report;

import java.util.Locale;

/** Whether a run kept to its budget, or to its error limit. */
public enum Compliance {
    HELD("held"),
    /** It was over for longer than is allowed, but the meter's noise explains that. */
    WITHIN_NOISE("within noise"),
    BROKEN("broke"),
    /** There is no reading, or no score, to tell by. */
    UNKNOWN("not known"),
    NO_GOAL("");

    private static final double TOLERATED_SHARE = 0.01;

    private final String word;

    Compliance(String word) {
        this.word = word;
    }

    public static Compliance of(Summary.Run run) {
        if (run.budgetW() == null) {
            Double limit = run.maxError();
            Double error = run.meanError();
            if (limit == null) {
                return NO_GOAL;
            }
            return error == null ? UNKNOWN : error <= limit ? HELD : BROKEN;
        }
        Double over = run.overBudgetShare();
        Double beyondNoise = run.overBudgetBeyondNoiseShare();
        if (over == null) {
            return UNKNOWN;
        }
        if (over <= TOLERATED_SHARE) {
            return HELD;
        }
        return beyondNoise != null && beyondNoise <= TOLERATED_SHARE ? WITHIN_NOISE : BROKEN;
    }

    public boolean passes() {
        return this == HELD || this == WITHIN_NOISE;
    }

    public String word() {
        return word;
    }

    public String cssClass() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
