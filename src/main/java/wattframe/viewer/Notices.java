package wattframe.viewer;

import java.util.List;
import wattframe.viewer.ui.Column;
import wattframe.viewer.ui.Rect;
import wattframe.viewer.ui.Theme;
import wattframe.viewer.ui.Widgets;

/** The words that lie over the picture: a passing message, the keys, and loading progress. */
final class Notices {
    private static final double READING_SECONDS = 2;
    private static final double SECONDS_PER_LETTER = 0.05;
    private static final float LEAST_MESSAGE_WIDTH = 120;
    private static final float LOADING_WIDTH = 220;
    private static final float KEY_WIDTH = 90;
    private static final float KEYS_WIDTH = 262;
    private static final List<List<String>> KEYS = List.of(
            List.of("W A S D, Q E", "move; Shift is faster"),
            List.of("Drag", "look; right button pans"),
            List.of("Wheel", "speed, or zoom in orbit"),
            List.of("O", "orbit or fly"),
            List.of("F, Home", "frame the scene, go back"),
            List.of("R, P, T", "record a path, play it, tour"),
            List.of("Space", "pause the animation"),
            List.of("[ ]", "darker, brighter"),
            List.of("- =", "lower, raise the budget"),
            List.of("C", "compare: best, lowest, heat"),
            List.of("F1, F11, F12", "panel, fullscreen, shot"),
            List.of("H, Esc", "these keys, quit"),
            List.of("Drop a file", "open a model or panorama"));

    private String message = "";
    private Stopwatch shown = new Stopwatch();

    void say(String words) {
        message = words;
        shown = new Stopwatch();
    }

    /** Returns empty once there has been time to read it. */
    String message() {
        return shown.seconds() < READING_SECONDS + SECONDS_PER_LETTER * message.length() ? message : "";
    }

    /** Draws in the bottom right corner, clear of a panel of the given width. */
    void drawMessage(Widgets widgets, float left) {
        drawWords(widgets, message(), 1, left);
    }

    static void drawStatus(Widgets widgets, String status) {
        drawWords(widgets, status, 0, 0);
    }

    static void drawKeys(Widgets widgets) {
        Column column =
                new Column(box(widgets, KEYS_WIDTH, KEYS.size() * (Theme.LINE + Theme.GAP) - Theme.GAP, 1, 0.5f));
        for (List<String> key : KEYS) {
            Rect row = column.row(Theme.LINE);
            widgets.canvas.text(row, key.get(0), Theme.TITLE, Theme.TEXT);
            widgets.canvas.text(row.withoutLeft(KEY_WIDTH), key.get(1), Theme.BODY, Theme.PREDICTED);
        }
    }

    static void drawLoading(Widgets widgets, String title, StageProgress progress) {
        Column column = new Column(box(widgets, LOADING_WIDTH, 3 * Theme.LINE + 2 * Theme.GAP, 0.5f, 0.5f));
        widgets.canvas.text(column.row(Theme.LINE), title, Theme.TITLE, Theme.TEXT);
        widgets.bar(column.row(Theme.LINE), progress.share(), Theme.ACTUAL);
        widgets.canvas.text(column.row(Theme.LINE), progress.title(), Theme.BODY, Theme.FAINT_TEXT);
    }

    private static void drawWords(Widgets widgets, String words, float down, float left) {
        if (!words.isEmpty()) {
            float room = widgets.window.width() - left - 2 * (Theme.MARGIN + Theme.PADDING);
            Rect size = widgets.canvas.paragraphBounds(words, Math.max(LEAST_MESSAGE_WIDTH, room));
            widgets.canvas.paragraph(box(widgets, size.width(), size.height(), 1, down), words, Theme.TEXT);
        }
    }

    /** Returns room of a size, on a background. The two shares say where in the window it goes. */
    private static Rect box(Widgets widgets, float width, float height, float across, float down) {
        Rect free = widgets.window.inset(Theme.MARGIN + Theme.PADDING);
        Rect room = new Rect(
                Math.round(free.left() + across * (free.width() - width)),
                Math.round(free.top() + down * (free.height() - height)),
                width,
                height);
        return widgets.box(room.inset(-Theme.PADDING));
    }
}
