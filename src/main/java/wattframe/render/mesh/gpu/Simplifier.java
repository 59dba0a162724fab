package wattframe.render.mesh.gpu;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;
import wattframe.scene.Mesh;

/** Makes coarser versions of some of a mesh's triangles from the same vertices, with meshoptimizer. */
final class Simplifier implements AutoCloseable {
    private static final int FEWEST_TRIANGLES = 24;
    /** A level that keeps more of the last one's triangles than this is not worth its memory. */
    private static final double MOST_KEPT = 0.85;
    /** Needles, twigs and rails collapse long before their error shows, and the area that is lost gives them away. */
    private static final double LEAST_AREA_KEPT = 0.97;

    private static final float NORMAL_WEIGHT = 0.5f;
    private static final float UV_WEIGHT = 1;
    private static final float COLOUR_WEIGHT = 1;
    /** Locked borders leave no cracks between parts, and keep the outline of every leaf. */
    private static final int OPTIONS = MeshOptimizer.meshopt_SimplifyLockBorder
            | MeshOptimizer.meshopt_SimplifySparse
            | MeshOptimizer.meshopt_SimplifyErrorAbsolute;

    private final Mesh mesh;
    private final FloatBuffer positions;
    private final FloatBuffer attributes;
    private final FloatBuffer weights;

    /** The error is a distance in the model's units. Changes of normal, texture and colour count toward it. */
    record Version(int[] indices, float error) {}

    private record Attribute(float[] values, int components, float weight) {}

    Simplifier(Mesh mesh) {
        this.mesh = mesh;
        List<Attribute> present = Stream.of(
                        new Attribute(mesh.normals(), 3, NORMAL_WEIGHT),
                        new Attribute(mesh.uv0(), 2, UV_WEIGHT),
                        new Attribute(mesh.uv1(), 2, UV_WEIGHT),
                        new Attribute(mesh.colours(), 4, COLOUR_WEIGHT))
                .filter(attribute -> attribute.values().length > 0)
                .toList();
        int stride = present.stream().mapToInt(Attribute::components).sum();
        positions = MemoryUtil.memAllocFloat(mesh.positions().length).put(0, mesh.positions());
        attributes = MemoryUtil.memAllocFloat(stride * mesh.vertexCount());
        weights = MemoryUtil.memAllocFloat(stride);
        int column = 0;
        for (Attribute attribute : present) {
            for (int component = 0; component < attribute.components(); component++, column++) {
                weights.put(column, attribute.weight());
                for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
                    attributes.put(
                            vertex * stride + column, attribute.values()[vertex * attribute.components() + component]);
                }
            }
        }
    }

    /** Returns the parts together with about half their triangles, or null if that fails. Any thread may call it. */
    @Nullable
    Version halve(List<Version> parts) {
        int[] finer = parts.stream()
                .flatMapToInt(part -> Arrays.stream(part.indices()))
                .toArray();
        if (finer.length < 2 * 3 * FEWEST_TRIANGLES) {
            return null;
        }
        Version simplified = simplify(finer);
        double error = parts.stream().mapToDouble(Version::error).max().orElseThrow();
        return simplified.indices().length <= MOST_KEPT * finer.length
                        && area(simplified.indices()) > LEAST_AREA_KEPT * area(finer)
                ? new Version(simplified.indices(), (float) Math.hypot(error, simplified.error()))
                : null;
    }

    private Version simplify(int[] finer) {
        int count = finer.length;
        IntBuffer corners = MemoryUtil.memAllocInt(count).put(0, finer);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            FloatBuffer error = stack.mallocFloat(1);
            int[] kept = new int
                    [(int) MeshOptimizer.meshopt_simplifyWithAttributes(
                            corners,
                            corners,
                            positions,
                            mesh.vertexCount(),
                            3 * Float.BYTES,
                            attributes,
                            (long) weights.capacity() * Float.BYTES,
                            weights,
                            null,
                            count / 6 * 3L,
                            Float.MAX_VALUE,
                            OPTIONS,
                            error)];
            corners.get(0, kept);
            return new Version(kept, error.get(0));
        } finally {
            MemoryUtil.memFree(corners);
        }
    }

    private double area(int[] indices) {
        Vector3f normal = new Vector3f();
        Vector3f scratch = new Vector3f();
        double twice = 0;
        for (int first = 0; first < indices.length; first += 3) {
            twice += Clusters.areaVector(mesh, indices, first, normal, scratch).length();
        }
        return twice / 2;
    }

    @Override
    public void close() {
        MemoryUtil.memFree(positions);
        MemoryUtil.memFree(attributes);
        MemoryUtil.memFree(weights);
    }
}
