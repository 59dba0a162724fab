package wattframe.asset.assimp;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.system.MemoryUtil;
import wattframe.asset.Limit;

/**
 * A node of the hierarchy, with its ancestors' transforms multiplied in. Its parent is given by its place in the list.
 */
record AssimpNode(AINode source, int parent, Matrix4dc toModel, int depth) {
    /**
     * Returns the nodes in the file's order. The walk keeps its own stack, because a chain of bones can be very deep.
     */
    static List<AssimpNode> allOf(AIScene scene, Vector3dc origin) throws IOException {
        List<AssimpNode> nodes = new ArrayList<>();
        Deque<AssimpNode> waiting = new ArrayDeque<>();
        AINode root = scene.mRootNode();
        if (root != null) {
            waiting.push(under(new Matrix4d().translation(origin), root, -1, 0));
        }
        while (!waiting.isEmpty()) {
            AssimpNode node = waiting.pop();
            Limit.NESTING.check(node.depth);
            nodes.add(node);
            List<AINode> children = AssimpArrays.list(node.source.mChildren(), AINode::create);
            for (int i = children.size() - 1; i >= 0; i--) {
                waiting.push(under(node.toModel, children.get(i), nodes.size() - 1, node.depth + 1));
            }
        }
        return nodes;
    }

    /** Assimp ties a camera or light to its node by name alone. Where names repeat, a bare node is the likelier. */
    static Optional<AssimpNode> holderOf(AIString name, List<AssimpNode> nodes) {
        String wanted = name.dataString();
        return nodes.stream()
                .filter(node -> node.name().equals(wanted) && !node.isCollapsed())
                .min(Comparator.comparingInt(node -> node.source.mNumMeshes() + node.source.mNumChildren()));
    }

    String name() {
        return source.mName().dataString();
    }

    List<Integer> meshes() {
        IntBuffer indices = source.mMeshes();
        return indices == null
                ? List.of()
                : IntStream.range(0, indices.limit()).mapToObj(indices::get).toList();
    }

    boolean isCollapsed() {
        return !toModel.isFinite() || toModel.determinant3x3() == 0;
    }

    Vector3d position(AIVector3D local) {
        return toModel.transformPosition(new Vector3d(local.x(), local.y(), local.z()));
    }

    Vector3d direction(AIVector3D local) {
        return toModel.transformDirection(new Vector3d(local.x(), local.y(), local.z()))
                .normalize();
    }

    private static AssimpNode under(Matrix4dc parent, AINode node, int parentIndex, int depth) {
        return new AssimpNode(node, parentIndex, new Matrix4d(parent).mul(matrix(node.mTransformation())), depth);
    }

    static Matrix4d matrix(AIMatrix4x4 matrix) {
        float[] rows = new float[16];
        MemoryUtil.memFloatBuffer(matrix.address(), rows.length).get(rows);
        return new Matrix4d().set(rows).transpose();
    }
}
