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

    /** Includes a box, as the camera sees it. */
    void include(Bounds box, ViewFrustum view) {
        for (int i = 0; i < 8 && share() < 1; i++) {
            view.clipFromWorld.transform(clip.set(box.corner(i, corner), 1));
            if (clip.w < view.near) {
                // A box that reaches behind the eye can be anywhere.
                include(0, 0);
                include(1, 1);
            } else {
                include(0.5f + 0.5f * clip.x / clip.w, 0.5f + 0.5f * clip.y / clip.w);
            }
        }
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

    /** Includes a point, given in shares of the viewport. */
    private void include(float x, float y) {
        left = Math.max(0, Math.min(left, x));
        right = Math.min(1, Math.max(right, x));
        bottom = Math.max(0, Math.min(bottom, y));
        top = Math.min(1, Math.max(top, y));
    }
}
