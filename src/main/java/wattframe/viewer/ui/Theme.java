package wattframe.viewer.ui;

/** The panel's look. Each colour means one thing wherever it appears, and they differ to a colour-blind eye too. */
public final class Theme {
    /** This shows what is or was: the metered watts, and the level being drawn. */
    public static final Colour ACTUAL = new Colour(0.34f, 0.71f, 0.91f, 1);
    /** This shows what the models expect. */
    public static final Colour PREDICTED = new Colour(0.80f, 0.80f, 0.80f, 1);
    /** This shows what the user asked for: the budget, or a pin. */
    public static final Colour ASKED = new Colour(0.95f, 0.65f, 0.10f, 1);

    public static final Colour TEXT = new Colour(0.95f, 0.95f, 0.96f, 1);
    public static final Colour FAINT_TEXT = new Colour(0.68f, 0.70f, 0.74f, 1);
    public static final Colour MUTED = new Colour(0.40f, 0.42f, 0.45f, 1);
    public static final Colour DARK = new Colour(0.05f, 0.06f, 0.08f, 1);

    static final Colour WIDGET = new Colour(0.19f, 0.21f, 0.25f, 1);
    static final Colour HOVER = new Colour(1, 1, 1, 0.15f);
    static final Colour SURFACE = new Colour(0.05f, 0.06f, 0.08f, 0.92f);

    public static final Font HUGE = new Font(true, 38);
    public static final Font LARGE = new Font(true, 17);
    public static final Font TITLE = new Font(true, 13);
    public static final Font BODY = new Font(false, 13);
    public static final Font SMALL = new Font(false, 11.5f);

    // These are in points.
    public static final float LINE = 16;
    public static final float ROW = 20;
    public static final float GAP = 4;
    public static final float PADDING = 12;
    public static final float MARGIN = 10;
    public static final float RADIUS = 4;

    private Theme() {}
}
