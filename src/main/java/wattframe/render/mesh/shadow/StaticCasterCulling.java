package wattframe.render.mesh.shadow;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import wattframe.gl.Gl;
import wattframe.render.mesh.gpu.Clusters;
import wattframe.render.mesh.gpu.DetailTree;
import wattframe.render.mesh.gpu.Drawable;
import wattframe.render.mesh.gpu.GpuMesh;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.render.mesh.stats.WorkCounter;
import wattframe.scene.Sun;

/**
 * Finds, once, the triangles that the sun can reach. The sun never moves, and most triangles that stand still lie in
 * another's shadow, where they would be drawn into every shadow map only to lose the depth test.
 */
final class StaticCasterCulling {
    private static final int MAP_SIZE = 2048;
    /** Below this, a scene's casters cost less than finding out would save. */
    private static final int WORTHWHILE_VERTICES = 6000;
    /** This bounds the wait on a vast scene: the remaining clusters are judged by their boxes. */
    private static final long MOST_TRIANGLES_TESTED = 2_000_000;

    private final Matrix4f mapFromModel = new Matrix4f();
    private final Vector3f a = new Vector3f();
    private final Vector3f b = new Vector3f();
    private final Vector3f c = new Vector3f();

    private long trianglesTested;

    private StaticCasterCulling() {}

    /** Marks the drawables' sunlit clusters and orders their meshes, from a map of the whole scene's solid casters. */
    static void apply(Gl gl, GpuScene scene, Sun sun) {
        if (scene.drawables.stream().mapToLong(Drawable::vertices).sum() <= WORTHWHILE_VERTICES) {
            return;
        }
        ShadowFit fit = new ShadowFit();
        fit.fitWhole(sun, scene.bounds);
        try (ShadowMap map = new ShadowMap(gl, scene)) {
            TileUpdate update = new TileUpdate(scene, fit, map);
            update.restart(MAP_SIZE);
            update.map.clear(WorkCounter.NONE);
            update.takeOnlySolid();
            update.advance(Long.MAX_VALUE, 1, WorkCounter.NONE);
            scene.sunlitTexelWidth = map.windowWidth() / MAP_SIZE;
            Matrix4f texelFromWorld = map.uvFromPosition(fit, new Vector3f(), new Matrix4f())
                    .scaleLocal(ShadowMap.EDGE, ShadowMap.EDGE, 1);
            DepthPyramid depths = new DepthPyramid(map.target.framebuffer().readDepths(), ShadowMap.EDGE);
            new StaticCasterCulling().mark(scene, texelFromWorld, 1 / (fit.farDepth - fit.nearDepth), depths);
        }
    }

    private void mark(GpuScene scene, Matrix4fc mapFromWorld, float depthPerUnit, DepthPyramid depths) {
        Map<GpuMesh, BitSet> sunlitTriangles = new HashMap<>();
        for (Drawable drawable : scene.drawables) {
            boolean cached = drawable.castsShadow() && !drawable.moves();
            for (Matrix4fc transform : cached ? drawable.instanceTransforms() : List.<Matrix4fc>of()) {
                BitSet triangles = sunlitTriangles.computeIfAbsent(drawable.mesh(), mesh -> new BitSet());
                for (DetailTree.Part part : drawable.parts()) {
                    // A coarse part may lie just under the surface that it stands for.
                    float lift = 2 * part.error() * drawable.scale() * depthPerUnit;
                    mapFromWorld.mul(transform, mapFromModel).translateLocal(0, 0, -lift);
                    for (int i = part.firstCluster(); i < part.endCluster(); i++) {
                        if (markReached(drawable.mesh(), drawable.clusters().get(i), depths, triangles)) {
                            drawable.sunlit().set(i);
                        }
                    }
                }
            }
        }
        sunlitTriangles.forEach(GpuMesh::putFirst);
    }

    /**
     * A gap narrower than the whole scene's texel may have been missed. That is accepted only if the frame's coarsest
     * map could miss it too; a closer view draws every caster.
     */
    static boolean holdsFor(GpuScene scene, ShadowMap map) {
        return scene.sunlitTexelWidth <= map.windowWidth() / ShadowFit.COARSEST;
    }

    private boolean markReached(GpuMesh mesh, Clusters.Cluster cluster, DepthPyramid depths, BitSet triangles) {
        mapFromModel.transformAab(cluster.bounds().min(), cluster.bounds().max(), a, b);
        if (depths.hidesBox(a.x, a.y, b.x, b.y, a.z)) {
            return false;
        }
        if (trianglesTested > MOST_TRIANGLES_TESTED) {
            triangles.set(cluster.start() / 3, cluster.end() / 3);
            return true;
        }
        int[] indices = mesh.tree.indices();
        boolean reached = false;
        for (int first = cluster.start(); first < cluster.end(); first += 3) {
            if (reached && triangles.get(first / 3)) {
                continue;
            }
            trianglesTested++;
            mesh.source.position(indices[first], a).mulPosition(mapFromModel);
            mesh.source.position(indices[first + 1], b).mulPosition(mapFromModel);
            mesh.source.position(indices[first + 2], c).mulPosition(mapFromModel);
            if (!depths.hidesTriangle(a, b, c)) {
                triangles.set(first / 3);
                reached = true;
            }
        }
        return reached;
    }
}
