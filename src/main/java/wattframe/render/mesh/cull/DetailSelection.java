package wattframe.render.mesh.cull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import wattframe.render.mesh.gpu.DetailTree;
import wattframe.render.mesh.gpu.Drawable;
import wattframe.render.mesh.gpu.PackedBounds;

/**
 * Cuts through a drawable's tree of parts, at those in view whose error is too small to see. It also adds up the
 * vertices that the view would have at each level of {@code resolution}, since how far they fall depends on the scene.
 */
public final class DetailSelection {
    public final double[] verticesByLevel = new double[3];

    /** These are the parts last selected. */
    final List<DetailTree.Part> parts = new ArrayList<>();
    /** This is the view's frustum in the model's coordinates, for a drawable that has one place and many clusters. */
    final FrustumIntersection modelFrustum = new FrustumIntersection();
    /** These are the corners of the box last located. */
    final Vector3f low = new Vector3f();

    final Vector3f high = new Vector3f();

    private final ViewFrustum view;
    private final PackedBounds boxes;
    private final Matrix4f clipFromModel = new Matrix4f();
    private final Vector3f point = new Vector3f();
    private final float[] angles = new float[verticesByLevel.length];
    private final float[] ratios = new float[verticesByLevel.length];
    private final float[] coarseness;
    private float angle;
    private int selecting;

    DetailSelection(ViewFrustum view, PackedBounds boxes, int drawables) {
        this.boxes = boxes;
        coarseness = new float[drawables];
        this.view = view;
    }

    /** The function gives the error that a level of resolution allows, in radians. */
    public void begin(DoubleUnaryOperator angleAt, double level) {
        angle = (float) angleAt.applyAsDouble(level);
        for (int i = 0; i < angles.length; i++) {
            angles[i] = (float) angleAt.applyAsDouble(i);
            verticesByLevel[i] = 0;
        }
    }

    public float angle() {
        return angle;
    }

    /** Returns the greatest error among a drawable's selected parts, as a share of what was allowed. */
    public float coarsenessOf(int drawable) {
        return coarseness[drawable];
    }

    void select(int index, Drawable drawable) {
        selecting = index;
        coarseness[index] = 0;
        parts.clear();
        DetailTree.Part root = drawable.mesh().tree.root();
        if (!drawable.isCulledAsOne()) {
            modelFrustum.set(view.clipFromWorld.mul(drawable.worldFromModel(), clipFromModel), false);
        }
        int selected = descend(drawable, root, angle, true);
        for (int i = 0; i < angles.length; i++) {
            ratios[i] = angles[i] == angle || root.children().isEmpty()
                    ? 1
                    : (float) descend(drawable, root, angles[i], false) / Math.max(1, selected);
        }
    }

    /** Counts vertices that are drawn of the parts last selected. */
    void count(int vertices) {
        for (int i = 0; i < angles.length; i++) {
            verticesByLevel[i] += ratios[i] * vertices;
        }
    }

    /** Counts vertices that are drawn at every level. */
    void countFixed(int vertices) {
        for (int i = 0; i < angles.length; i++) {
            verticesByLevel[i] += vertices;
        }
    }

    /**
     * Finds the box in the world of a part of the drawable last selected, and returns the distance of its nearest
     * point.
     */
    float locate(Drawable drawable, DetailTree.Part part) {
        if (drawable.isCulledAsOne()) {
            boxes.get(selecting, low, high);
        } else {
            drawable.worldFromModel()
                    .transformAab(part.bounds().min(), part.bounds().max(), low, high);
        }
        return point.set(view.eye).max(low).min(high).distance(view.eye);
    }

    /** Returns the vertices of the cut below a part. */
    private int descend(Drawable drawable, DetailTree.Part part, float allowedAngle, boolean keep) {
        if (!drawable.isCulledAsOne()
                && !modelFrustum.testAab(part.bounds().min(), part.bounds().max())) {
            return 0;
        }
        float tolerance = part.children().isEmpty() ? 1 : allowedAngle * locate(drawable, part) / drawable.scale();
        if (part.serves(tolerance)) {
            if (keep) {
                coarseness[selecting] = Math.max(coarseness[selecting], part.error() / tolerance);
                parts.add(part);
            }
            return part.vertices();
        }
        int vertices = 0;
        for (int i = 0; i < part.children().size(); i++) {
            vertices += descend(drawable, part.children().get(i), allowedAngle, keep);
        }
        return vertices;
    }
}
