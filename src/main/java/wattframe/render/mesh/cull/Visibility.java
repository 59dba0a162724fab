package wattframe.render.mesh.cull;

import java.util.ArrayList;
import java.util.List;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import wattframe.render.mesh.gpu.Clusters;
import wattframe.render.mesh.gpu.Drawable;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.render.mesh.gpu.LightVolume;
import wattframe.render.mesh.gpu.Stencil;

/** What the camera may see, in drawing order, and where on the screen. */
public final class Visibility {
    private static final int SLAB_BITS = 8;
    private static final int FACING_AWAY = 1 << SLAB_BITS;
    private static final int LAST_BATCH = (1 << (DrawList.RANK_BITS - SLAB_BITS - 1)) - 1;
    /** Clusters are ordered only as finely as this, so that most of a mesh's still share a draw call. */
    private static final int SLABS_PER_OCTAVE = 4;
    /** A drawable that is smaller than this share of its distance is not worth ordering within itself. */
    private static final float SMALL_ON_SCREEN = 0.3f;

    public final DrawList opaque = new DrawList();
    public final DrawList blended = new DrawList();
    public final List<LightVolume> lights = new ArrayList<>();
    public final ScissorRect metal = new ScissorRect();
    public final ScissorRect glossy = new ScissorRect();

    private final FrustumIntersection modelFrustum = new FrustumIntersection();
    private final Matrix4f clipFromModel = new Matrix4f();
    private final Vector3f modelEye = new Vector3f();
    private final Vector3f low = new Vector3f();
    private final Vector3f high = new Vector3f();
    private final Vector3f point = new Vector3f();
    private int stencilMarks;

    public void cull(GpuScene scene, ViewFrustum view) {
        opaque.reset(scene.drawables, false);
        blended.reset(scene.drawables, false);
        metal.clear();
        glossy.clear();
        stencilMarks = 0;
        for (int i = 0; i < scene.drawables.size(); i++) {
            scene.boxes.get(i, low, high);
            if (view.frustum.testAab(low, high)) {
                add(i, scene.drawables.get(i), low.add(high).mul(0.5f).distance(view.eye), view);
            }
        }
        opaque.sort();
        blended.sort();

        lights.clear();
        for (int i = 0; i < scene.lights.size(); i++) {
            LightVolume light = scene.lights.get(i);
            if (view.frustum.testSphere(light.centre(), light.radius())) {
                lights.add(light);
            }
        }
    }

    /** Returns whether any opaque material in view can leave this stencil mark. */
    public boolean shows(int mark) {
        return (stencilMarks & mark) != 0;
    }

    private void add(int index, Drawable drawable, float distance, ViewFrustum view) {
        if (drawable.material().isBlended()) {
            blended.add((int) (Math.max(0, 1 - distance / view.far) * ((1 << DrawList.RANK_BITS) - 1)), index, 0);
            return;
        }
        int stencilBits = drawable.material().stencilMarks;
        stencilMarks |= stencilBits;
        if ((stencilBits & Stencil.METAL) != 0) {
            metal.include(drawable.bounds(), view);
        }
        if ((stencilBits & Stencil.GLOSSY) != 0) {
            glossy.include(drawable.bounds(), view);
        }
        int batch = Math.min(drawable.batch(), LAST_BATCH) << (SLAB_BITS + 1);
        if (drawable.isClustered()) {
            addClusters(index, drawable, view, batch, distance);
        } else {
            opaque.add(batch | slab(distance, view), index, 0);
        }
    }

    private void addClusters(int index, Drawable drawable, ViewFrustum view, int batch, float distance) {
        modelFrustum.set(view.clipFromWorld.mul(drawable.worldFromModel(), clipFromModel), false);
        drawable.modelFromWorld().transformPosition(view.eye, modelEye);
        boolean doubleSided = drawable.material().source.doubleSided();
        boolean small = drawable.bounds().diagonal() < SMALL_ON_SCREEN * distance;
        List<Clusters.Cluster> clusters = drawable.clusters();
        for (int i = 0; i < clusters.size(); i++) {
            Clusters.Cluster cluster = clusters.get(i);
            if ((doubleSided || !cluster.facesAwayFrom(modelEye))
                    && modelFrustum.testAab(
                            cluster.bounds().min(), cluster.bounds().max())) {
                float own = small
                        ? distance
                        : drawable.worldFromModel()
                                .transformPosition(cluster.centre(), point)
                                .distance(view.eye);
                // A back face is nearly always hidden, so it comes last, when it costs only a depth test.
                int side = doubleSided && cluster.mostlyFacesAwayFrom(modelEye) ? FACING_AWAY : 0;
                opaque.add(batch | side | slab(own, view), index, i);
            }
        }
    }

    // A float's bits rise with its logarithm.
    private static int slab(float distance, ViewFrustum view) {
        int bitsPerOctave = Float.floatToIntBits(2) - Float.floatToIntBits(1);
        int aboveNear = Float.floatToIntBits(Math.max(1, distance / view.near)) - Float.floatToIntBits(1);
        return Math.min(FACING_AWAY - 1, aboveNear / (bitsPerOctave / SLABS_PER_OCTAVE));
    }
}
