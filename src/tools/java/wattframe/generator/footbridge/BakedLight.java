package wattframe.generator.footbridge;

import java.util.List;
import java.util.function.Function;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.generator.kit.SceneDescription.Sunlight;
import wattframe.scene.Environment;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Sky;
import wattframe.scene.trace.Directions;
import wattframe.scene.trace.Hit;
import wattframe.scene.trace.RayCaster;

/** The light of the sun and the sky on patches, with shadows. */
final class BakedLight {
    private static final List<Vector3f> SKY_RAYS =
            Directions.sphere(16).filter(ray -> ray.y > 0).toList();
    private static final float SKY_REACH = 6;
    private static final float SUN_REACH = 70;
    private static final int SUN_RAYS = 3;
    /** Light that has bounced keeps the deepest shade from being black. */
    private static final float BOUNCE = 0.35f;
    /** Two bands of harmonics cannot hold a sharper highlight than this Phong exponent gives. */
    private static final int SHININESS = 4;

    private final RayCaster surfaces;
    private final Vector3fc towardSun;
    private final Vector3fc sunlight;
    private final Environment sky;

    BakedLight(List<Instance> instances, Sunlight sun) {
        surfaces = new RayCaster(instances);
        towardSun = new Vector3f(new Vector3d(sun.toward()).normalize());
        sunlight = new Vector3f(new Vector3d(sun.colour()).mul(sun.intensity() / Math.PI));
        sky = Environment.of(Sky.generate(towardSun, 1024));
    }

    Vector3f sky(Vector3fc direction) {
        return sky.radianceFrom(direction);
    }

    /** Tells whether a patch can be seen from a point. Surfaces within its own cell do not hide it. */
    boolean sees(Vector3fc eye, Patch patch) {
        Vector3f toEye = eye.sub(patch.centre(), new Vector3f());
        float distance = toEye.length();
        return isOpen(
                patch.centre().add(0, patch.cell, 0).fma(2 * patch.cell / distance, toEye),
                toEye.normalize(),
                distance - 2 * patch.cell);
    }

    /** Returns a patch's radiance, by the direction in which it is looked at. */
    Function<Vector3fc, Vector3f> radiance(Patch patch) {
        Material material = patch.material;
        Vector3f normal = patch.normal();
        Vector3f start = patch.centre().fma(0.5f * patch.cell, normal);
        Vector3f sun = sunlight.mul(sunShare(start, patch.cell), new Vector3f());
        // A curved patch has normals that face the sun even where its mean does not.
        float facing = Math.max(0, normal.dot(towardSun)) + 0.35f * Math.max(0, 1 - normal.length());
        Vector3f albedo = patch.albedo();
        Vector3f diffuse =
                ambient(start, normal, patch.cell).fma(facing, sun).mul(albedo).add(material.emissive());
        if (material.alpha() == Material.Alpha.MASK) {
            // Leaves glow when the sun is behind them.
            Vector3f through = albedo.mul(sun).mul(0.5f);
            return gaze -> diffuse.fma(lobe(gaze.dot(towardSun)), through, new Vector3f());
        }
        Vector3f highlight =
                new Vector3f(0.12f).lerp(albedo, material.metallic()).mul(sun).mul(1 - material.roughness());
        Vector3f mirrored = towardSun.reflect(normal, new Vector3f());
        return gaze -> diffuse.fma(lobe(gaze.dot(mirrored)), highlight, new Vector3f());
    }

    private static float lobe(float cosine) {
        return (float) Math.pow(Math.max(0, cosine), SHININESS);
    }

    private float sunShare(Vector3fc start, float cell) {
        float share = 0;
        for (int ray = 0; ray < SUN_RAYS; ray++) {
            Vector3f from = Directions.at(2 * Math.PI * ray / SUN_RAYS, 0.4)
                    .mul(0.4f * cell)
                    .add(start)
                    .fma(cell, towardSun);
            share += isOpen(from, towardSun, SUN_REACH) ? 1f / SUN_RAYS : 0;
        }
        return share;
    }

    private Vector3f ambient(Vector3fc start, Vector3fc normal, float cell) {
        Vector3f sum = new Vector3f();
        for (Vector3f ray : SKY_RAYS) {
            float open = isOpen(start.fma(cell, ray, new Vector3f()), ray, SKY_REACH) ? 1 : BOUNCE;
            sum.fma(open * (0.75f + 0.5f * normal.dot(ray)) / SKY_RAYS.size(), sky(ray));
        }
        return sum;
    }

    private boolean isOpen(Vector3fc start, Vector3fc direction, float reach) {
        Vector3f from = new Vector3f(start);
        float left = reach;
        for (Hit hit = surfaces.cast(from, direction, left); hit != null; hit = surfaces.cast(from, direction, left)) {
            if (!hit.isHole()) {
                return false;
            }
            from.fma(hit.distance() + 0.01f, direction);
            left -= hit.distance() + 0.01f;
        }
        return true;
    }
}
