package wattframe.render.mesh.cull;

import org.joml.Vector3f;
import wattframe.render.mesh.gpu.Clusters;
import wattframe.render.mesh.gpu.DetailTree;
import wattframe.render.mesh.gpu.Drawable;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.render.mesh.gpu.ScenePose;
import wattframe.render.mesh.gpu.Stencil;
import wattframe.scene.Bounds;

/** What the camera may see, at which level of detail, in drawing order, and where on the screen. */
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
    public final ScissorRect surfaces = new ScissorRect();
    public final ScissorRect dielectric = new ScissorRect();
    public final ScissorRect metal = new ScissorRect();
    public final ScissorRect glossy = new ScissorRect();
    public final ScissorRect coated = new ScissorRect();
    public final DetailSelection detail;

    private final GpuScene scene;
    private final ScenePose pose;
    private final ViewFrustum view;
    private final OcclusionCuller occlusion;
    private final ScissorRect onScreen = new ScissorRect();
    private final Vector3f modelEye = new Vector3f();
    private final Vector3f low = new Vector3f();
    private final Vector3f high = new Vector3f();
    /** This shares the two vectors above, so it follows them without garbage. */
    private final Bounds box = new Bounds(low, high);

    private final Vector3f point = new Vector3f();
    private int stencilMarks;
    private boolean readsBehind;

    public Visibility(GpuScene scene, ScenePose pose, ViewFrustum view, OcclusionCuller occlusion) {
        this.scene = scene;
        this.pose = pose;
        this.view = view;
        this.occlusion = occlusion;
        detail = new DetailSelection(view, pose.boxes, scene.drawables.size());
    }

    /** Parts that are thought to be hidden go to the occlusion culler's list in place of the opaque one. */
    public void cull() {
        opaque.reset(scene.drawables, false);
        blended.reset(scene.drawables, false);
        surfaces.clear();
        dielectric.clear();
        metal.clear();
        glossy.clear();
        coated.clear();
        readsBehind = false;
        stencilMarks = 0;
        for (int i = 0; i < scene.drawables.size(); i++) {
            pose.boxes.get(i, low, high);
            if (view.frustum.testAab(low, high)) {
                add(i, scene.drawables.get(i), low.add(high, point).mul(0.5f).distance(view.eye));
            }
        }
        opaque.sort();
        blended.sort();
    }

    /** Returns whether any opaque material in view can leave this stencil mark. */
    public boolean shows(int mark) {
        return (stencilMarks & mark) != 0;
    }

    /** Returns whether any blended material in view needs a copy of the picture behind it. */
    public boolean readsBehind() {
        return readsBehind;
    }

    private void add(int index, Drawable drawable, float distance) {
        int vertices = scene.singleClusterVertices[index];
        // Most objects of a crowded scene have nothing to select or test, and reading their trees would miss the cache.
        if (vertices > 0 && vertices < OcclusionCuller.VERTICES_PER_TEST) {
            includeOnScreen(drawable);
            opaque.add(batch(drawable) | slab(distance), index, 0);
            detail.countFixed(vertices);
            return;
        }
        detail.select(index, drawable);
        if (drawable.material().isBlended()) {
            DetailTree.Part whole = detail.parts.get(0);
            int rank = (int) (Math.max(0, 1 - distance / view.far) * ((1 << DrawList.RANK_BITS) - 1));
            readsBehind |= drawable.material().readsBehind;
            blended.add(rank, index, whole.firstCluster());
            detail.count(whole.vertices() * (drawable.material().source.doubleSided() ? 2 : 1));
            return;
        }
        includeOnScreen(drawable);
        for (int i = 0; i < detail.parts.size(); i++) {
            addPart(index, drawable, detail.parts.get(i), distance);
        }
    }

    private void includeOnScreen(Drawable drawable) {
        int marks = drawable.material().stencilMarks;
        stencilMarks |= marks;
        onScreen.enclose(box, view);
        surfaces.include(onScreen);
        if ((marks & Stencil.DIELECTRIC) != 0) {
            dielectric.include(onScreen);
        }
        if ((marks & Stencil.METAL) != 0) {
            metal.include(onScreen);
        }
        if ((marks & Stencil.GLOSSY) != 0) {
            glossy.include(onScreen);
        }
        if ((marks & Stencil.COATED) != 0) {
            coated.include(onScreen);
        }
    }

    private void addPart(int index, Drawable drawable, DetailTree.Part part, float distance) {
        float nearest = detail.locate(drawable, part);
        int vertices = drawable.instanceTransforms().size() * part.vertices();
        boolean hidden =
                occlusion.consider(scene.firstParts[index] + part.index(), detail.low, detail.high, nearest, vertices);
        DrawList list = hidden ? occlusion.hidden : opaque;
        int firstEntry = list.size();
        int batch = batch(drawable);
        if (drawable.isCulledAsOne()) {
            list.add(batch | slab(distance), index, part.firstCluster());
        } else {
            addClusters(list, index, drawable, part, batch, distance);
        }
        for (int entry = firstEntry; entry < list.size() && !hidden; entry++) {
            detail.count(list.verticesAt(entry));
        }
    }

    private void addClusters(
            DrawList list, int index, Drawable drawable, DetailTree.Part part, int batch, float distance) {
        drawable.modelFromWorld().transformPosition(view.eye, modelEye);
        boolean doubleSided = drawable.material().source.doubleSided();
        boolean small = drawable.bounds().diagonal() < SMALL_ON_SCREEN * distance;
        for (int i = part.firstCluster(); i < part.endCluster(); i++) {
            Clusters.Cluster cluster = drawable.clusters().get(i);
            if ((doubleSided || !cluster.facesAwayFrom(modelEye))
                    && detail.modelFrustum.testAab(
                            cluster.bounds().min(), cluster.bounds().max())) {
                float own = small
                        ? distance
                        : drawable.worldFromModel()
                                .transformPosition(cluster.centre(), point)
                                .distance(view.eye);
                // A back face is nearly always hidden, so it comes last, when it costs only a depth test.
                int side = doubleSided && cluster.mostlyFacesAwayFrom(modelEye) ? FACING_AWAY : 0;
                list.add(batch | side | slab(own), index, i);
            }
        }
    }

    private static int batch(Drawable drawable) {
        return Math.min(drawable.batch(), LAST_BATCH) << (SLAB_BITS + 1);
    }

    // A float's bits rise with its logarithm.
    private int slab(float distance) {
        int bitsPerOctave = Float.floatToIntBits(2) - Float.floatToIntBits(1);
        int aboveNear = Float.floatToIntBits(Math.max(1, distance / view.near)) - Float.floatToIntBits(1);
        return Math.min(FACING_AWAY - 1, aboveNear / (bitsPerOctave / SLABS_PER_OCTAVE));
    }
}
