package wattframe.render.mesh.cull;

import org.joml.Vector3fc;
import org.joml.Vector4f;
import wattframe.gl.Framebuffer;
import wattframe.image.Size;

/** The rectangle of a viewport outside which a pass has nothing to draw. */
public final class ScissorRect {
    private final Vector4f clip = new Vector4f();
    // The edges are shares of the viewport.
    private float left;
    private float right;
    private float bottom;
    private float top;

    void clear() {
        left = 1;
        right = 0;
        bottom = 1;
        top = 0;
    }

    /** Becomes the rectangle around a box, as the camera sees it. */
    void enclose(Vector3fc low, Vector3fc high, ViewFrustum view) {
        clear();
        for (int i = 0; i < 8; i++) {
            clip.set(
                    ((i & 1) == 0 ? low : high).x(),
                    ((i & 2) == 0 ? low : high).y(),
                    ((i & 4) == 0 ? low : high).z(),
                    1);
            view.clipFromWorld.transform(clip);
            if (clip.w < view.near) {
                // A box that reaches behind the eye can be anywhere.
                include(0, 0, 1, 1);
                return;
            }
            float x = 0.5f + 0.5f * clip.x / clip.w;
            float y = 0.5f + 0.5f * clip.y / clip.w;
            include(x, y, x, y);
        }
    }

    void include(ScissorRect other) {
        include(other.left, other.bottom, other.right, other.top);
    }

    /** Returns the rectangle's share of the viewport's area. */
    public float share() {
        return Math.max(0, right - left) * Math.max(0, top - bottom);
    }

    /** Limits the bound framebuffer to the slice's band of it, with a cell to spare for a lattice's odd side. */
    public void limit(Framebuffer framebuffer, Size viewport, Slice slice) {
        int firstRow = Math.max(0, (int) (bottom * viewport.height()) - 1);
        int rows = Math.max(0, (int) Math.ceil(top * viewport.height()) - firstRow);
        int firstColumn = Math.max(0, (int) (left * viewport.width()) - 1);
        int columns = Math.max(0, (int) Math.ceil(right * viewport.width()) - firstColumn);
        framebuffer.limitTo(firstColumn, firstRow + slice.start(rows), columns, slice.end(rows) - slice.start(rows));
    }

    private void include(float fromX, float fromY, float toX, float toY) {
        left = Math.max(0, Math.min(left, fromX));
        right = Math.min(1, Math.max(right, toX));
        bottom = Math.max(0, Math.min(bottom, fromY));
        top = Math.min(1, Math.max(top, toY));
    }
}
