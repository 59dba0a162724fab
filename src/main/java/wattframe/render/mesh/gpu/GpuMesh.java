package wattframe.render.mesh.gpu;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.gl.Gl;
import wattframe.gl.Program;
import wattframe.gl.Texture;
import wattframe.gl.VertexBuffers;
import wattframe.scene.Deformation;
import wattframe.scene.Mesh;

/** A mesh on the GPU with all its levels of detail, shared by the drawables that show it. */
public final class GpuMesh implements AutoCloseable {
    public final Mesh source;
    public final DetailTree tree;
    public final VertexBuffers buffers;
    private final int[] sunlitEnds;
    private final @Nullable Texture morphTargets;

    public GpuMesh(Gl gl, String label, Mesh source, DetailTree tree) {
        this.source = source;
        this.tree = tree;
        List<VertexBuffers.Attribute> attributes = List.of(
                new VertexBuffers.Attribute(3, source.positions()),
                new VertexBuffers.Attribute(3, source.normals()),
                new VertexBuffers.Attribute(2, source.uv0()),
                new VertexBuffers.Attribute(2, source.uv1()),
                new VertexBuffers.Attribute(4, source.colours()),
                new VertexBuffers.Attribute(
                        Deformation.JOINTS_PER_VERTEX, source.deformation().joints()),
                new VertexBuffers.Attribute(
                        Deformation.JOINTS_PER_VERTEX, source.deformation().weights()));
        buffers = new VertexBuffers(gl, label, attributes, tree.indices());
        sunlitEnds = tree.clusters().stream().mapToInt(Clusters.Cluster::end).toArray();
        morphTargets = source.deformation().targets().isEmpty()
                ? null
                : DataTexture.upload(gl, label + " morph targets", packTargets(source));
    }

    void bindMorphTargets(Program program) {
        if (morphTargets != null) {
            program.bind("morphTargets", morphTargets);
        }
    }

    /** Moves these triangles to the front of their clusters, so that a shadow pass can stop after them. */
    public void putFirst(BitSet sunlitTriangles) {
        int[] before = tree.indices();
        int[] after = new int[before.length];
        for (int i = 0; i < sunlitEnds.length; i++) {
            Clusters.Cluster cluster = tree.clusters().get(i);
            int front = cluster.start();
            int back = cluster.end();
            for (int first = cluster.start(); first < cluster.end(); first += 3) {
                if (sunlitTriangles.get(first / 3)) {
                    System.arraycopy(before, first, after, front, 3);
                    front += 3;
                } else {
                    back -= 3;
                    System.arraycopy(before, first, after, back, 3);
                }
            }
            sunlitEnds[i] = front;
        }
        buffers.replaceIndices(after);
    }

    /**
     * Returns where a cluster's indices end, or those of its triangles that the sun reaches in any of the mesh's
     * places.
     */
    public int end(int cluster, boolean onlySunlit) {
        return onlySunlit ? sunlitEnds[cluster] : tree.clusters().get(cluster).end();
    }

    private static float[] packTargets(Mesh mesh) {
        float[] data = DataTexture.storage(
                2 * mesh.vertexCount() * mesh.deformation().targets().size());
        int at = 0;
        for (Deformation.Target target : mesh.deformation().targets()) {
            for (int vertex = 0; vertex < mesh.vertexCount(); vertex++, at += 8) {
                System.arraycopy(target.positions(), 3 * vertex, data, at, 3);
                if (target.normals().length > 0) {
                    System.arraycopy(target.normals(), 3 * vertex, data, at + 4, 3);
                }
            }
        }
        return data;
    }

    @Override
    public void close() {
        if (morphTargets != null) {
            morphTargets.close();
        }
        buffers.close();
    }
}
