package wattframe.asset;

import java.util.List;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Bounds;
import wattframe.scene.Instance;

/** A scene's triangles as things to bump into. Only a few questions are asked, so there is no tree to build. */
final class Obstacles {
    private final List<Instance> instances;
    private final Bounds bounds;

    Obstacles(List<Instance> instances) {
        this.instances = instances;
        this.bounds =
                instances.stream().map(Instance::bounds).reduce(Bounds::union).orElseThrow();
    }

    Bounds bounds() {
        return bounds;
    }

    /** Returns the distance to the first surface along a unit direction, whichever way it faces, or infinity. */
    double distanceAlong(Vector3fc origin, Vector3fc direction) {
        return instances.stream()
                .filter(instance -> {
                    Bounds box = instance.bounds();
                    // The box is padded, because the slab test misses a box with no thickness.
                    Vector3f padding = new Vector3f(1e-3f * box.diagonal());
                    return Intersectionf.testRayAab(
                            origin,
                            direction,
                            box.min().sub(padding, new Vector3f()),
                            box.max().add(padding, new Vector3f()));
                })
                .flatMapToDouble(instance ->
                        Triangle.allOf(instance).mapToDouble(triangle -> triangle.distanceAlong(origin, direction)))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    NearbySurfaces near(Vector3fc centre, float radius) {
        return new NearbySurfaces(instances.stream()
                .filter(instance -> instance.bounds().distanceTo(centre) <= radius)
                .flatMap(Triangle::allOf)
                .filter(triangle -> triangle.mayBeWithin(radius, centre))
                .toList());
    }
}
