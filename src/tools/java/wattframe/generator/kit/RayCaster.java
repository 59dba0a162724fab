package wattframe.generator.kit;

import static wattframe.scene.shape.MeshBuilder.triple;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Bounds;
import wattframe.scene.Instance;
import wattframe.scene.Mesh;
import wattframe.scene.shape.MeshBuilder;

/** Finds the nearest triangle along a ray, through a hierarchy of boxes split at the median. */
public final class RayCaster {
    private static final int LEAF_SIZE = 4;
    private static final float PARALLEL = 1e-9f;

    /** Where a ray ended; {@code fromBehind} means that it started inside something. */
    public record Hit(float distance, boolean fromBehind) {}

    private record Triangle(Vector3f a, Vector3f b, Vector3f c, Vector3f normal) {
        Bounds bounds() {
            return new Bounds(
                    new Vector3f(a).min(b).min(c), new Vector3f(a).max(b).max(c));
        }
    }

    private record Node(Bounds bounds, List<Node> children, List<Triangle> triangles) {}

    private final Node root;

    public RayCaster(List<Instance> instances) {
        List<Triangle> triangles = new ArrayList<>();
        for (Instance instance : instances) {
            Mesh mesh =
                    new MeshBuilder().add(instance.mesh(), instance.transform()).build();
            for (int i = 0; i < mesh.indices().length; i += 3) {
                Vector3f a = triple(mesh.positions(), mesh.indices()[i]);
                Vector3f b = triple(mesh.positions(), mesh.indices()[i + 1]);
                Vector3f c = triple(mesh.positions(), mesh.indices()[i + 2]);
                // A two-sided surface has no behind, which a zero normal expresses.
                Vector3f normal = instance.material().doubleSided()
                        ? new Vector3f()
                        : new Vector3f(b).sub(a).cross(new Vector3f(c).sub(a));
                triangles.add(new Triangle(a, b, c, normal));
            }
        }
        root = split(triangles);
    }

    /** A ray that meets nothing ends at {@code reach}. The direction is of unit length. */
    public Hit cast(Vector3fc origin, Vector3fc direction, float reach) {
        return nearest(root, origin, direction, new Vector3f(1).div(direction), new Hit(reach, false));
    }

    private static Node split(List<Triangle> triangles) {
        Bounds bounds =
                triangles.stream().map(Triangle::bounds).reduce(Bounds::union).orElseThrow();
        if (triangles.size() <= LEAF_SIZE) {
            return new Node(bounds, List.of(), List.copyOf(triangles));
        }
        int axis = bounds.max().sub(bounds.min(), new Vector3f()).maxComponent();
        triangles.sort(Comparator.comparingDouble(t -> t.a().get(axis) + t.b().get(axis) + t.c().get(axis)));
        int half = triangles.size() / 2;
        Node low = split(triangles.subList(0, half));
        Node high = split(triangles.subList(half, triangles.size()));
        return new Node(bounds, List.of(low, high), List.of());
    }

    private static Hit nearest(Node node, Vector3fc origin, Vector3fc direction, Vector3fc inverse, Hit soFar) {
        if (!enters(node.bounds(), origin, inverse, soFar.distance())) {
            return soFar;
        }
        Hit hit = soFar;
        for (Node child : node.children()) {
            hit = nearest(child, origin, direction, inverse, hit);
        }
        for (Triangle t : node.triangles()) {
            float distance = Intersectionf.intersectRayTriangle(origin, direction, t.a(), t.b(), t.c(), PARALLEL);
            if (distance > 0 && distance < hit.distance()) {
                hit = new Hit(distance, t.normal().dot(direction) > 0);
            }
        }
        return hit;
    }

    private static boolean enters(Bounds box, Vector3fc origin, Vector3fc inverse, float reach) {
        float entry = 0;
        float exit = reach;
        for (int axis = 0; axis < 3; axis++) {
            float low = (box.min().get(axis) - origin.get(axis)) * inverse.get(axis);
            float high = (box.max().get(axis) - origin.get(axis)) * inverse.get(axis);
            entry = Math.max(entry, Math.min(low, high));
            exit = Math.min(exit, Math.max(low, high));
        }
        return entry <= exit;
    }
}
