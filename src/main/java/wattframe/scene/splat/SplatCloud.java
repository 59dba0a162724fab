package wattframe.scene.splat;

import org.joml.Matrix4dc;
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
    private static final double NEAR_DIAGONALS = 0.01;

    /** Centres at less depth than this, in the world, are not drawn. INRIA's 0.2 would suit only scenes of one size. */
    public double nearDistance() {
        return NEAR_DIAGONALS * bounds.diagonal();
    }

    public SplatCloud withLevels(SplatLevels ranked) {
        return new SplatCloud(splats, toWorld, bounds, ranked);
    }
}
