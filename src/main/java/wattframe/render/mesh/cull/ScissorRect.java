package wattframe.render.mesh.cull;

import org.joml.Vector3f;
import org.joml.Vector4f;
import wattframe.gl.Framebuffer;
import wattframe.image.Size;
import wattframe.scene.Bounds;

/** The rectangle of a viewport outside which a pass has nothing to draw. */
public final class ScissorRect {
    private final Vector3f corner = new Vector3f();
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
    void enclose(Bounds box, ViewFrustum view) {
        clear();
        for (int i = 0; i < 8; i++) {
            view.clipFromWorld.transform(clip.set(box.corner(i, corner), 1));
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

    /**
     * Limits the bound framebuffer to the slice's band of it, within a range of columns. It has a cell to spare for a
     * lattice's odd side.
     */
    public void limit(Framebuffer framebuffer, Size viewport, int fromColumn, int toColumn, Slice slice) {
        int firstRow = Math.max(0, (int) (bottom * viewport.height()) - 1);
        int rows = Math.max(0, (int) Math.ceil(top * viewport.height()) - firstRow);
        int firstColumn = Math.max(fromColumn, (int) (left * viewport.width()) - 1);
        int columns = Math.max(0, Math.min(toColumn, (int) Math.ceil(right * viewport.width())) - firstColumn);
        framebuffer.limitTo(firstColumn, firstRow + slice.start(rows), columns, slice.end(rows) - slice.start(rows));
    }

    private void include(float fromX, float fromY, float toX, float toY) {
        left = Math.max(0, Math.min(left, fromX));
        right = Math.min(1, Math.max(right, toX));
        bottom = Math.max(0, Math.min(bottom, fromY));
        top = Math.min(1, Math.max(top, toY));
    }
}
