package wattframe.render.mesh.cull;

import wattframe.gl.Framebuffer;
import wattframe.image.Size;

/** One of several equal parts of a pass: a run of its clusters, or a band of its rows. */
public record Slice(int index, int count) {
    public static final Slice WHOLE = new Slice(0, 1);

    public boolean isFirst() {
        return index == 0;
    }

    public boolean isLast() {
        return index == count - 1;
    }

    public int start(int total) {
        return (int) ((long) total * index / count);
    }

    public int end(int total) {
        return (int) ((long) total * (index + 1) / count);
    }

    public void limitRows(Framebuffer framebuffer, Size viewport) {
        if (count > 1) {
            int first = start(viewport.height());
            framebuffer.limitTo(0, first, viewport.width(), end(viewport.height()) - first);
        }
    }
}
