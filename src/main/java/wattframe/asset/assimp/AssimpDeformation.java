package wattframe.asset.assimp;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Vector3f;
import org.lwjgl.assimp.AIAnimMesh;
import org.lwjgl.assimp.AIBone;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIVertexWeight;
import wattframe.scene.Bounds;
import wattframe.scene.Deformation;
import wattframe.scene.Motion;

/**
 * A mesh's skin and morph targets.
 *
 * @param joints empty if it has no skin, or one of its bones is not in the scene
 */
record AssimpDeformation(Deformation deformation, List<Motion.Joint> joints) {
    private static final int SLOTS = Deformation.JOINTS_PER_VERTEX;

    /**
     * Reads them.
     *
     * @param holder the node that the vertices with no bone follow
     */
    static AssimpDeformation of(
            AIMesh mesh, float[] positions, List<Deformation.Target> targets, AssimpHierarchy hierarchy, int holder) {
        List<AIBone> bones = AssimpArrays.list(mesh.mBones(), AIBone::create);
        if (bones.isEmpty()
                || !bones.stream()
                        .allMatch(bone ->
                                hierarchy.named(bone.mName().dataString()).isPresent())) {
            return new AssimpDeformation(
                    new Deformation(AssimpGeometry.ABSENT, AssimpGeometry.ABSENT, targets), List.of());
        }
        float[] numbers = new float[SLOTS * mesh.mNumVertices()];
        float[] weights = new float[numbers.length];
        for (int bone = 0; bone < bones.size(); bone++) {
            for (int i = 0; i < bones.get(bone).mNumWeights(); i++) {
                AIVertexWeight hold = bones.get(bone).mWeights().get(i);
                keepIfAmongHeaviest(SLOTS * hold.mVertexId(), bone, hold.mWeight(), numbers, weights);
            }
        }
        normalise(numbers, weights, bones.size());
        // Only the bones that hold a vertex become joints, in the order in which they are met.
        Map<Integer, Integer> jointOfBone = new LinkedHashMap<>();
        List<Vector3f> corners = new ArrayList<>();
        Vector3f position = new Vector3f();
        for (int slot = 0; slot < numbers.length; slot++) {
            int joint = weights[slot] == 0
                    ? 0
                    : jointOfBone.computeIfAbsent((int) numbers[slot], unseen -> jointOfBone.size());
            numbers[slot] = joint;
            if (weights[slot] > 0) {
                int at = 3 * (slot / SLOTS);
                position.set(positions[at], positions[at + 1], positions[at + 2]);
                if (corners.size() == 2 * joint) {
                    corners.addAll(List.of(new Vector3f(position), new Vector3f(position)));
                }
                corners.get(2 * joint).min(position);
                corners.get(2 * joint + 1).max(position);
            }
        }
        List<Motion.Joint> joints = new ArrayList<>();
        jointOfBone.forEach((bone, joint) -> {
            Bounds reach = new Bounds(corners.get(2 * joint), corners.get(2 * joint + 1));
            joints.add(
                    bone == bones.size()
                            ? new Motion.Joint(holder, new Matrix4d(), reach)
                            : new Motion.Joint(
                                    hierarchy
                                            .named(bones.get(bone).mName().dataString())
                                            .orElseThrow(),
                                    AssimpNode.matrix(bones.get(bone).mOffsetMatrix()),
                                    reach));
        });
        return new AssimpDeformation(new Deformation(numbers, weights, targets), joints);
    }

    /**
     * Returns the morph targets as differences.
     *
     * @param weighted whether their weights can be believed; outside glTF, Assimp reports one whatever the file says
     * @param all whether those with no weight at rest are wanted too
     */
    static List<Deformation.Target> targets(
            AIMesh mesh, float[] positions, float[] normals, boolean weighted, boolean all) {
        List<Deformation.Target> targets = new ArrayList<>();
        for (AIAnimMesh target : AssimpArrays.list(mesh.mAnimMeshes(), AIAnimMesh::create)) {
            float weight = weighted && Float.isFinite(target.mWeight()) ? target.mWeight() : 0;
            if (all || weight != 0) {
                float[] turned = AssimpGeometry.floats(target.mNormals());
                targets.add(new Deformation.Target(
                        differences(AssimpGeometry.floats(target.mVertices()), positions),
                        turned.length == 0 ? turned : differences(turned, normals),
                        weight));
            }
        }
        return targets;
    }

    private static float[] differences(float[] values, float[] base) {
        float[] differences = new float[base.length];
        for (int i = 0; i < Math.min(values.length, base.length); i++) {
            differences[i] = Float.isFinite(values[i] - base[i]) ? values[i] - base[i] : 0;
        }
        return differences;
    }

    private static void keepIfAmongHeaviest(int first, int bone, float weight, float[] numbers, float[] weights) {
        int lightest = first;
        for (int slot = first + 1; slot < first + SLOTS; slot++) {
            lightest = weights[slot] < weights[lightest] ? slot : lightest;
        }
        if (weight > weights[lightest] && Float.isFinite(weight)) {
            numbers[lightest] = bone;
            weights[lightest] = weight;
        }
    }

    /** A file's weights need not add up to one. */
    private static void normalise(float[] numbers, float[] weights, int noBone) {
        for (int first = 0; first < weights.length; first += SLOTS) {
            float sum = weights[first] + weights[first + 1] + weights[first + 2] + weights[first + 3];
            for (int slot = first; slot < first + SLOTS && sum > 0; slot++) {
                weights[slot] /= sum;
            }
            if (sum == 0) {
                numbers[first] = noBone;
                weights[first] = 1;
            }
        }
    }
}
