package wattframe.render.mesh.shadow;

import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import wattframe.render.mesh.cull.ViewFrustum;
import wattframe.render.mesh.effect.Effects;
import wattframe.scene.Bounds;
import wattframe.scene.Sun;

/**
 * Fits a window of the shadow map to the part of the scene that is in view. The window takes one of a few sizes, and
 * its texels are fixed in the world, so that edges do not shimmer and what was drawn stays of use.
 */
public final class ShadowFit {
    public static final int COARSEST = (int) Effects.SHADOWS.mapSize.min();

    private static final float SIZE_STEP = 1.5f;
    private static final int MAX_STEPS = 12;
    // This leaves room for the filter and the normal offset.
    private static final float MARGIN = 1 + 10f / COARSEST;

    final Matrix4f lightFromWorld = new Matrix4f();
    /** This is the window's size in world units, on the sun's axes. */
    final Vector2f size = new Vector2f(1);

    final Vector3f sceneLow = new Vector3f();
    final Vector3f sceneHigh = new Vector3f();
    /** These bound all that is in view, on the sun's axes. */
    final Vector3f seenLow = new Vector3f();

    final Vector3f seenHigh = new Vector3f();
    /** Depth in the map runs between these distances along the sun's rays. */
    float nearDepth;

    float farDepth = 1;

    private final Vector4f[] planes = Stream.generate(Vector4f::new).limit(6).toArray(Vector4f[]::new);
    private final Vector3f start = new Vector3f();
    private final Vector3f end = new Vector3f();
    private final Vector3f point = new Vector3f();

    public void fit(Sun sun, ViewFrustum view, Bounds scene) {
        face(sun, scene);
        boundVisiblePart(view, scene, Math.max(view.near, Math.min(view.far, sun.shadowDistance())));
        sizeWindow(scene);
        // Shadows fade by their distance from the eye, so the far corners of the view have none.
        float reach = sun.shadowDistance();
        lightFromWorld.transformPosition(view.eye, point);
        seenLow.max(point.sub(reach, reach, reach, start));
        seenHigh.min(point.add(reach, reach, reach, end)).max(seenLow);
    }

    public void fitWhole(Sun sun, Bounds scene) {
        face(sun, scene);
        seenLow.set(sceneLow);
        seenHigh.set(sceneHigh);
        sizeWindow(scene);
    }

    private void face(Sun sun, Bounds scene) {
        Vector3fc toward = sun.towardSun();
        boolean overhead = Math.abs(toward.y()) > 0.99f;
        lightFromWorld.setLookAlong(-toward.x(), -toward.y(), -toward.z(), 0, overhead ? 0 : 1, overhead ? 1 : 0);
        lightFromWorld.transformAab(scene.min(), scene.max(), sceneLow, sceneHigh);
    }

    private void sizeWindow(Bounds scene) {
        float slack = 1e-3f * scene.diagonal();
        size.set(windowSize(0, slack), windowSize(1, slack));
        // A lifted point may lie a little beyond the scene, and must not read as behind the far plane.
        float depthSlack = 0.01f * scene.diagonal();
        nearDepth = -sceneHigh.z - depthSlack;
        farDepth = -sceneLow.z + depthSlack;
    }

    // Every corner of the intersection of two convex solids lies on an edge of one of them.
    private void boundVisiblePart(ViewFrustum view, Bounds scene, float depth) {
        seenLow.set(Float.POSITIVE_INFINITY);
        seenHigh.set(Float.NEGATIVE_INFINITY);
        for (int axis = 0; axis < 3; axis++) {
            planes[2 * axis].set(0, 0, 0, -scene.min().get(axis)).setComponent(axis, 1);
            planes[2 * axis + 1].set(0, 0, 0, scene.max().get(axis)).setComponent(axis, -1);
        }
        for (int edge = 0; edge < 24; edge++) {
            view.corner(edge / 3, depth, start);
            view.corner(edge / 3 | 1 << edge % 3, depth, end);
            includeClippedEdge();
        }
        for (int side = 0; side < 5; side++) {
            view.clipFromWorld.frustumPlane(side, planes[side]);
        }
        planes[5].set(view.forward, -view.forward.dot(view.eye) - depth).negate();
        for (int edge = 0; edge < 24; edge++) {
            scene.corner(edge / 3, start);
            scene.corner(edge / 3 | 1 << edge % 3, end);
            includeClippedEdge();
        }
        if (seenLow.x > seenHigh.x) {
            seenLow.set(sceneLow);
            seenHigh.set(sceneLow);
        }
    }

    private void includeClippedEdge() {
        float enters = 0;
        float leaves = 1;
        for (Vector4f plane : planes) {
            float atStart = plane.dot(start.x, start.y, start.z, 1);
            float atEnd = plane.dot(end.x, end.y, end.z, 1);
            if (atStart < 0 && atEnd < 0) {
                return;
            } else if (atStart < 0) {
                enters = Math.max(enters, atStart / (atStart - atEnd));
            } else if (atEnd < 0) {
                leaves = Math.min(leaves, atStart / (atStart - atEnd));
            }
        }
        if (enters <= leaves) {
            include(enters);
            include(leaves);
        }
    }

    private void include(float alongEdge) {
        lightFromWorld.transformPosition(start.lerp(end, alongEdge, point));
        seenLow.min(point);
        seenHigh.max(point);
    }

    private float windowSize(int axis, float slack) {
        float size = (sceneHigh.get(axis) - sceneLow.get(axis) + slack) * MARGIN;
        float needed = (seenHigh.get(axis) - seenLow.get(axis)) * MARGIN;
        for (int step = 0; step < MAX_STEPS && size / SIZE_STEP >= needed; step++) {
            size /= SIZE_STEP;
        }
        return size;
    }
}
