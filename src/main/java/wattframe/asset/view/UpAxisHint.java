package wattframe.asset.view;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.joml.Vector3f;
import wattframe.scene.Bounds;

/**
 * Tells whether a model was made with Z up. There are two signs that a model stands along an axis: it starts at zero
 * on that axis, and it has a flat base there.
 */
final class UpAxisHint {
    private static final int Y = 1;
    private static final int Z = 2;
    /** These formats fix or declare their up axis, so their files are seldom wrong. */
    private static final Pattern HAS_UP_AXIS = Pattern.compile("(?is).*\\.(gltf|glb|fbx|dae)");

    /** A model whose depth is below this share of its width and height is a picture or a relief, and faces +Z. */
    private static final float THINNEST = 0.15f;

    private static final float NEAR_ZERO = 0.005f;
    // These two are shares of the cross-section. Feet show that a model is upright, but few backs are this flat.
    private static final double LEAST_FEET = 0.002;
    private static final double LEAST_BASE = 0.1;

    private UpAxisHint() {}

    static boolean suggestsZ(Path model, Bounds bounds, SurfaceTotals totals) {
        Vector3f extent = bounds.max().sub(bounds.min(), new Vector3f());
        if (extent.z < THINNEST * Math.min(extent.x, extent.y)) {
            return false;
        }
        int lead = signs(Z, LEAST_BASE * extent.x * extent.y, bounds, totals)
                - signs(Y, LEAST_FEET * extent.x * extent.z, bounds, totals);
        return extent.y > 0 && lead >= (HAS_UP_AXIS.matcher(model.toString()).matches() ? 2 : 1);
    }

    private static int signs(int axis, double leastArea, Bounds bounds, SurfaceTotals totals) {
        float min = bounds.min().get(axis);
        boolean startsAtZero = Math.abs(min) <= NEAR_ZERO * (bounds.max().get(axis) - min);
        double base = totals.areaAtMin().get(axis);
        // Two equal ends, as a box or a cylinder has, say nothing of which way it stands.
        boolean hasBase = base > leastArea && Math.abs(base - totals.areaAtMax().get(axis)) > 0.1 * base;
        return (startsAtZero ? 1 : 0) + (hasBase ? 1 : 0);
    }
}
