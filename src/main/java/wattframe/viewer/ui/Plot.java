package wattframe.viewer.ui;

import java.util.function.IntToDoubleFunction;

/** A plot's frame and scales. Its vertical axis runs from zero to a little above a labelled top. */
public record Plot(Rect area, double left, double right, double top) {
    private static final double HEADROOM = 1.15;
    private static final float LABEL_WIDTH = 36;

    /** Draws two grid lines, with the vertical axis's labels in the left part of the row. */
    public static Plot draw(Canvas canvas, Rect row, double left, double right, double top, String topLabel) {
        Plot plot = new Plot(row.withoutLeft(LABEL_WIDTH), left, right, top);
        for (double level : new double[] {0, top}) {
            canvas.fill(new Rect(plot.area.left(), plot.y(level), plot.area.width(), 1), 0, Theme.WIDGET);
        }
        Rect label =
                new Rect(row.left(), plot.y(top) - Theme.SMALL.size() / 2, LABEL_WIDTH - Theme.GAP, Theme.SMALL.size());
        canvas.rightText(label, topLabel, Theme.SMALL, Theme.FAINT_TEXT);
        canvas.rightText(
                new Rect(label.left(), row.bottom() - label.height(), label.width(), label.height()),
                "0",
                Theme.SMALL,
                Theme.FAINT_TEXT);
        return plot;
    }

    /** A value that is off the scale is put at its end. */
    public float x(double value) {
        return area.left() + Widgets.unit((value - left) / (right - left)) * area.width();
    }

    public float y(double value) {
        return area.bottom() - Widgets.unit(value / (HEADROOM * top)) * area.height();
    }

    /** Returns places as {@link Canvas#line} takes them. */
    public float[] points(int count, IntToDoubleFunction xs, IntToDoubleFunction ys) {
        float[] points = new float[2 * count];
        for (int i = 0; i < count; i++) {
            points[2 * i] = x(xs.applyAsDouble(i));
            points[2 * i + 1] = y(ys.applyAsDouble(i));
        }
        return points;
    }
}
