package wattframe.generator.footbridge;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.trace.Hit;

/** Samples the surfaces above the water, and gathers the samples into cells whose size varies from place to place. */
final class PatchGrid {
    private static final int SAMPLES_PER_CELL = 14;
    private static final double LEAST_FILL = 0.1;
    // These are the steps of Roberts's R2 sequence, which covers a square evenly.
    private static final double STEP_U = 0.7548776662466927;
    private static final double STEP_V = 0.5698402909980532;

    private record Cell(String material, int level, int x, int y, int z) {}

    private final ToDoubleBiFunction<Vector3fc, Material> cellSize;
    private final Map<Cell, Patch> patches = new LinkedHashMap<>();
    private final Random random = new Random(1);

    private PatchGrid(ToDoubleBiFunction<Vector3fc, Material> cellSize) {
        this.cellSize = cellSize;
    }

    static List<Patch> of(List<Instance> instances, ToDoubleBiFunction<Vector3fc, Material> cellSize) {
        PatchGrid grid = new PatchGrid(cellSize);
        for (Instance instance : instances) {
            Matrix3f normalToWorld = instance.transform().normal(new Matrix3f());
            for (int triangle = 0; triangle < instance.mesh().triangleCount(); triangle++) {
                grid.sample(instance, triangle, normalToWorld);
            }
        }
        return grid.patches.values().stream()
                .filter(patch -> patch.fill() > LEAST_FILL)
                .toList();
    }

    private void sample(Instance instance, int triangle, Matrix3f normalToWorld) {
        Mesh mesh = instance.mesh();
        Vector3f[] corners = new Vector3f[3];
        Vector3f[] normals = new Vector3f[3];
        double finest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < 3; i++) {
            int vertex = mesh.indices()[3 * triangle + i];
            corners[i] = mesh.position(vertex, new Vector3f()).mulPosition(instance.transform());
            float[] own = mesh.normals();
            normals[i] = new Vector3f(own[3 * vertex], own[3 * vertex + 1], own[3 * vertex + 2])
                    .mul(normalToWorld)
                    .normalize();
            finest = Math.min(finest, cellSize.applyAsDouble(corners[i], instance.material()));
        }
        float area = corners[1]
                        .sub(corners[0], new Vector3f())
                        .cross(corners[2].sub(corners[0], new Vector3f()))
                        .length()
                / 2;
        int samples = (int) Math.ceil(SAMPLES_PER_CELL * area / (finest * finest));
        double startU = random.nextDouble();
        double startV = random.nextDouble();
        for (int i = 0; i < samples; i++) {
            float along = (float) ((startU + i * STEP_U) % 1);
            float across = (float) ((startV + i * STEP_V) % 1);
            // The half of the square that lies outside the triangle is folded back into it.
            float u = along + across > 1 ? 1 - along : along;
            float v = along + across > 1 ? 1 - across : across;
            Vector3f position = between(corners, u, v);
            Vector3f normal = between(normals, u, v);
            Hit hit = new Hit(instance, triangle, u, v, 0, position, normal, false);
            if (position.y > 0 && !hit.isHole()) {
                Vector4f colour = hit.colour();
                patchAt(position, instance.material())
                        .add(position, normal, colour.xyz(new Vector3f()), area / samples);
            }
        }
    }

    private static Vector3f between(Vector3f[] corners, float u, float v) {
        return corners[0].mul(1 - u - v, new Vector3f()).fma(u, corners[1]).fma(v, corners[2]);
    }

    private Patch patchAt(Vector3fc position, Material material) {
        // Sizes go in steps of √2, so that neighbouring samples agree on one.
        int level = (int) Math.round(2 * Math.log(cellSize.applyAsDouble(position, material)) / Math.log(2));
        float size = (float) Math.pow(2, level / 2.0);
        Cell cell = new Cell(
                material.name(),
                level,
                (int) Math.floor(position.x() / size),
                (int) Math.floor(position.y() / size),
                (int) Math.floor(position.z() / size));
        return patches.computeIfAbsent(cell, unseen -> new Patch(material, size));
    }
}
