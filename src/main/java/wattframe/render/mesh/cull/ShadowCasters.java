package wattframe.render.mesh.cull;

import java.util.List;
import java.util.stream.Stream;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import wattframe.render.mesh.gpu.Clusters;
import wattframe.render.mesh.gpu.Drawable;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.scene.Bounds;
import wattframe.scene.Sun;

/** The clusters whose shadows may fall in view, those nearest the sun first. */
public final class ShadowCasters {
    private static final int DEPTH_BITS = 8;
    private static final int LAST_BATCH = (1 << (DrawList.RANK_BITS - DEPTH_BITS)) - 1;

    public final DrawList list = new DrawList();

    /** These are the sides of the view that a shadow, once outside, only moves away from. */
    private final Vector4f[] sides = Stream.generate(Vector4f::new).limit(6).toArray(Vector4f[]::new);

    private final FrustumIntersection modelWindow = new FrustumIntersection();
    private final Matrix4f clipFromModel = new Matrix4f();
    private final Vector3f low = new Vector3f();
    private final Vector3f high = new Vector3f();
    private int sideCount;

    public void cull(GpuScene scene, ViewFrustum view, Sun sun, ShadowFit shadow) {
        sideCount = 0;
        for (int i = 0; i < sides.length; i++) {
            Vector4f side = view.clipFromWorld.frustumPlane(i, sides[sideCount]);
            side.w += ShadowFit.REACH_IN_TEXELS * shadow.width / ShadowFit.COARSEST;
            sideCount += sun.towardSun().dot(side.x, side.y, side.z) >= 0 ? 1 : 0;
        }
        gather(scene, shadow, StaticCasterCulling.holdsFor(scene, shadow), true);
    }

    /** Takes every opaque caster, wherever its shadow falls. */
    public void takeAllSolid(GpuScene scene, ShadowFit shadow) {
        sideCount = 0;
        gather(scene, shadow, false, false);
    }

    public void gather(GpuScene scene, ShadowFit shadow, boolean onlySunlit, boolean withAlphaTested) {
        list.reset(scene.drawables, onlySunlit);
        for (int i = 0; i < scene.drawables.size(); i++) {
            Drawable drawable = scene.drawables.get(i);
            scene.boxes.get(i, low, high);
            if (drawable.castsShadow()
                    && (withAlphaTested || !drawable.material().alphaTested)
                    && !(onlySunlit && drawable.sunlit().isEmpty())
                    && shadow.frustum.testAab(low, high)
                    && shadesView(low, high)) {
                float depth = 0.5f
                        + 0.5f
                                * shadow.clipFromWorld.transformPosition(
                                                low.add(high).mul(0.5f))
                                        .z;
                add(i, drawable, depth, shadow, onlySunlit);
            }
        }
        list.sort();
    }

    private void add(int index, Drawable drawable, float depth, ShadowFit shadow, boolean onlySunlit) {
        int batch = drawable.material().alphaTested ? Math.min(LAST_BATCH, drawable.batch() + 1) : 0;
        int rank = (batch << DEPTH_BITS) | (int) (depth * ((1 << DEPTH_BITS) - 1));
        if (!drawable.isClustered()) {
            list.add(rank, index, 0);
            return;
        }
        modelWindow.set(shadow.clipFromWorld.mul(drawable.worldFromModel(), clipFromModel), false);
        List<Clusters.Cluster> clusters = drawable.clusters();
        for (int i = 0; i < clusters.size(); i++) {
            Bounds bounds = clusters.get(i).bounds();
            if ((!onlySunlit || drawable.sunlit().get(i)) && modelWindow.testAab(bounds.min(), bounds.max())) {
                drawable.worldFromModel().transformAab(bounds.min(), bounds.max(), low, high);
                if (shadesView(low, high)) {
                    list.add(rank, index, i);
                }
            }
        }
    }

    private boolean shadesView(Vector3fc min, Vector3fc max) {
        for (int i = 0; i < sideCount; i++) {
            Vector4f side = sides[i];
            if (side.dot((side.x > 0 ? max : min).x(), (side.y > 0 ? max : min).y(), (side.z > 0 ? max : min).z(), 1)
                    < 0) {
                return false;
            }
        }
        return true;
    }
}
