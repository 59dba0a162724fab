package wattframe.viewer.ui;

/** A section's title, and then words in the colours that they explain. */
public record Legend(Canvas canvas, Rect rest) {
    public static Legend draw(Canvas canvas, Rect row, String title) {
        return new Legend(
                canvas, canvas.text(row, title, Theme.TITLE, Theme.TEXT).withoutLeft(Theme.GAP));
    }

    public Legend key(String word, Colour colour) {
        return new Legend(canvas, canvas.text(rest, word, Theme.SMALL, colour).withoutLeft(Theme.GAP / 2));
    }
}
