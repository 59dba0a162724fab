package wattframe.viewer.ui;

/** Hands out rows, from the top down. */
public final class Column {
    private final Rect area;
    private float top;

    public Column(Rect area) {
        this.area = area;
        top = area.top();
    }

    public Rect row(float height) {
        Rect row = new Rect(area.left(), top, area.width(), height);
        top += height + Theme.GAP;
        return row;
    }

    /** Sets what follows apart from what came before. */
    public void space() {
        top += Theme.GAP;
    }

    public float width() {
        return area.width();
    }

    /** It is negative once the rows have outgrown the area. */
    public float heightLeft() {
        return area.bottom() - top + Theme.GAP;
    }
}
