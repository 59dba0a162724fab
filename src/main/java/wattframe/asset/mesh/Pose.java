package wattframe.asset.mesh;

import java.util.List;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Bakes morph targets and a skeleton into a mesh's positions and normals, in place. */
public final class Pose {
    /** A morph target's version of one attribute: whole values, not differences. */
    public record Target(float[] values, float weight) {}

    /** A bone's weights on some vertices, and its transform. */
    public record Bone(Matrix4dc transform, int[] vertices, float[] weights) {}

    private Pose() {}

    public static void morph(float[] attribute, List<Target> targets) {
        float[] base = targets.isEmpty() ? attribute : attribute.clone();
        for (Target target : targets) {
            for (int i = 0; i < Math.min(base.length, target.values().length); i++) {
                attribute[i] += target.weight() * (target.values()[i] - base[i]);
            }
        }
    }

    /** Applies linear blend skinning. Weights need not add up to one, and a vertex with no bone stays where it is. */
    public static void skin(float[] positions, float[] normals, List<Bone> bones) {
        float[] restPositions = positions.clone();
        float[] restNormals = normals.clone();
        float[] held = new float[positions.length / 3];
        for (Bone bone : bones) {
            Matrix4f forPoints = new Matrix4f(bone.transform());
            Matrix4f forNormals = forPoints.normal(new Matrix4f());
            Vector3f moved = new Vector3f();
            for (int i = 0; i < bone.vertices().length; i++) {
                int vertex = bone.vertices()[i];
                float weight = bone.weights()[i];
                if (weight > 0) {
                    // This is a running mean, in which the first bone replaces the rest pose.
                    held[vertex] += weight;
                    float share = weight / held[vertex];
                    blend(
                            positions,
                            vertex,
                            forPoints.transformPosition(Vertices.read(restPositions, vertex, moved)),
                            share);
                    if (normals.length > 0) {
                        forNormals.transformDirection(Vertices.read(restNormals, vertex, moved));
                        blend(normals, vertex, moved.normalize(), share);
                    }
                }
            }
        }
    }

    private static void blend(float[] triples, int vertex, Vector3fc value, float share) {
        for (int axis = 0; axis < 3; axis++) {
            triples[3 * vertex + axis] = (1 - share) * triples[3 * vertex + axis] + share * value.get(axis);
        }
    }
}
