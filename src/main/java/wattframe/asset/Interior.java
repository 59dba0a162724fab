package wattframe.asset;

import static wattframe.asset.Directions.direction;
import static wattframe.asset.Directions.sphere;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;
import wattframe.scene.Instance;
import wattframe.scene.Material;

/** Chooses the light probe and the sun's direction for a model that turns out to be a room. */
final class Interior {
    private static final int RAYS = Directions.SPHERE_RAYS;
    /** Many rooms lack the wall behind their camera. */
    private static final double ENCLOSED_SHARE = 0.6;

    /** Patches of sunlight should cover this share of the view. */
    private static final double TARGET_SUNLIT_SHARE = 0.18;

    private static final int AZIMUTHS = 24;
    private static final double[] SUN_ELEVATIONS = {38, 26, 52, 16, 68};
    private static final int VIEW_GRID = 12;

    private final List<Instance> instances;
    private final Bounds bounds;
    private @Nullable VoxelGrid grid;

    /** The grid is built only if a question needs it. */
    Interior(List<Instance> instances, Bounds bounds) {
        this.instances = instances;
        this.bounds = bounds;
    }

    /** Returns a point in the open ahead of the camera, if walls and a ceiling surround it. */
    Optional<Vector3fc> probeFor(Camera camera) {
        Vector3f eye = new Vector3f(camera.eye());
        if (bounds.distanceTo(eye) > 0.25f * bounds.diagonal()) {
            return Optional.empty();
        }
        Vector3f forward = new Vector3f(camera.forward());
        Vector3f ahead = eye.fma(0.4f * free(eye, forward), forward, new Vector3f());
        long roofed = sphere().filter(ray -> ray.y > 0.5f && Float.isFinite(grid().distanceAlong(ahead, ray)))
                .count();
        // The rays that rise so steeply are a quarter of them all.
        boolean indoors = distancesAround(ahead).length >= ENCLOSED_SHARE * RAYS && roofed >= 0.4 * RAYS / 4;
        return indoors ? Optional.of(ahead) : Optional.empty();
    }

    /**
     * Returns the sun's direction whose patches of light come nearest to the target share, or empty if none gets in.
     */
    Optional<Vector3fc> sunFor(Camera camera) {
        List<Vector3f> seen = pointsInView(camera);
        Vector3fc best = null;
        double leastMiss = Double.POSITIVE_INFINITY;
        for (int i = 0; i < SUN_ELEVATIONS.length * AZIMUTHS; i++) {
            int preference = i / AZIMUTHS;
            Vector3f toward = direction(
                    2 * Math.PI * (i % AZIMUTHS + 0.3) / AZIMUTHS, Math.toRadians(SUN_ELEVATIONS[preference]));
            double share = (double) seen.stream()
                            .filter(point -> grid().seesSun(point, toward))
                            .count()
                    / seen.size();
            double miss = Math.abs(share - TARGET_SUNLIT_SHARE) + 0.005 * preference;
            if (share > 0 && miss < leastMiss) {
                best = toward;
                leastMiss = miss;
            }
        }
        return Optional.ofNullable(best);
    }

    private List<Vector3f> pointsInView(Camera camera) {
        Vector3f eye = new Vector3f(camera.eye());
        Vector3f forward = new Vector3f(camera.forward());
        Vector3f side = direction(Math.atan2(forward.x, forward.z) + Math.PI / 2, 0);
        Vector3f up = forward.cross(side, new Vector3f());
        float spread = (float) Math.tan(Math.toRadians(camera.verticalFovDegrees() / 2));
        List<Vector3f> points = new ArrayList<>();
        for (int row = 0; row < VIEW_GRID; row++) {
            for (int column = 0; column < VIEW_GRID; column++) {
                Vector3f ray = new Vector3f(forward)
                        .fma(1.5f * spread * (2f * column / (VIEW_GRID - 1) - 1), side)
                        .fma(spread * (2f * row / (VIEW_GRID - 1) - 1), up)
                        .normalize();
                float distance = grid().distanceAlong(eye, ray);
                if (Float.isFinite(distance)) {
                    points.add(ray.mul(distance - grid().cellSize).add(eye));
                }
            }
        }
        return points;
    }

    private double[] distancesAround(Vector3fc point) {
        return grid().distancesAround(point);
    }

    private float free(Vector3fc from, Vector3fc direction) {
        return grid().free(from, direction);
    }

    VoxelGrid grid() {
        if (grid == null) {
            grid = new VoxelGrid(instances, bounds);
        }
        return grid;
    }
}
