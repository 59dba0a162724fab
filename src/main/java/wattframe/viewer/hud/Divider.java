package wattframe.viewer.hud;

import wattframe.viewer.ui.Rect;
import wattframe.viewer.ui.Theme;
import wattframe.viewer.ui.Widgets;

/** The line of a split picture, with a label on either side of its foot. */
public final class Divider {
    private static final float LABELS_ABOVE_FOOT = 40;

    private Divider() {}

    /** The line is at a share of the width. */
    public static void draw(Widgets widgets, double share, String left, String right) {
        float x = (float) share * widgets.window.width();
        widgets.canvas.fill(widgets.cover(new Rect(x - 1, 0, 2, widgets.window.height())), 0, Theme.TEXT);
        float leftWidth = width(widgets, left);
        label(widgets, x - Theme.MARGIN - leftWidth, leftWidth, left);
        label(widgets, x + Theme.MARGIN, width(widgets, right), right);
    }

    private static float width(Widgets widgets, String text) {
        return widgets.canvas.width(text, Theme.TITLE) + 2 * Theme.PADDING;
    }

    private static void label(Widgets widgets, float left, float width, String text) {
        Rect area = new Rect(left, widgets.window.height() - LABELS_ABOVE_FOOT, width, Theme.ROW + Theme.GAP);
        widgets.box(area);
        widgets.canvas.centredText(area, text, Theme.TITLE, Theme.TEXT);
    }
}
