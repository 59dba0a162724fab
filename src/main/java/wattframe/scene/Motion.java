package wattframe.scene;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.animation.Pose;

/**
 * How a mesh follows the nodes of an animation. A mesh with no skin has one joint, which is its own node.
 *
 * @param mesh before any pose is applied
 * @param node the one whose channel weighs the morph targets
 */
public record Motion(Mesh mesh, int node, List<Joint> joints) {
    /**
     * A node that moves some of the vertices.
     *
     * @param reach the box around those vertices, in the mesh's coordinates
     */
    public record Joint(int node, Matrix4dc nodeFromMesh, Bounds reach) {}

    /** A mesh in one pose. */
    public record Posed(Mesh mesh, Matrix4dc transform) {}

    public static Motion rigid(Mesh mesh, int node, Matrix4dc nodeFromMesh) {
        return new Motion(mesh, node, List.of(new Joint(node, nodeFromMesh, mesh.bounds())));
    }

    public Matrix4d transformOf(int joint, Pose pose, Matrix4d into) {
        return pose.placeOf(joints.get(joint).node()).mul(joints.get(joint).nodeFromMesh(), into);
    }

    public float weightOf(int target, Pose pose) {
        double[] driven = pose.weightsOf(node);
        return driven != null && target < driven.length
                ? (float) driven[target]
                : mesh.deformation().targets().get(target).restWeight();
    }

    /** Returns a box around the posed mesh, without reading its vertices. */
    public Bounds boundsIn(Pose pose) {
        Vector3f shrunk = new Vector3f();
        Vector3f grown = new Vector3f();
        List<Deformation.Target> targets = mesh.deformation().targets();
        for (int i = 0; i < targets.size(); i++) {
            float weight = weightOf(i, pose);
            Bounds change = targets.get(i).bounds();
            shrunk.fma(weight, weight > 0 ? change.min() : change.max());
            grown.fma(weight, weight > 0 ? change.max() : change.min());
        }
        Vector3f least = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f most = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f low = new Vector3f();
        Vector3f high = new Vector3f();
        Matrix4d exact = new Matrix4d();
        Matrix4f transform = new Matrix4f();
        for (int i = 0; i < joints.size(); i++) {
            Bounds reach = joints.get(i).reach();
            transform
                    .set(transformOf(i, pose, exact))
                    .transformAab(reach.min().add(shrunk, low), reach.max().add(grown, high), low, high);
            least.min(low);
            most.max(high);
        }
        return new Bounds(least, most);
    }

    /** Does on the CPU what {@code mesh.vert} does. A rigid mesh is returned as it is, so it stays shared. */
    public Posed in(Pose pose) {
        Deformation deformation = mesh.deformation();
        Matrix4d transform = transformOf(0, pose, new Matrix4d());
        if (deformation.isRigid()) {
            return new Posed(mesh, transform);
        }
        float[] positions = mesh.positions().clone();
        float[] normals = mesh.normals().clone();
        for (int i = 0; i < deformation.targets().size(); i++) {
            addScaled(deformation.targets().get(i).positions(), weightOf(i, pose), positions);
            addScaled(deformation.targets().get(i).normals(), weightOf(i, pose), normals);
        }
        if (deformation.isSkinned()) {
            // Positions are floats, so they are measured from a joint and not from an origin that may be far away.
            double handedness = transform.determinant3x3() < 0 ? -1 : 1;
            transform
                    .translation(pose.placeOf(joints.get(0).node()).getTranslation(new Vector3d()))
                    .scale(handedness);
            skin(pose, transform.invertAffine(new Matrix4d()), positions, normals);
        }
        Vector3f normal = new Vector3f();
        for (int at = 0; at < normals.length; at += 3) {
            normal.set(normals[at], normals[at + 1], normals[at + 2]).normalize();
            put(normal.isFinite() ? normal : normal.set(0, 1, 0), normals, at);
        }
        return new Posed(
                new Mesh(positions, normals, mesh.uv0(), mesh.uv1(), mesh.colours(), mesh.indices()), transform);
    }

    private void skin(Pose pose, Matrix4dc anchorFromWorld, float[] positions, float[] normals) {
        List<Matrix4f> transforms = IntStream.range(0, joints.size())
                .mapToObj(i -> new Matrix4f(transformOf(i, pose, new Matrix4d()).mulLocalAffine(anchorFromWorld)))
                .toList();
        Deformation skin = mesh.deformation();
        Matrix4f blended = new Matrix4f();
        Vector3f vector = new Vector3f();
        for (int vertex = 0, influence = 0; vertex < mesh.vertexCount(); vertex++) {
            blended.zero().m33(1);
            for (int i = 0; i < Deformation.JOINTS_PER_VERTEX; i++, influence++) {
                blended.fma4x3(transforms.get((int) skin.joints()[influence]), skin.weights()[influence]);
            }
            int at = 3 * vertex;
            put(blended.transformPosition(positions[at], positions[at + 1], positions[at + 2], vector), positions, at);
            put(
                    blended.normal().transformDirection(normals[at], normals[at + 1], normals[at + 2], vector),
                    normals,
                    at);
        }
    }

    private static void addScaled(float[] values, float weight, float[] sums) {
        for (int i = 0; weight != 0 && i < values.length; i++) {
            sums[i] += weight * values[i];
        }
    }

    private static void put(Vector3fc value, float[] triples, int at) {
        triples[at] = value.x();
        triples[at + 1] = value.y();
        triples[at + 2] = value.z();
    }
}
