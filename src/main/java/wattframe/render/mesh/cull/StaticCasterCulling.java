package wattframe.render.mesh.cull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import wattframe.render.mesh.gpu.Clusters;
import wattframe.render.mesh.gpu.Drawable;
import wattframe.render.mesh.gpu.GpuMesh;
import wattframe.render.mesh.gpu.GpuScene;

/**
 * Finds, once, the triangles that the sun can reach. Neither it nor the scene moves, and most triangles lie in
 * another's shadow, where they would be drawn into every shadow map only to lose the depth test.
 */
public final class StaticCasterCulling {
    public static final int MAP_SIZE = 2048;
    /** Below this, a scene's casters cost less than finding out would save. */
    private static final int WORTHWHILE_VERTICES = 6000;
    /** This bounds the wait on a vast scene: the remaining clusters are judged by their boxes. */
    private static final long MOST_TRIANGLES_TESTED = 2_000_000;

    private final Matrix4f mapFromModel = new Matrix4f();
    private final Vector3f a = new Vector3f();
    private final Vector3f b = new Vector3f();
    private final Vector3f c = new Vector3f();

    private long trianglesTested;

    public static boolean isWorthFinding(GpuScene scene) {
        return scene.drawables.stream().mapToLong(Drawable::vertices).sum() > WORTHWHILE_VERTICES;
    }

    /** Marks the drawables and orders their meshes, from a shadow map of the whole scene's solid casters. */
    public void mark(GpuScene scene, ShadowFit whole, DepthPyramid depths) {
        scene.sunlitTexelWidth = whole.width / MAP_SIZE;
        Matrix4f mapFromWorld = new Matrix4f()
                .scaling(MAP_SIZE / 2f, MAP_SIZE / 2f, 0.5f)
                .translate(1, 1, 1)
                .mul(whole.clipFromWorld);
        Map<GpuMesh, BitSet> sunlitTriangles = new HashMap<>();
        for (Drawable drawable : scene.drawables) {
            for (Matrix4fc transform : drawable.castsShadow() ? drawable.instanceTransforms() : List.<Matrix4fc>of()) {
                mapFromWorld.mul(transform, mapFromModel);
                BitSet triangles = sunlitTriangles.computeIfAbsent(drawable.mesh(), mesh -> new BitSet());
                for (int i = 0; i < drawable.clusters().size(); i++) {
                    if (markReached(drawable.mesh(), drawable.clusters().get(i), depths, triangles)) {
                        drawable.sunlit().set(i);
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
    static boolean holdsFor(GpuScene scene, ShadowFit frame) {
        return scene.sunlitTexelWidth <= frame.width / ShadowFit.COARSEST;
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
        int[] indices = mesh.clusters.indices();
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
