package wattframe.asset.view;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import wattframe.scene.Bounds;
import wattframe.scene.Instance;
import wattframe.scene.Mesh;

/** Exact ray and distance queries on a scene's triangles. Nothing is built until a query needs it. */
final class Obstacles {
    private final List<Instance> instances;
    private final Bounds bounds;
    private final IdentityHashMap<Mesh, LazyBvh> meshTrees = new IdentityHashMap<>();
    private @Nullable LazyBvh instanceTree;
    private @Nullable SurfaceTotals totals;

    Obstacles(List<Instance> instances) {
        this.instances = instances;
        bounds = Instance.boundsOf(instances);
    }

    Bounds bounds() {
        return bounds;
    }

    SurfaceTotals totals() {
        if (totals == null) {
            totals = SurfaceTotals.of(instances, bounds);
        }
        return totals;
    }

    /** Returns the distance to the first surface along a unit direction, whichever way it faces, or infinity. */
    float distanceAlong(Vector3fc origin, Vector3fc direction) {
        return firstHit(origin, direction).map(Hit::distance).orElse(Float.POSITIVE_INFINITY);
    }

    Optional<Hit> firstHit(Vector3fc origin, Vector3fc direction) {
        return firstHit(origin, direction, hit -> true);
    }

    /** The ray passes through the surfaces that do not count. */
    Optional<Hit> firstHit(Vector3fc origin, Vector3fc direction, Predicate<Hit> counts) {
        Hit[] first = new Hit[1];
        Ray ray = new Ray(origin, direction);
        least(
                ray::entryInto,
                instance -> ray.transformed(instance.transform().invertAffine(new Matrix4f()))::entryInto,
                (instance, triangle, best) -> {
                    float distance = triangle.distanceAlong(origin, direction);
                    if (distance >= best) {
                        return best;
                    }
                    Vector3f normal = triangle.normal().mul(instance.isMirrored() ? -1 : 1);
                    Hit hit = new Hit(distance, normal, normal.dot(direction) < 0, instance.material());
                    if (!counts.test(hit)) {
                        return best;
                    }
                    first[0] = hit;
                    return distance;
                },
                Float.POSITIVE_INFINITY);
        return Optional.ofNullable(first[0]);
    }

    /** Returns the distance to the nearest surface, or {@code limit} if none is nearer. */
    float distanceTo(Vector3fc point, float limit) {
        return least(
                box -> box.distanceTo(point),
                instance -> box -> box.transformed(instance.transform()).distanceTo(point),
                (instance, triangle, best) -> triangle.distanceTo(point),
                limit);
    }

    /** Returns the support function: the greatest dot product of any vertex with the direction. */
    float support(Vector3fc direction) {
        return -least(
                box -> -support(box, direction),
                instance -> {
                    Vector3f local = new Vector3f(direction).mulTransposeDirection(instance.transform());
                    float offset =
                            instance.transform().getTranslation(new Vector3f()).dot(direction);
                    return box -> -support(box, local) - offset;
                },
                (instance, triangle, best) -> -triangle.support(direction),
                Float.POSITIVE_INFINITY);
    }

    private static float support(Bounds box, Vector3fc direction) {
        return direction.dot(
                (direction.x() > 0 ? box.max() : box.min()).x(),
                (direction.y() > 0 ? box.max() : box.min()).y(),
                (direction.z() > 0 ? box.max() : box.min()).z());
    }

    private interface LowerBound {
        float of(Bounds box);
    }

    private interface TriangleCost {
        float of(Instance instance, Triangle triangle, float best);
    }

    /** Searches the instances by their boxes in the world, and each one's triangles by boxes in its mesh's space. */
    private float least(LowerBound inWorld, Function<Instance, LowerBound> inMesh, TriangleCost cost, float limit) {
        if (instanceTree == null) {
            instanceTree =
                    LazyBvh.ofBoxes(instances.stream().map(Instance::bounds).toList());
        }
        return instanceTree.least(
                new LazyBvh.Search() {
                    @Override
                    public float lowerBound(Bounds box) {
                        return inWorld.of(box);
                    }

                    @Override
                    public float improve(int item, float best) {
                        Instance instance = instances.get(item);
                        return inWorld.of(instance.bounds()) < best
                                ? leastIn(instance, inMesh.apply(instance), cost, best)
                                : best;
                    }
                },
                limit);
    }

    private float leastIn(Instance instance, LowerBound bound, TriangleCost cost, float limit) {
        LazyBvh tree = meshTrees.computeIfAbsent(instance.mesh(), LazyBvh::ofTriangles);
        return tree.least(
                new LazyBvh.Search() {
                    @Override
                    public float lowerBound(Bounds box) {
                        return bound.of(box);
                    }

                    @Override
                    public float improve(int item, float best) {
                        float value = cost.of(instance, Triangle.of(instance, item), best);
                        // Math.min would pass on the NaN that a triangle with no area may give.
                        return value < best ? value : best;
                    }
                },
                limit);
    }
}
