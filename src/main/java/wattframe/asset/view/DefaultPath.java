package wattframe.asset.view;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;

/** A gentle minute for a scene that has no path. It starts and ends at the scene's camera, so it loops. */
final class DefaultPath {
    private static final double SECONDS = 60;
    private static final int SPANS = 60;
    private static final int CLEARANCE_SAMPLES = 240;

    private static final double ORBIT_APPROACH = 0.3;
    private static final double PAN_RADIANS = Math.toRadians(22);
    // These three are shares of the distance to what the camera sees.
    private static final double DOLLY = 0.4;
    private static final double SWAY = 0.1;
    private static final double CLEARANCE = 0.04;
    // Shares of the full dolly and sway, boldest first. A narrow corridor can still take the dolly alone.
    private static final double[][] MOVES = {
        {1, 1}, {1, 0.4}, {0.6, 0.6}, {1, 0}, {0.6, 0.2}, {0.3, 0.3}, {0.3, 0}, {0, 0.5}, {0.1, 0.1}
    };

    private DefaultPath() {}

    static CameraPath from(Camera start, Obstacles obstacles) {
        Bounds bounds = obstacles.bounds();
        double[] depths = depthsInView(start, obstacles);
        CameraPath orbit = orbit(start, new Vector3d(bounds.centre()));
        // A camera that sees nothing but the model is in a room, even if it looks in through a missing wall.
        boolean seesBackground = Arrays.stream(depths).anyMatch(Double::isInfinite);
        if (seesBackground && eyes(orbit).stream().allMatch(eye -> bounds.distanceTo(eye) > 0)) {
            return orbit;
        }
        double[] hits = Arrays.stream(depths).filter(Double::isFinite).sorted().toArray();
        return widestClearSway(start, hits.length == 0 ? bounds.diagonal() / 4 : hits[hits.length / 2], obstacles);
    }

    /** Returns a path for a camera that is known to be indoors, with open space as far as its target. */
    static CameraPath towardTarget(Camera start, Obstacles obstacles) {
        return widestClearSway(start, start.eye().distance(start.target()), obstacles);
    }

    static CameraPath orbit(Camera start, Vector3dc pivot) {
        return loop(angle -> start.transformed(new Matrix4d()
                .translate(pivot)
                .rotateY(angle)
                .scale(1 - ORBIT_APPROACH * outAndBack(angle))
                .translate(pivot.negate(new Vector3d()))));
    }

    private static CameraPath widestClearSway(Camera start, double depth, Obstacles obstacles) {
        Vector3f eye = new Vector3f(start.eye());
        // A camera that starts close to a wall may stay nearly that close.
        float clearance = 0.8f * obstacles.distanceTo(eye, (float) (CLEARANCE * depth));
        for (double[] move : MOVES) {
            CameraPath path = sway(start, move[0] * DOLLY * depth, move[1] * SWAY * depth);
            if (isClear(eyes(path), clearance, obstacles)) {
                return path;
            }
        }
        return sway(start, 0, 0);
    }

    /** Returns whether a walk through the points keeps its distance, and has no step long enough to cross a surface. */
    private static boolean isClear(List<Vector3f> walk, float clearance, Obstacles obstacles) {
        for (int i = 1; i < walk.size(); i++) {
            float needed = Math.max(clearance, walk.get(i).distance(walk.get(i - 1)));
            if (obstacles.distanceTo(walk.get(i), needed) < needed) {
                return false;
            }
        }
        return true;
    }

    /** Returns a level figure of eight, during which the camera pans to each side. */
    static CameraPath sway(Camera start, double dolly, double sway) {
        Vector3d gaze = start.target().sub(start.eye(), new Vector3d());
        double heading = Math.atan2(gaze.x, gaze.z);
        return loop(angle -> {
            Vector3d eye = new Vector3d(sway * Math.sin(2 * angle), 0, dolly * outAndBack(angle))
                    .rotateY(heading)
                    .add(start.eye());
            Vector3d target =
                    gaze.rotateY(PAN_RADIANS * Math.sin(angle), new Vector3d()).add(eye);
            return new Camera(eye, target, start.verticalFovDegrees());
        });
    }

    /** Returns the distances along a three by three fan of rays. */
    private static double[] depthsInView(Camera camera, Obstacles obstacles) {
        Vector3d forward = camera.forward();
        Vector3d side = new Vector3d(1, 0, 0).rotateY(Math.atan2(forward.x, forward.z));
        Vector3d up = forward.cross(side, new Vector3d());
        double spread = 0.8 * Math.tan(Math.toRadians(camera.verticalFovDegrees() / 2));
        Vector3f eye = new Vector3f(camera.eye());
        DoubleStream.Builder depths = DoubleStream.builder();
        for (int row = -1; row <= 1; row++) {
            for (int column = -1; column <= 1; column++) {
                Vector3d ray = new Vector3d(forward).fma(column * spread, side).fma(row * spread, up);
                depths.add(obstacles.distanceAlong(eye, new Vector3f(ray.normalize())));
            }
        }
        return depths.build().toArray();
    }

    /** Returns a minute in which the angle goes from 0 to 2π. */
    static CameraPath loop(DoubleFunction<Camera> atAngle) {
        return new CameraPath(IntStream.rangeClosed(0, SPANS)
                .mapToObj(key -> new CameraPath.Key(SECONDS * key / SPANS, atAngle.apply(2 * Math.PI * key / SPANS)))
                .toList());
    }

    private static List<Vector3f> eyes(CameraPath path) {
        return IntStream.rangeClosed(0, CLEARANCE_SAMPLES)
                .mapToObj(sample -> new Vector3f(
                        path.at(SECONDS * sample / CLEARANCE_SAMPLES).eye()))
                .toList();
    }

    private static double outAndBack(double angle) {
        return (1 - Math.cos(angle)) / 2;
    }
}
