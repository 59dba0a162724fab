package wattframe.governor;

/** Why a setting was chosen. Later releases may add reasons. */
public enum Reason {
    BEST_FITS("the best setting fits the budget"),
    LEAST_ERROR("the least error within the budget"),
    LEAST_POWER("the least power for the quality asked"),
    OVER_BUDGET("dropping to get under the budget"),
    FRAME_RATE("a better setting would miss the frame rate"),
    WAITING("a better setting fits, and will be used if it keeps fitting"),
    NOTHING_FITS("no setting fits the budget, so this is the cheapest"),
    FIXED("the setting is fixed"),
    GOVERNOR_FAILED("the governor stopped, so this is the safe setting"),
    LOWERED_FRAME_RATE("no setting fits the budget, so the frame rate is lowered"),
    CAPPED_FRAME_RATE("the best setting is held, and the frame rate is capped"),
    LEAST_FRAME_RATE("no setting fits the budget, even at the lowest frame rate allowed");

    private final String words;

    Reason(String words) {
        this.words = words;
    }

    /** Returns the reason as it is told to a user. */
    public String words() {
        return words;
    }
}
