package wattframe.asset.lighting;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;
import wattframe.scene.Instance;
import wattframe.scene.Light;
import wattframe.scene.Sun;
import wattframe.scene.trace.Directions;
import wattframe.scene.trace.Hit;
import wattframe.scene.trace.RayCaster;

/** A scene as rays see it. Blended surfaces are left out, and the holes of cut-outs let rays through. */
final class TracedScene {
    /** A larger scene would take gigabytes and minutes. */
    static final long MOST_TRIANGLES = 8_000_000;

    private static final int MOST_SURFACES_PASSED = 8;
    private static final int VIEW_ROWS = 18;

    final List<Instance> instances;

    private final RayCaster caster;

    /** A ray starts this far from the surface that it leaves. */
    private final float clearance;

    TracedScene(List<Instance> all, Bounds bounds) {
        instances = all.stream()
                .filter(instance -> !instance.material().isBlended())
                .toList();
        caster = new RayCaster(instances);
        clearance = 2e-5f * (bounds.diagonal() + bounds.centre().length());
    }

    @Nullable
    Hit cast(Vector3fc origin, Vector3fc direction) {
        return cast(origin, direction, Float.MAX_VALUE, Hit::isHole);
    }

    boolean isClear(Vector3fc from, Vector3fc to) {
        float distance = from.distance(to);
        return cast(from, to.sub(from, new Vector3f()).div(distance), distance - clearance, Hit::isHole) == null;
    }

    /** Returns the surfaces that a camera sees, at an even grid of points. */
    List<Hit> seenBy(Camera camera) {
        Vector3f eye = new Vector3f(camera.eye());
        return Directions.inView(camera, VIEW_ROWS).stream()
                .map(ray -> cast(eye, ray, Float.MAX_VALUE, hit -> hit.fromBehind() || hit.isHole()))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Returns what a white surface would show there under the sun and the lamps, with their shadows. */
    Vector3f directLight(Hit hit, @Nullable Sun sun, List<Light> lights) {
        Vector3f from = hit.position().fma(clearance, hit.normal(), new Vector3f());
        Vector3f sum = new Vector3f();
        Predicate<Hit> sheer = each -> !each.instance().castsShadow() || each.isHole();
        float cos = sun == null ? 0 : hit.normal().dot(sun.towardSun());
        if (sun != null && cos > 0 && cast(from, sun.towardSun(), Float.MAX_VALUE, sheer) == null) {
            sum.fma(cos, sun.irradiance());
        }
        for (Light light : lights) {
            float distance = light.position().distance(from);
            Vector3f toward = light.position().sub(from, new Vector3f()).div(distance);
            float share = hit.normal().dot(toward) * light.attenuationAt(from);
            // The ray runs from the lamp, which sees no backs, as in its shadow map.
            if (share > 0
                    && (!light.castsShadow()
                            || cast(light.position(), toward.negate(), distance, sheer.or(Hit::fromBehind)) == null)) {
                sum.fma(share, light.intensity());
            }
        }
        return sum.div((float) Math.PI);
    }

    private @Nullable Hit cast(Vector3fc origin, Vector3fc direction, float reach, Predicate<Hit> passes) {
        Hit hit = caster.cast(origin, direction, reach);
        for (int passed = 0; hit != null && passed < MOST_SURFACES_PASSED && passes.test(hit); passed++) {
            Vector3f beyond = hit.position().fma(clearance, direction, new Vector3f());
            hit = caster.cast(beyond, direction, reach - beyond.distance(origin));
        }
        return hit;
    }
}
