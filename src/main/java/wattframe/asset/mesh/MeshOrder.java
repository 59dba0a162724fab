package wattframe.asset.mesh;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;
import org.lwjgl.util.meshoptimizer.MeshoptStream;
import wattframe.scene.Deformation;
import wattframe.scene.Mesh;

/** Welds identical vertices, then orders triangles for the GPU's vertex cache and vertices for its fetches. */
public final class MeshOrder {
    private MeshOrder() {}

    /** A blended mesh should keep its triangles' order, which is the order in which they cover each other. */
    public static Mesh optimise(Mesh mesh, boolean keepTriangleOrder) {
        int[] indices = mesh.indices().clone();
        IntBuffer corners = MemoryUtil.memAllocInt(indices.length).put(0, indices);
        IntBuffer remap = MemoryUtil.memAllocInt(mesh.vertexCount());
        try {
            int[] welded = sources(remap, weld(mesh, corners, remap));
            MeshOptimizer.meshopt_remapIndexBuffer(corners, corners, indices.length, remap);
            if (!keepTriangleOrder) {
                MeshOptimizer.meshopt_optimizeVertexCache(corners, corners, welded.length);
            }
            remap.limit(welded.length);
            int[] fetched = sources(remap, MeshOptimizer.meshopt_optimizeVertexFetchRemap(remap, corners));
            MeshOptimizer.meshopt_remapIndexBuffer(corners, corners, indices.length, remap);
            corners.get(0, indices);
            Arrays.setAll(fetched, vertex -> welded[fetched[vertex]]);
            return Vertices.gather(mesh, fetched, indices);
        } finally {
            MemoryUtil.memFree(corners);
            MemoryUtil.memFree(remap);
        }
    }

    private static long weld(Mesh mesh, IntBuffer corners, IntBuffer remap) {
        List<float[]> attributes = Stream.of(
                        mesh.positions(),
                        mesh.normals(),
                        mesh.uv0(),
                        mesh.uv1(),
                        mesh.colours(),
                        mesh.deformation().joints(),
                        mesh.deformation().weights(),
                        morphHashes(mesh))
                .filter(attribute -> attribute.length > 0)
                .toList();
        List<FloatBuffer> copies = attributes.stream()
                .map(attribute -> MemoryUtil.memAllocFloat(attribute.length).put(0, attribute))
                .toList();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            MeshoptStream.Buffer streams = MeshoptStream.calloc(copies.size(), stack);
            for (int i = 0; i < copies.size(); i++) {
                FloatBuffer copy = copies.get(i);
                int bytes = Float.BYTES * (copy.capacity() / mesh.vertexCount());
                streams.get(i)
                        .data(MemoryUtil.memByteBuffer(MemoryUtil.memAddress(copy), bytes))
                        .size(bytes)
                        .stride(bytes);
            }
            return MeshOptimizer.meshopt_generateVertexRemapMulti(remap, corners, mesh.vertexCount(), streams);
        } finally {
            copies.forEach(MemoryUtil::memFree);
        }
    }

    /** meshoptimizer compares at most 16 attributes, so one number for each vertex stands for all its morph targets. */
    private static float[] morphHashes(Mesh mesh) {
        List<Deformation.Target> targets = mesh.deformation().targets();
        int[] hashes = new int[targets.isEmpty() ? 0 : mesh.vertexCount()];
        for (Deformation.Target target : targets) {
            for (float[] differences : List.of(target.positions(), target.normals())) {
                for (int i = 0; i < differences.length; i++) {
                    int mixed = (hashes[i / 3] ^ Float.floatToIntBits(differences[i] + 0f)) * 0x9E3779B1;
                    hashes[i / 3] = Integer.rotateLeft(mixed, 15);
                }
            }
        }
        float[] values = new float[hashes.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = hashes[i] >> 8;
        }
        return values;
    }

    /** Inverts a table of each old vertex's new place, in which an unused vertex has -1. */
    private static int[] sources(IntBuffer remap, long count) {
        int[] sources = new int[(int) count];
        for (int old = 0; old < remap.limit(); old++) {
            if (remap.get(old) >= 0) {
                sources[remap.get(old)] = old;
            }
        }
        return sources;
    }
}
