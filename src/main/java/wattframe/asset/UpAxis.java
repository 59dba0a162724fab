package wattframe.asset;

/** The axis that points up in a model's own coordinates. */
public enum UpAxis {
    Y("y"),
    Z("z"),
    NEGATIVE_Y("-y");

    private final String text;

    UpAxis(String text) {
        this.text = text;
    }

    /** Returns the axis as the command line and scene files spell it. */
    @Override
    public String toString() {
        return text;
    }
}
