package wattframe.render.mesh.cull;

import java.util.Collections;
import java.util.stream.Stream;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import wattframe.render.mesh.effect.Effects;
import wattframe.scene.Bounds;
import wattframe.scene.Sun;

/**
 * Fits the shadow map to the part of the scene that is in view. To keep edges from shimmering, the window takes one of
 * a few sizes and moves in whole texels of the coarsest map. It depends on the camera alone, so a replay matches.
 */
public final class ShadowFit {
    /** The widest filter and the normal offset reach about this many of the coarsest map's texels. */
    static final int REACH_IN_TEXELS = 4;

    private static final float SIZE_STEP = 1.5f;
    private static final int MAX_STEPS = 12;
    public static final int COARSEST = Collections.min(Effects.SHADOWS.mapSizes());
    // This leaves room for the snap, the filter and the normal offset.
    private static final float MARGIN = 1 + 10f / COARSEST;

    public final Matrix4f clipFromWorld = new Matrix4f();
    final FrustumIntersection frustum = new FrustumIntersection();
    /** This is the part of the map that anything in view can read. The window, which grows in steps, is larger. */
    public final ScissorRect needed = new ScissorRect();
    /** This is the longer side of the window, in world units. */
    public float width;

    private final Matrix4f lightFromWorld = new Matrix4f();
    private final Vector4f[] planes = Stream.generate(Vector4f::new).limit(6).toArray(Vector4f[]::new);
    private final Vector3f sceneLow = new Vector3f();
    private final Vector3f sceneHigh = new Vector3f();
    private final Vector3f seenLow = new Vector3f();
    private final Vector3f seenHigh = new Vector3f();
    private final Vector3f start = new Vector3f();
    private final Vector3f end = new Vector3f();
    private final Vector3f point = new Vector3f();

    public void fit(Sun sun, ViewFrustum view, Bounds scene) {
        face(sun, scene);
        boundVisiblePart(view, scene, Math.max(view.near, Math.min(view.far, sun.shadowDistance())));
        placeWindow(scene);
    }

    public void fitWhole(Sun sun, Bounds scene) {
        face(sun, scene);
        seenLow.set(sceneLow);
        seenHigh.set(sceneHigh);
        placeWindow(scene);
    }

    private void face(Sun sun, Bounds scene) {
        Vector3fc toward = sun.towardSun();
        boolean overhead = Math.abs(toward.y()) > 0.99f;
        lightFromWorld.setLookAlong(-toward.x(), -toward.y(), -toward.z(), 0, overhead ? 0 : 1, overhead ? 1 : 0);
        lightFromWorld.transformAab(scene.min(), scene.max(), sceneLow, sceneHigh);
    }

    private void placeWindow(Bounds scene) {
        float slack = 1e-3f * scene.diagonal();
        float sizeX = windowSize(0, slack);
        float sizeY = windowSize(1, slack);
        float left = windowStart(0, sizeX);
        float bottom = windowStart(1, sizeY);
        width = Math.max(sizeX, sizeY);
        // A lifted point may lie a little beyond the scene, and must not read as behind the far plane.
        float depthSlack = 0.01f * scene.diagonal();
        clipFromWorld
                .setOrtho(
                        left, left + sizeX, bottom, bottom + sizeY, -sceneHigh.z - depthSlack, -sceneLow.z + depthSlack)
                .mul(lightFromWorld);
        frustum.set(clipFromWorld);

        float reach = (float) REACH_IN_TEXELS / COARSEST * width;
        needed.clear();
        needed.include((seenLow.x - reach - left) / sizeX, (seenLow.y - reach - bottom) / sizeY);
        needed.include((seenHigh.x + reach - left) / sizeX, (seenHigh.y + reach - bottom) / sizeY);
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

    private float windowStart(int axis, float size) {
        float texel = size / COARSEST;
        return texel * (float) Math.rint(((seenLow.get(axis) + seenHigh.get(axis)) / 2 - size / 2) / texel);
    }
}
