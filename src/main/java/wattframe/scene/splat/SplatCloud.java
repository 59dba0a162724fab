package wattframe.scene.splat;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import wattframe.scene.Bounds;

/**
 * Splats as a scene holds them.
 *
 * @param toWorld turns, moves and scales them evenly, and never mirrors
 * @param bounds in the world, around all but the stray ones
 * @param levels null until they have been ranked
 */
public record SplatCloud(
        Splats splats,
        Matrix4dc toWorld,
        Bounds bounds,
        @Nullable SplatLevels levels) {
    private static final double NEAR_CORE_RADII = 0.05;
    private static final double LEAST_NEAR_DIAGONALS = 1e-4;
    private static final int SAMPLES = 500;

    /**
     * Centres at less depth than this, in the world, are not drawn. It follows the ball that holds half of the splats,
     * since INRIA's 0.2 suits only scenes of one size, and an outdoor scene's bounds reach the horizon.
     */
    public double nearDistance() {
        int samples = Math.min(SAMPLES, splats.count());
        List<Vector3d> centres = IntStream.range(0, samples)
                .map(sample -> 3 * (int) ((long) sample * splats.count() / samples))
                .mapToObj(at -> toWorld.transformPosition(
                        new Vector3d(splats.positions()[at], splats.positions()[at + 1], splats.positions()[at + 2])))
                .toList();
        Vector3d middle =
                new Vector3d(median(centres, Vector3d::x), median(centres, Vector3d::y), median(centres, Vector3d::z));
        return Math.max(NEAR_CORE_RADII * median(centres, middle::distance), LEAST_NEAR_DIAGONALS * bounds.diagonal());
    }

    public SplatCloud withLevels(SplatLevels ranked) {
        return new SplatCloud(splats, toWorld, bounds, ranked);
    }

    private static double median(List<Vector3d> centres, ToDoubleFunction<Vector3d> figure) {
        return centres.stream()
                .mapToDouble(figure)
                .sorted()
                .skip(centres.size() / 2)
                .findFirst()
                .orElse(0);
    }
}
