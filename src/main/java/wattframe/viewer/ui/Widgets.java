package wattframe.viewer.ui;

import static org.joml.Math.clamp;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wattframe.window.Pointer;

/** One pass over the widgets, in which each is drawn and answers the pointer. */
public final class Widgets {
    private static final float TRACK_HEIGHT = 5;
    private static final float KNOB_RADIUS = 7;
    private static final float STEP_BUTTON_WIDTH = 30;

    public final Canvas canvas;
    public final Rect window;
    public final float pointerX;
    public final float pointerY;

    /** This counts notches turned away from the user. */
    public final double wheel;

    private final @Nullable Press press;
    private final List<Rect> covered = new ArrayList<>();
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
        Rect merged = area.inset(-1);
        // Parts that overlapped would be blended twice.
        for (int i = 0; i < covered.size(); i++) {
            if (covered.get(i).overlaps(merged)) {
                merged = merged.union(covered.remove(i));
                i = -1;
            }
        }
        covered.add(merged);
        return area;
    }

    /** The fill marks the one of a row of buttons that is in force. Returns whether it was clicked. */
    public boolean button(Rect area, String label, @Nullable Colour fill) {
        if (fill == null || fill.alpha() < 1) {
            canvas.fill(area, Theme.RADIUS, Theme.WIDGET);
        }
        if (fill != null) {
            canvas.fill(area, Theme.RADIUS, fill);
        }
        if (isHovered(area)) {
            canvas.fill(area, Theme.RADIUS, Theme.HOVER);
        }
        canvas.centredText(area, label, Theme.BODY, fill == null || fill.alpha() < 0.6 ? Theme.TEXT : Theme.DARK);
        return isClicked(area);
    }

    /** Draws rows of buttons, and returns the option that was clicked. */
    public <T> Optional<T> choice(
            Column column, List<T> options, int perRow, Function<T, String> label, Predicate<T> isChosen) {
        Optional<T> clicked = Optional.empty();
        for (int first = 0; first < options.size(); first += perRow) {
            Rect row = column.row(Theme.ROW);
            for (int i = first; i < Math.min(options.size(), first + perRow); i++) {
                T option = options.get(i);
                if (button(
                        row.cell(i - first, perRow), label.apply(option), isChosen.test(option) ? Theme.ASKED : null)) {
                    clicked = Optional.of(option);
                }
            }
        }
        return clicked;
    }

    /** Draws a value between two buttons. Returns -1 or 1 for the one that was clicked, or else 0. */
    public int stepper(Rect area, String value) {
        canvas.centredText(area, value, Theme.BODY, Theme.TEXT);
        boolean less = button(area.withWidth(STEP_BUTTON_WIDTH), "–", null);
        boolean more = button(area.withoutLeft(area.width() - STEP_BUTTON_WIDTH), "+", null);
        return less ? -1 : more ? 1 : 0;
    }

    /** Returns whether it was clicked. */
    public boolean tab(Rect area, String label, boolean isOpen) {
        canvas.centredText(area, label, Theme.SMALL, isOpen || isHovered(area) ? Theme.TEXT : Theme.FAINT_TEXT);
        canvas.fill(
                new Rect(area.left(), area.bottom(), area.width(), isOpen ? 2 : 1),
                0,
                isOpen ? Theme.TEXT : Theme.WIDGET);
        return isClicked(area);
    }

    /** Shows which part of the area's contents is in view, if so many points of them do not fit. */
    public void scrollBar(Rect area, float scrolled, float hidden) {
        if (hidden > 1) {
            float shown = area.height() / (area.height() + hidden);
            canvas.fill(
                    new Rect(area.right() - 5, area.top() + shown * scrolled, 3, shown * area.height()),
                    1,
                    Theme.MUTED);
        }
    }

    /** Draws a bar with a mark across it, both by their shares. A mark beyond the end is left out. */
    public void gauge(Rect area, double markShare, double barShare) {
        bar(area, barShare, Theme.ACTUAL);
        if (markShare <= 1) {
            float x = area.left() + unit(markShare) * area.width();
            canvas.fill(new Rect(x - 1.5f, area.top() - 2, 3, area.height() + 4), 1, Theme.ASKED);
        }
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

    List<Rect> covered() {
        return covered;
    }

    boolean takes(Pointer pointer) {
        if (interactive == null) {
            return false;
        }
        return interactive.contains((float) pointer.x() * window.width(), (float) pointer.y() * window.height())
                || (press != null && interactive.contains(press.x(), press.y()));
    }

    static float unit(double share) {
        return (float) clamp(0.0, 1.0, share);
    }
}
