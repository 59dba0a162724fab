package wattframe.asset.view;

import java.util.List;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.trace.Directions;

/** Chooses the default path through splats, in world space. Its start is the default camera. */
public final class SplatView {
    // A capture looks right only from near where it was filmed, which is a ring around its densest part.
    private static final double RING_IN_CORE_RADII = 1.5;
    private static final double RING_ELEVATION = Math.toRadians(20);
    private static final double RING_FOV_DEGREES = 55;

    // These two are shares of the distance to the camera's target.
    private static final double DOLLY = 0.2;
    private static final double SWAY = 0.05;

    private SplatView() {}

    public static CameraPath defaultPath(SplatExtent extent, Matrix4dc toWorld) {
        double scale = toWorld.getScale(new Vector3d()).x;
        if (extent.unbounded()) {
            Vector3dc centre = toWorld.transformPosition(new Vector3d(extent.centre()));
            double radius = RING_IN_CORE_RADII * scale * extent.coreRadius();
            return DefaultPath.loop(angle -> new Camera(
                    new Vector3d(Directions.at(angle, RING_ELEVATION))
                            .mul(radius)
                            .add(centre),
                    centre,
                    RING_FOV_DEGREES));
        }
        List<Vector3f> points = extent.sample().stream()
                .map(point -> new Vector3f(toWorld.transformPosition(new Vector3d(point))))
                .toList();
        double margin = scale * extent.margin();
        return new ObjectFraming(direction -> support(points, direction) + margin * direction.length(), new Vector3d())
                .path();
    }

    /** Returns an orbit for a camera that is outside the splats, and a small sway for one among them. */
    public static CameraPath pathFrom(Camera start, Bounds bounds) {
        if (bounds.distanceTo(new Vector3f(start.eye())) > 0) {
            return DefaultPath.orbit(start, new Vector3d(bounds.centre()));
        }
        double depth = Math.min(start.eye().distance(start.target()), bounds.diagonal() / 4);
        return DefaultPath.sway(start, DOLLY * depth, SWAY * depth);
    }

    private static double support(List<Vector3f> points, Vector3fc direction) {
        float greatest = Float.NEGATIVE_INFINITY;
        for (Vector3f point : points) {
            greatest = Math.max(greatest, point.dot(direction));
        }
        return greatest;
    }
}
