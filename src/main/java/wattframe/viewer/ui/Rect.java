package wattframe.viewer.ui;

/** A rectangle, in points from the window's top left. */
public record Rect(float left, float top, float width, float height) {
    public float right() {
        return left + width;
    }

    public float bottom() {
        return top + height;
    }

    public float middleX() {
        return left + width / 2;
    }

    public float middleY() {
        return top + height / 2;
    }

    public boolean contains(float x, float y) {
        return x >= left && x < right() && y >= top && y < bottom();
    }

    public Rect inset(float margin) {
        return new Rect(left + margin, top + margin, width - 2 * margin, height - 2 * margin);
    }

    public Rect withoutLeft(float points) {
        return new Rect(left + points, top, width - points, height);
    }

    public Rect withWidth(float points) {
        return new Rect(left, top, points, height);
    }

    /** Returns one of so many equal parts that stand side by side, with a small gap between them. */
    public Rect cell(int index, int count) {
        return cell(index, count, Theme.GAP);
    }

    public Rect cell(int index, int count, float gap) {
        float pitch = (width + gap) / count;
        return new Rect(left + index * pitch, top, pitch - gap, height);
    }

    boolean overlaps(Rect other) {
        return left < other.right() && other.left < right() && top < other.bottom() && other.top < bottom();
    }

    Rect union(Rect other) {
        float x = Math.min(left, other.left);
        float y = Math.min(top, other.top);
        return new Rect(x, y, Math.max(right(), other.right()) - x, Math.max(bottom(), other.bottom()) - y);
    }
}
