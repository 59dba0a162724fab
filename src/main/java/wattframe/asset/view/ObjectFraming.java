package wattframe.asset.view;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;

/** The camera and the path that show an object from outside, whole and as large as it fits. */
final class ObjectFraming {
    private static final double FOV_DEGREES = 45;
    /** The object reaches this share of the way from the picture's centre to its edge. */
    private static final double FILL = 0.92;
    /** The camera stays this share of the diagonal from the centre, which is clear of every corner. */
    private static final double NEAREST = 0.6;

    // The usual view is a three-quarter one from a little above; a glTF model faces +Z.
    private static final Vector3dc THREE_QUARTERS = new Vector3d(0.6, 0.6, 1).normalize();
    private static final double STEEPEST = Math.toRadians(50);
    /** A surface whose mean normal is longer than this is a sheet, with a front and no back. */
    private static final double SHEET = 0.6;
    /**
     * A model is flat across an axis if its thickness is below this share of the geometric mean of its other sides.
     * Displays that face +Z may be deep, while a low car is still no floor.
     */
    private static final Vector3dc FLAT = new Vector3d(0.25, 0.15, 0.55);
    /** A mean normal shorter than this says nothing of which side is the front. */
    private static final double LEAST_BIAS = 0.1;

    private static final double SWING = Math.toRadians(35);

    private final ToDoubleFunction<Vector3fc> support;
    private final Vector3dc target;
    private final double nearest;
    private final double azimuth;
    private final double elevation;
    private final boolean hasBack;

    /** Takes the object as its support function: the greatest dot product of any of its points with a direction. */
    ObjectFraming(ToDoubleFunction<Vector3fc> support, Vector3dc meanNormal) {
        this.support = support;
        // The bounds of turned instances are loose, so the vertices' own are measured.
        Vector3d max = new Vector3d(support(1, 0, 0), support(0, 1, 0), support(0, 0, 1));
        Vector3d min = new Vector3d(support(-1, 0, 0), support(0, -1, 0), support(0, 0, -1)).negate();
        Vector3dc front = front(max.sub(min, new Vector3d()), meanNormal);
        double level = Math.hypot(front.x(), front.z());
        boolean liesFlat = level < 0.3 * Math.abs(front.y());
        azimuth = liesFlat ? 0 : Math.atan2(front.x(), front.z());
        elevation = Math.max(-STEEPEST, Math.min(STEEPEST, Math.atan2(front.y(), level)));
        hasBack = liesFlat || meanNormal.length() < SHEET;
        Vector3d centre = min.lerp(max, 0.5, new Vector3d());
        // Perspective enlarges the near edge, so the target is moved up or down until both margins are equal.
        Vector3d top = sidePlanes(0).get(0);
        Vector3d bottom = sidePlanes(0).get(1);
        double rise = (reach(top, centre) - reach(bottom, centre)) / (top.y - bottom.y);
        target = centre.add(0, rise, 0);
        nearest = NEAREST * min.distance(max) + Math.abs(rise * Math.sin(elevation));
    }

    Camera camera() {
        return at(0, fittingDistance(0));
    }

    /** Returns an orbit that draws back where the object needs more room, or a swing before a sheet's front. */
    CameraPath path() {
        double start = fittingDistance(0);
        double farthest = IntStream.range(0, 12)
                .mapToDouble(i -> fittingDistance(turn(2 * Math.PI * i / 12)))
                .max()
                .orElseThrow();
        return DefaultPath.loop(phase -> {
            // Without the easing, the camera would move in and out at each of the object's corners.
            double eased = start + (farthest - start) * Math.abs(Math.sin(phase / 2));
            return at(turn(phase), Math.max(eased, fittingDistance(turn(phase))));
        });
    }

    private double turn(double phase) {
        return hasBack ? phase : SWING * Math.sin(phase);
    }

    private static Vector3dc front(Vector3dc extent, Vector3dc meanNormal) {
        if (meanNormal.length() >= SHEET) {
            return meanNormal;
        }
        int thin = extent.minComponent();
        if (extent.get(thin) >= FLAT.get(thin) * Math.sqrt(extent.get((thin + 1) % 3) * extent.get((thin + 2) % 3))) {
            return THREE_QUARTERS;
        }
        return new Vector3d().setComponent(thin, meanNormal.get(thin) < -LEAST_BIAS ? -1 : 1);
    }

    private Camera at(double turn, double distance) {
        return new Camera(target.fma(distance, towardEye(turn), new Vector3d()), target, FOV_DEGREES);
    }

    private Vector3d towardEye(double turn) {
        return new Vector3d(0, Math.sin(elevation), Math.cos(elevation)).rotateY(azimuth + turn);
    }

    /** Returns the least distance at which every vertex is inside the four side planes of the frustum. */
    private double fittingDistance(double turn) {
        return sidePlanes(turn).stream()
                .mapToDouble(plane -> reach(plane, target))
                .reduce(nearest, Math::max);
    }

    /** Returns the top, bottom, right and left planes' outward normals, each of length 1 along the view's axis. */
    private List<Vector3d> sidePlanes(double turn) {
        Vector3d towardEye = towardEye(turn);
        Vector3d right = new Vector3d(1, 0, 0).rotateY(azimuth + turn);
        Vector3d up = towardEye.cross(right, new Vector3d());
        double slope = FILL * Math.tan(Math.toRadians(FOV_DEGREES / 2));
        return List.of(
                towardEye.fma(1 / slope, up, new Vector3d()),
                towardEye.fma(-1 / slope, up, new Vector3d()),
                towardEye.fma(1 / (Camera.NARROWEST_ASPECT * slope), right, new Vector3d()),
                towardEye.fma(-1 / (Camera.NARROWEST_ASPECT * slope), right, new Vector3d()));
    }

    private double reach(Vector3dc direction, Vector3dc from) {
        return support.applyAsDouble(new Vector3f(direction)) - from.dot(direction);
    }

    private double support(float x, float y, float z) {
        return support.applyAsDouble(new Vector3f(x, y, z));
    }
}
