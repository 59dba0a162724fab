package wattframe.render.mesh.shadow;

import static wattframe.render.mesh.effect.Effects.SHADOWS;

import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.mesh.cull.DrawList;
import wattframe.render.mesh.effect.Work;
import wattframe.render.mesh.gpu.DetailTree;
import wattframe.render.mesh.gpu.Drawable;
import wattframe.render.mesh.gpu.GpuMaterial;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.render.mesh.gpu.Optimisation;
import wattframe.render.mesh.gpu.ScenePose;
import wattframe.render.mesh.stats.WorkCounter;
import wattframe.scene.Bounds;
import wattframe.scene.Light;

/** The clusters that cast shadows into a rectangle of a depth map, those nearest the light first. */
final class ShadowCasters {
    /** This is how far a caster's level of detail may be from its mesh, in texels. */
    private static final float DETAIL_ERROR = 0.5f;

    private static final Pipeline PIPELINE = new Pipeline(Pipeline.Depth.SHADOW, Pipeline.Blending.REPLACE);
    private static final int DEPTH_BITS = 8;
    private static final int LAST_BATCH = (1 << (DrawList.RANK_BITS - DEPTH_BITS)) - 1;

    final DrawList list = new DrawList();

    private final GpuScene scene;
    private final @Nullable ScenePose pose;
    private final FrustumIntersection window = new FrustumIntersection();
    private final FrustumIntersection modelWindow = new FrustumIntersection();
    private final Matrix4f clipFromModel = new Matrix4f();
    private final Vector3f low = new Vector3f();
    private final Vector3f high = new Vector3f();
    private final Vector3f point = new Vector3f();
    private Kind kind = Kind.ALL;
    private float texelWidth;
    private @Nullable Light lamp;
    private @Nullable Work counting;

    /** Which of the scene's casters are taken. */
    enum Kind {
        ALL,
        SUNLIT,
        /** These are the casters with no holes cut in them. */
        SOLID,
        /** Glass and glowing panels are among these too. */
        EVERY_SURFACE
    }

    /** With a pose it takes only what moves, and without one only what stands still. */
    ShadowCasters(GpuScene scene, @Nullable ScenePose pose) {
        this.scene = scene;
        this.pose = pose;
    }

    /**
     * Finds the casters in a view.
     *
     * @param texelWidth in world units; for a lamp, at a distance of one
     * @param lamp null for a view with parallel rays
     */
    void gather(Matrix4fc clipFromWorld, Kind kind, float texelWidth, @Nullable Light lamp) {
        this.kind = kind;
        this.texelWidth = scene.uses(Optimisation.LEVELS_OF_DETAIL) ? texelWidth : 0;
        this.lamp = lamp;
        list.reset(scene.drawables, kind == Kind.SUNLIT);
        window.set(clipFromWorld, false);
        int count = pose == null ? scene.drawables.size() : scene.moving.length;
        for (int each = 0; each < count; each++) {
            int i = pose == null ? each : scene.moving[each];
            (pose == null ? scene.boxes : pose.boxes).get(i, low, high);
            Drawable drawable = scene.drawables.get(i);
            if (window.testAab(low, high) && takes(drawable) && isInRange()) {
                float depth = lamp != null
                        ? distanceFrom(lamp) / lamp.range()
                        : 0.5f
                                + 0.5f
                                        * clipFromWorld.transformPosition(
                                                        low.add(high, point).mul(0.5f))
                                                .z;
                int batch = drawable.material().alphaTested ? Math.min(LAST_BATCH, drawable.batch() + 1) : 0;
                modelWindow.set(clipFromWorld.mul(drawable.worldFromModel(), clipFromModel), false);
                int slab = (int) (Math.max(0, Math.min(1, depth)) * ((1 << DEPTH_BITS) - 1));
                add((batch << DEPTH_BITS) | slab, i, drawable.mesh().tree.root());
            }
        }
        list.sort();
    }

    /** Draws a run of the list into the bound framebuffer. */
    void draw(int start, int end, Matrix4fc mapFromWorld, WorkCounter counter) {
        drawAndKeepCounting(start, end, mapFromWorld, counter);
        stopCounting(counter);
    }

    /** Leaves its query open, so that many small maps share one. Only draws may follow, until counting is stopped. */
    void drawAndKeepCounting(int start, int end, Matrix4fc mapFromWorld, WorkCounter counter) {
        // The sun meets both faces, since a wall that is one sheet must stop it from either side.
        PIPELINE.apply();
        Program current = null;
        GpuMaterial bound = null;
        for (int next = start; next < end; ) {
            Drawable drawable = list.get(next);
            GpuMaterial material = drawable.material();
            if (material.shadowProgram != current) {
                current = material.shadowProgram;
                current.use();
                current.set("mapFromWorld", mapFromWorld);
            }
            Work invocations = material.alphaTested ? SHADOWS.cutOutInvocations : SHADOWS.invocations;
            if (invocations != counting) {
                counting = invocations;
                counter.countFragments(SHADOWS.fragments);
                counter.alsoCount(invocations, 1);
            }
            if (material.alphaTested && material != bound) {
                bound = material;
                material.bind(current);
            }
            if (lamp != null) {
                // A lamp shines out of its own closed bulb, whose faces all look away from it.
                Pipeline.drawFaces(material.faces(), drawable.mirrored());
            }
            int reads = 0;
            if (pose != null) {
                pose.bind(current, list.drawableAt(next));
                reads = pose.readsPerVertex(list.drawableAt(next));
            }
            next = list.draw(next, end);
            counter.add(SHADOWS.draws, 1);
            counter.add(SHADOWS.vertices, list.verticesDrawn());
            counter.add(SHADOWS.poseReads, (double) reads * list.verticesDrawn());
        }
    }

    /** A clear or a copy may be drawn as a rectangle, which is no caster. */
    void stopCounting(WorkCounter counter) {
        counting = null;
        counter.stopCounting();
    }

    private boolean takes(Drawable drawable) {
        return drawable.moves() == (pose != null)
                && (drawable.castsShadow() || kind == Kind.EVERY_SURFACE)
                && !(kind == Kind.SOLID && drawable.material().alphaTested);
    }

    private void add(int rank, int index, DetailTree.Part part) {
        Drawable drawable = scene.drawables.get(index);
        if (!reaches(drawable, part.bounds())) {
            return;
        }
        float tolerance = DETAIL_ERROR * texelWidth * (lamp == null ? 1 : distanceFrom(lamp)) / drawable.scale();
        if (!part.serves(tolerance)) {
            for (int i = 0; i < part.children().size(); i++) {
                add(rank, index, part.children().get(i));
            }
            return;
        }
        for (int i = part.firstCluster(); i < part.endCluster(); i++) {
            if ((kind != Kind.SUNLIT || drawable.sunlit().get(i))
                    && reaches(drawable, drawable.clusters().get(i).bounds())) {
                list.add(rank, index, i);
            }
        }
    }

    /** For a lamp, it leaves the box in the world in the two corners. */
    private boolean reaches(Drawable drawable, Bounds inModel) {
        if (drawable.isInstanced() || drawable.moves()) {
            return true;
        }
        if (lamp != null) {
            drawable.worldFromModel().transformAab(inModel.min(), inModel.max(), low, high);
        }
        return modelWindow.testAab(inModel.min(), inModel.max()) && isInRange();
    }

    private boolean isInRange() {
        return lamp == null || distanceFrom(lamp) < lamp.range();
    }

    private float distanceFrom(Light light) {
        return point.set(light.position()).max(low).min(high).distance(light.position());
    }
}
