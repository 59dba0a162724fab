package wattframe.viewer.ui;

import static org.joml.Math.clamp;

import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import wattframe.window.Pointer;

/** One pass over the widgets, in which each is drawn and answers the pointer. */
public final class Widgets {
    private static final float TRACK_HEIGHT = 4;
    private static final float KNOB_RADIUS = 6;

    public final Canvas canvas;
    public final Rect window;
    public final float pointerX;
    public final float pointerY;

    /** This counts notches turned away from the user. */
    public final double wheel;

    private final @Nullable Press press;
    private @Nullable Rect covered;
    private @Nullable Rect interactive;

    /** Where the left button went down, while it is held. A press is new for one pass. */
    record Press(float x, float y, boolean isNew) {}

    Widgets(Canvas canvas, Rect window, Pointer pointer, double wheel, @Nullable Widgets before) {
        this.canvas = canvas;
        this.window = window;
        this.wheel = wheel;
        pointerX = (float) pointer.x() * window.width();
        pointerY = (float) pointer.y() * window.height();
        Press earlier = before == null ? null : before.press;
        if (!pointer.left()) {
            press = null;
        } else {
            press = earlier == null ? new Press(pointerX, pointerY, true) : new Press(earlier.x(), earlier.y(), false);
        }
    }

    /** Draws a background that keeps the pointer from the scene. */
    public void panel(Rect area) {
        interactive = area;
        canvas.fill(cover(area), 0, Theme.SURFACE);
    }

    /** Draws a background that the pointer passes through, and returns the room inside it. */
    public Rect box(Rect area) {
        canvas.fill(cover(area), 2 * Theme.RADIUS, Theme.SURFACE);
        return area.inset(Theme.PADDING);
    }

    /** Only the parts of the window that are declared so are shown. Returns the area. */
    public Rect cover(Rect area) {
        covered = covered == null ? area : covered.union(area);
        return area;
    }

    /** The fill marks the one of a row of buttons that is in force. Returns whether it was clicked. */
    public boolean button(Rect area, String label, @Nullable Colour fill) {
        canvas.fill(area, Theme.RADIUS, fill == null ? Theme.WIDGET : fill);
        if (isHovered(area)) {
            canvas.fill(area, Theme.RADIUS, Theme.HOVER);
        }
        canvas.centredText(area, label, Theme.BODY, fill == null ? Theme.TEXT : Theme.DARK);
        return isClicked(area);
    }

    /** Draws a bar that is filled to a share of its length. */
    public void bar(Rect area, double share, Colour colour) {
        Rect track = new Rect(area.left(), area.middleY() - TRACK_HEIGHT / 2, area.width(), TRACK_HEIGHT);
        canvas.fill(track, TRACK_HEIGHT / 2, Theme.WIDGET);
        if (share > 0) {
            canvas.fill(track.withWidth(unit(share) * track.width()), TRACK_HEIGHT / 2, colour);
        }
    }

    /** Draws a knob on a bar, both by their shares. Returns the share that the knob is being dragged to, if it is. */
    public OptionalDouble slider(Rect area, double knobShare, double barShare) {
        Rect travel = area.withoutLeft(KNOB_RADIUS).withWidth(area.width() - 2 * KNOB_RADIUS);
        bar(travel, barShare, Theme.ACTUAL);
        canvas.disc(travel.left() + unit(knobShare) * travel.width(), travel.middleY(), KNOB_RADIUS, Theme.ASKED);
        return press != null && area.contains(press.x(), press.y())
                ? OptionalDouble.of(unit((pointerX - travel.left()) / travel.width()))
                : OptionalDouble.empty();
    }

    public void paragraph(Column column, String text, Colour colour) {
        canvas.paragraph(column.row(canvas.paragraphBounds(text, column.width()).height()), text, colour);
    }

    /** Draws a few lines beside the pointer. It must come last, to lie over the rest. */
    public void tooltip(String text) {
        Rect size = canvas.paragraphBounds(text, window.width()).inset(-Theme.PADDING);
        Rect area = new Rect(
                Math.min(pointerX + 2 * Theme.PADDING, window.width() - size.width()),
                Math.min(pointerY, window.height() - size.height()),
                size.width(),
                size.height());
        canvas.fill(cover(area), 2 * Theme.RADIUS, Theme.WIDGET);
        canvas.paragraph(area.inset(Theme.PADDING), text, Theme.TEXT);
    }

    /** A drag that began elsewhere only passes over. */
    public boolean isHovered(Rect area) {
        return area.contains(pointerX, pointerY) && (press == null || area.contains(press.x(), press.y()));
    }

    public boolean isClicked(Rect area) {
        return press != null && press.isNew() && isHovered(area);
    }

    @Nullable
    Rect covered() {
        return covered;
    }

    boolean takes(Pointer pointer) {
        return interactive != null
                && interactive.contains((float) pointer.x() * window.width(), (float) pointer.y() * window.height());
    }

    static float unit(double share) {
        return (float) clamp(0.0, 1.0, share);
    }
}
