package wattframe.display;

/** What the quality that may be given up is spent on. */
public enum Strategy {
    UNIFORM("uniform"),
    /** Only a renderer that prunes has this, which drops the same share of splats everywhere. */
    PRUNED("pruned"),
    DISPLAY("display only"),
    RENDERING("rendering only"),
    JOINT("joint");

    private final String label;

    Strategy(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
