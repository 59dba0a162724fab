package wattframe.render.mesh.gpu;

import java.util.List;
import org.joml.Vector3f;

/** Every drawable's box, side by side in memory. Culling thousands that lay apart would wait on the cache for each. */
public final class PackedBounds {
    private static final int FLOATS = 6;

    private final float[] corners;

    PackedBounds(List<Drawable> drawables) {
        corners = new float[FLOATS * drawables.size()];
        for (int i = 0; i < drawables.size(); i++) {
            for (int axis = 0; axis < 3; axis++) {
                corners[FLOATS * i + axis] = drawables.get(i).bounds().min().get(axis);
                corners[FLOATS * i + 3 + axis] = drawables.get(i).bounds().max().get(axis);
            }
        }
    }

    public void get(int drawable, Vector3f low, Vector3f high) {
        int at = FLOATS * drawable;
        low.set(corners[at], corners[at + 1], corners[at + 2]);
        high.set(corners[at + 3], corners[at + 4], corners[at + 5]);
    }
}
