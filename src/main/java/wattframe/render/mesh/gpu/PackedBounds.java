package wattframe.render.mesh.gpu;

import java.util.List;
import org.joml.Vector3f;
import wattframe.scene.Bounds;

/** Every drawable's box, side by side in memory. Culling thousands that lay apart would wait on the cache for each. */
public final class PackedBounds {
    private static final int FLOATS = 6;

    private final float[] corners;

    PackedBounds(List<Drawable> drawables) {
        corners = new float[FLOATS * drawables.size()];
        for (int i = 0; i < drawables.size(); i++) {
            set(i, drawables.get(i).bounds());
        }
    }

    void set(int drawable, Bounds bounds) {
        for (int axis = 0; axis < 3; axis++) {
            corners[FLOATS * drawable + axis] = bounds.min().get(axis);
            corners[FLOATS * drawable + 3 + axis] = bounds.max().get(axis);
        }
    }

    public void get(int drawable, Vector3f low, Vector3f high) {
        int at = FLOATS * drawable;
        low.set(corners[at], corners[at + 1], corners[at + 2]);
        high.set(corners[at + 3], corners[at + 4], corners[at + 5]);
    }
}
