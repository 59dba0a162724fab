package wattframe.asset.view;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;
import wattframe.scene.trace.Directions;

/** The camera for a shell whose faces point inward. Such a model has no outside, whatever its shape. */
final class ClosedRoom {
    private static final double SEALED_SHARE = 0.85;
    private static final double LEAST_SPACE_SHARE = 0.08;
    private static final double LEAST_INWARD_SHARE = 0.3;
    private static final int AZIMUTHS = 24;
    private static final double FOV_DEGREES = 60;

    private ClosedRoom() {}

    /** Returns a view down the room's length, or empty if the model is no such shell. */
    static Optional<Camera> camera(Bounds bounds, SurfaceTotals totals, Supplier<VoxelGrid> voxels) {
        Vector3f extent = bounds.max().sub(bounds.min(), new Vector3f());
        double leastSpace = LEAST_SPACE_SHARE * extent.x * extent.y * extent.z;
        // Most models end here, and are spared the grid.
        if (-totals.signedVolume() <= LEAST_INWARD_SHARE * leastSpace) {
            return Optional.empty();
        }
        VoxelGrid grid = voxels.get();
        Vector3f centre = bounds.centre();
        double[] distances = grid.distancesAround(centre);
        double space =
                Arrays.stream(distances).map(distance -> Math.pow(distance, 3)).sum()
                        * 4
                        * Math.PI
                        / 3
                        / Directions.SPHERE_RAYS;
        // The centre may lie inside some small thing, which is sealed too.
        if (space <= leastSpace
                || distances.length < SEALED_SHARE * Directions.SPHERE_RAYS
                || -totals.signedVolume() < LEAST_INWARD_SHARE * space) {
            return Optional.empty();
        }
        Vector3f along = IntStream.range(0, AZIMUTHS)
                .mapToObj(i -> Directions.at(2 * Math.PI * i / AZIMUTHS, 0))
                .max(Comparator.comparingDouble(direction ->
                        grid.free(centre, direction) + grid.free(centre, direction.negate(new Vector3f()))))
                .orElseThrow();
        Vector3f eye = centre.fma(-0.7f * grid.free(centre, along.negate(new Vector3f())), along, new Vector3f());
        return Optional.of(new Camera(
                new Vector3d(eye), new Vector3d(eye).fma(bounds.diagonal() / 2, new Vector3d(along)), FOV_DEGREES));
    }
}
