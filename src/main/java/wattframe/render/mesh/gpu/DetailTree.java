package wattframe.render.mesh.gpu;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import wattframe.scene.Bounds;
import wattframe.scene.Mesh;

/**
 * A mesh's hierarchical levels of detail. The leaves are parts of the mesh that lie together, and each part above them
 * is its children with half the triangles. A part's border is never simplified, so any cut through the tree is whole.
 *
 * @param indices those of every part, cluster after cluster
 * @param parts with each one's children before it, so that the last is the root
 */
public record DetailTree(int[] indices, List<Clusters.Cluster> clusters, List<Part> parts) {
    /** Smaller leaves are more often hidden or out of view, but more of their vertices lie on borders. */
    private static final int LEAF_TRIANGLES = 2048;

    /**
     * One node of the tree.
     *
     * @param error how far it is from the mesh, in the model's units; infinite if it has no triangles of its own
     */
    public record Part(
            int index,
            Bounds bounds,
            float error,
            int firstCluster,
            int endCluster,
            int vertices,
            List<Part> children) {
        /** Tells whether it may stand for its children where an error of this much does not show. */
        public boolean serves(float tolerance) {
            return children.isEmpty() || error < tolerance;
        }
    }

    /** A part, before it has a place in the lists. Its version is null if its children could not be simplified. */
    private record Draft(Simplifier.@Nullable Version version, Clusters clusters, List<Draft> children) {
        int indexCount() {
            return clusters.indices().length
                    + children.stream().mapToInt(Draft::indexCount).sum();
        }
    }

    private record Builder(Mesh mesh, boolean whole, Simplifier simplifier) {
        Draft subtree(int[] indices) {
            if (whole || indices.length <= 3 * LEAF_TRIANGLES) {
                return draft(new Simplifier.Version(indices, 0), List.of());
            }
            return parentOf(
                    halves(mesh, indices).parallelStream().map(this::subtree).toList());
        }

        Draft parentOf(List<Draft> children) {
            List<Simplifier.Version> versions = children.stream()
                    .map(Draft::version)
                    .filter(Objects::nonNull)
                    .toList();
            return draft(versions.size() == children.size() ? simplifier.halve(versions) : null, children);
        }

        private Draft draft(Simplifier.@Nullable Version version, List<Draft> children) {
            Clusters clusters = version == null
                    ? new Clusters(new int[0], List.of())
                    : whole ? Clusters.whole(mesh, version.indices()) : Clusters.of(mesh, version.indices());
            return new Draft(version, clusters, children);
        }
    }

    /** A mesh that is kept whole has one leaf, and each of its parts is one cluster, in the mesh's own order. */
    public static DetailTree of(Mesh mesh, boolean whole) {
        try (Simplifier simplifier = new Simplifier(mesh)) {
            Builder builder = new Builder(mesh, whole, simplifier);
            Draft root = builder.subtree(mesh.indices());
            // A limb that is straight at rest would lose the vertices that it bends with.
            while (mesh.deformation().isRigid()) {
                Draft above = builder.parentOf(List.of(root));
                if (above.version() == null) {
                    break;
                }
                root = above;
            }
            DetailTree tree = new DetailTree(new int[root.indexCount()], new ArrayList<>(), new ArrayList<>());
            tree.add(root);
            return tree;
        }
    }

    public Part root() {
        return parts.get(parts.size() - 1);
    }

    private Part add(Draft draft) {
        List<Part> children = draft.children().stream().map(this::add).toList();
        int first = clusters.size();
        int start = first == 0 ? 0 : clusters.get(first - 1).end();
        int[] own = draft.clusters().indices();
        System.arraycopy(own, 0, indices, start, own.length);
        draft.clusters().list().forEach(cluster -> clusters.add(cluster.movedBy(start)));
        Bounds bounds = (children.isEmpty()
                        ? draft.clusters().list().stream().map(Clusters.Cluster::bounds)
                        : children.stream().map(Part::bounds))
                .reduce(Bounds::union)
                .orElseThrow();
        float error = draft.version() == null
                ? Float.POSITIVE_INFINITY
                : draft.version().error();
        parts.add(new Part(parts.size(), bounds, error, first, clusters.size(), own.length, children));
        return root();
    }

    /** Cuts the triangles in two across their longest axis. Each half keeps their order. */
    private static List<int[]> halves(Mesh mesh, int[] indices) {
        Vector3f low = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f high = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f corner = new Vector3f();
        for (int first = 0; first < indices.length; first += 3) {
            low.min(mesh.position(indices[first], corner));
            high.max(corner);
        }
        int axis = high.sub(low, corner).maxComponent();
        float middle = (low.get(axis) + high.get(axis)) / 2;
        int count = indices.length / 3;
        BitSet below = new BitSet(count);
        for (int triangle = 0; triangle < count; triangle++) {
            below.set(triangle, mesh.positions()[3 * indices[3 * triangle] + axis] < middle);
        }
        // Triangles that all start at one point are halved by their order.
        if (below.isEmpty() || below.cardinality() == count) {
            below.clear();
            below.set(0, count / 2);
        }
        int[][] halves = {new int[3 * below.cardinality()], new int[3 * (count - below.cardinality())]};
        int[] filled = new int[2];
        for (int triangle = 0; triangle < count; triangle++) {
            int half = below.get(triangle) ? 0 : 1;
            System.arraycopy(indices, 3 * triangle, halves[half], 3 * filled[half]++, 3);
        }
        return List.of(halves);
    }
}
