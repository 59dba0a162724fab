package wattframe.render.mesh.shadow;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A square depth map and its halvings, in which each texel holds the farthest of the four below it. */
public final class DepthPyramid {
    /** A test reads at most this many texels each way. */
    private static final int SPAN = 4;
    /** A box of this many texels counts as tight. */
    private static final float TIGHT = 8;

    private final List<float[]> levels = new ArrayList<>();
    private final int edge;

    /** The edge is a power of two, or five times one. */
    public DepthPyramid(float[] depths, int edge) {
        this.edge = edge;
        levels.add(depths);
        for (int side = edge / 2; side >= SPAN; side /= 2) {
            float[] fine = levels.get(levels.size() - 1);
            float[] coarse = new float[side * side];
            for (int y = 0; y < side; y++) {
                for (int x = 0; x < side; x++) {
                    int at = 4 * y * side + 2 * x;
                    coarse[y * side + x] = Math.max(
                            Math.max(fine[at], fine[at + 1]), Math.max(fine[at + 2 * side], fine[at + 2 * side + 1]));
                }
            }
            levels.add(coarse);
        }
    }

    /**
     * Coordinates are in texels and depth. A long triangle's box says little, so it is halved until its parts' boxes
     * are tight.
     */
    boolean hidesTriangle(Vector3fc a, Vector3fc b, Vector3fc c) {
        float left = Math.min(a.x(), Math.min(b.x(), c.x()));
        float right = Math.max(a.x(), Math.max(b.x(), c.x()));
        float bottom = Math.min(a.y(), Math.min(b.y(), c.y()));
        float top = Math.max(a.y(), Math.max(b.y(), c.y()));
        if (hidesBox(left, bottom, right, top, Math.min(a.z(), Math.min(b.z(), c.z())))) {
            return true;
        }
        if (!(Math.max(right - left, top - bottom) > TIGHT)) {
            return false;
        }
        float ab = length(a, b);
        float bc = length(b, c);
        float ca = length(c, a);
        if (ab >= bc && ab >= ca) {
            return hidesHalves(a, b, c);
        }
        return bc >= ca ? hidesHalves(b, c, a) : hidesHalves(c, a, b);
    }

    /** Returns whether a box is wholly behind the map. It is widened to meet the texels around it. */
    boolean hidesBox(float lowX, float lowY, float highX, float highY, float nearest) {
        int left = texel(lowX - 1);
        int right = texel(highX + 1);
        int bottom = texel(lowY - 1);
        int top = texel(highY + 1);
        int level = 0;
        while ((Math.max(right - left, top - bottom) >> level) >= SPAN && level < levels.size() - 1) {
            level++;
        }
        float[] depths = levels.get(level);
        for (int y = bottom >> level; y <= top >> level; y++) {
            for (int x = left >> level; x <= right >> level; x++) {
                if (depths[y * (edge >> level) + x] >= nearest) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean hidesHalves(Vector3fc from, Vector3fc to, Vector3fc opposite) {
        Vector3f middle = from.lerp(to, 0.5f, new Vector3f());
        return hidesTriangle(from, middle, opposite) && hidesTriangle(middle, to, opposite);
    }

    private static float length(Vector3fc from, Vector3fc to) {
        return Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y()));
    }

    private int texel(float coordinate) {
        return Math.max(0, Math.min(edge - 1, (int) coordinate));
    }
}
