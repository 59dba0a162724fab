package wattframe.asset.view;

import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Bounds;
import wattframe.scene.Instance;
import wattframe.scene.Mesh;

/**
 * Finds the inverted hulls that draw a cartoon's outlines: one-sided shells, turned inside out, a little outside a
 * model. Their near side is invisible, and must not shade the model as a wall that is one sheet would.
 */
public final class OutlineHulls {
    private static final int RAYS = 32;
    private static final int MOST_MISSES = RAYS / 4;
    /** A hull is at most this share of the scene's size away from what it encloses. */
    private static final float WIDEST_GAP = 0.005f;
    /** This bounds the wait on a vast scene, whose remaining meshes are taken to be no hulls. */
    private static final long MOST_TESTS = 200_000_000;

    private final List<Instance> bodies;
    private final List<Bounds> bodyBounds;
    private final float gap;
    private long tests;

    private OutlineHulls(List<Instance> bodies, float gap) {
        this.bodies = bodies;
        this.gap = gap;
        bodyBounds = bodies.stream().map(Instance::bounds).toList();
    }

    /** Returns the instances, of which the hulls now cast no shadow. */
    public static List<Instance> withoutShadows(List<Instance> instances) {
        IdentityHashMap<Mesh, Boolean> insideOut = new IdentityHashMap<>();
        Predicate<Instance> mayBeHull = instance -> !instance.material().doubleSided()
                && insideOut.computeIfAbsent(instance.mesh(), OutlineHulls::isInsideOut);
        float size = instances.stream()
                .map(Instance::bounds)
                .reduce(Bounds::union)
                .map(Bounds::diagonal)
                .orElse(0f);
        OutlineHulls hulls = new OutlineHulls(
                instances.stream()
                        .filter(mayBeHull.negate().and(Instance::castsShadow))
                        .toList(),
                WIDEST_GAP * size);
        return instances.stream()
                .map(each -> mayBeHull.test(each) && hulls.enclosesABody(each)
                        ? new Instance(each.mesh(), each.material(), each.transform(), false, each.motion())
                        : each)
                .toList();
    }

    /** Tells whether the volume that it encloses is negative. A flat sheet's is zero, but for rounding. */
    private static boolean isInsideOut(Mesh mesh) {
        Vector3f centre = mesh.bounds().centre();
        Vector3f a = new Vector3f();
        Vector3f b = new Vector3f();
        Vector3f c = new Vector3f();
        double volume = 0;
        for (int first = 0; first < mesh.indices().length; first += 3) {
            mesh.position(mesh.indices()[first], a).sub(centre);
            mesh.position(mesh.indices()[first + 1], b).sub(centre);
            volume += a.dot(b.cross(mesh.position(mesh.indices()[first + 2], c).sub(centre))) / 6;
        }
        return volume < -1e-6 * Math.pow(mesh.bounds().diagonal(), 3);
    }

    /** A room is inside out too, but most of its walls have open space before them. */
    private boolean enclosesABody(Instance hull) {
        double area = Triangle.allOf(hull)
                .mapToDouble(triangle -> triangle.areaVector().length())
                .sum();
        Iterator<Triangle> triangles = Triangle.allOf(hull).iterator();
        double passed = 0;
        int rays = 0;
        int misses = 0;
        while (triangles.hasNext() && misses <= MOST_MISSES) {
            Triangle triangle = triangles.next();
            Vector3f normal = triangle.areaVector();
            passed += normal.length();
            // The rays are evenly spread over the area, so a large triangle has several.
            int before = rays;
            rays = (int) (RAYS * passed / area + 0.5);
            if (rays > before && !meetsABody(triangle.centre(), normal.normalize(hull.isMirrored() ? -gap : gap))) {
                misses += rays - before;
            }
        }
        return misses <= MOST_MISSES;
    }

    private boolean meetsABody(Vector3fc from, Vector3fc along) {
        for (int i = 0; i < bodies.size() && tests++ < MOST_TESTS; i++) {
            if (bodyBounds.get(i).distanceTo(from) < gap && crosses(bodies.get(i), from, along)) {
                return true;
            }
        }
        return false;
    }

    private boolean crosses(Instance body, Vector3fc from, Vector3fc along) {
        Matrix4f modelFromWorld = body.transform().invert(new Matrix4f());
        Vector3f start = modelFromWorld.transformPosition(from, new Vector3f());
        Vector3f end = modelFromWorld.transformPosition(from.add(along, new Vector3f()));
        Mesh mesh = body.mesh();
        Vector3f a = new Vector3f();
        Vector3f b = new Vector3f();
        Vector3f c = new Vector3f();
        tests += mesh.triangleCount();
        for (int first = 0; first < mesh.indices().length; first += 3) {
            mesh.position(mesh.indices()[first], a);
            mesh.position(mesh.indices()[first + 1], b);
            mesh.position(mesh.indices()[first + 2], c);
            if (Intersectionf.testLineSegmentTriangle(start, end, a, b, c, Float.MIN_NORMAL)) {
                return true;
            }
        }
        return false;
    }
}
