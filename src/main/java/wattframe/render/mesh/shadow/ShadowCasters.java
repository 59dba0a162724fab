package wattframe.render.mesh.shadow;

import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import wattframe.render.mesh.cull.DrawList;
import wattframe.render.mesh.gpu.DetailTree;
import wattframe.render.mesh.gpu.Drawable;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.scene.Bounds;

/** The clusters that cast shadows into a rectangle of a shadow map, those nearest the sun first. */
public final class ShadowCasters {
    private static final int DEPTH_BITS = 8;
    private static final int LAST_BATCH = (1 << (DrawList.RANK_BITS - DEPTH_BITS)) - 1;

    final DrawList list = new DrawList();

    private final GpuScene scene;
    private final FrustumIntersection window = new FrustumIntersection();
    private final FrustumIntersection modelWindow = new FrustumIntersection();
    private final Matrix4f clipFromModel = new Matrix4f();
    private final Vector3f low = new Vector3f();
    private final Vector3f high = new Vector3f();

    /** Which of the scene's casters are taken. */
    enum Kind {
        ALL,
        SUNLIT,
        /** These are the casters with no holes cut in them. */
        SOLID
    }

    ShadowCasters(GpuScene scene) {
        this.scene = scene;
    }

    /** The tolerance is how far, in world units, a level of detail may be from the mesh. */
    void gather(Matrix4fc clipFromWorld, Kind kind, float tolerance) {
        list.reset(scene.drawables, kind == Kind.SUNLIT);
        window.set(clipFromWorld, false);
        for (int i = 0; i < scene.drawables.size(); i++) {
            scene.boxes.get(i, low, high);
            Drawable drawable = scene.drawables.get(i);
            if (window.testAab(low, high)
                    && drawable.castsShadow()
                    && !(kind == Kind.SOLID && drawable.material().alphaTested)) {
                float depth = 0.5f
                        + 0.5f * clipFromWorld.transformPosition(low.add(high).mul(0.5f)).z;
                int batch = drawable.material().alphaTested ? Math.min(LAST_BATCH, drawable.batch() + 1) : 0;
                modelWindow.set(clipFromWorld.mul(drawable.worldFromModel(), clipFromModel), false);
                add(
                        (batch << DEPTH_BITS) | (int) (depth * ((1 << DEPTH_BITS) - 1)),
                        i,
                        drawable.mesh().tree.root(),
                        kind,
                        tolerance / drawable.scale());
            }
        }
        list.sort();
    }

    private void add(int rank, int index, DetailTree.Part part, Kind kind, float tolerance) {
        Drawable drawable = scene.drawables.get(index);
        if (!inWindow(drawable, part.bounds())) {
            return;
        }
        if (!part.serves(tolerance)) {
            for (int i = 0; i < part.children().size(); i++) {
                add(rank, index, part.children().get(i), kind, tolerance);
            }
            return;
        }
        for (int i = part.firstCluster(); i < part.endCluster(); i++) {
            if ((kind != Kind.SUNLIT || drawable.sunlit().get(i))
                    && inWindow(drawable, drawable.clusters().get(i).bounds())) {
                list.add(rank, index, i);
            }
        }
    }

    private boolean inWindow(Drawable drawable, Bounds inModel) {
        return drawable.isInstanced() || modelWindow.testAab(inModel.min(), inModel.max());
    }
}
