package wattframe.asset.view;

import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Camera;
import wattframe.scene.trace.Directions;

/** Places the sun so that it throws patches of light into a room. */
final class SunPatches {
    /** Patches of sunlight should cover this share of the view. */
    private static final double TARGET_SUNLIT_SHARE = 0.18;

    private static final int AZIMUTHS = 24;
    private static final double[] SUN_ELEVATIONS = {38, 26, 52, 16, 68};
    private static final int VIEW_ROWS = 9;

    private SunPatches() {}

    /** Returns the direction whose patches come nearest to the target share, or empty if no light gets in. */
    static Optional<Vector3fc> towardSun(Camera camera, VoxelGrid grid) {
        Vector3f eye = new Vector3f(camera.eye());
        List<Vector3f> seen = Directions.inView(camera, VIEW_ROWS).stream()
                .map(ray ->
                        ray.mul(grid.distanceAlong(eye, ray) - grid.cellSize).add(eye))
                .filter(Vector3f::isFinite)
                .toList();
        Vector3fc best = null;
        double leastMiss = Double.POSITIVE_INFINITY;
        for (int i = 0; i < SUN_ELEVATIONS.length * AZIMUTHS; i++) {
            int preference = i / AZIMUTHS;
            Vector3f toward = Directions.at(
                    2 * Math.PI * (i % AZIMUTHS + 0.3) / AZIMUTHS, Math.toRadians(SUN_ELEVATIONS[preference]));
            double share = (double) seen.stream()
                            .filter(point -> grid.seesSun(point, toward))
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
}
