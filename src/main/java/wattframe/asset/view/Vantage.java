package wattframe.asset.view;

import java.util.List;
import org.joml.Vector3f;
import wattframe.scene.Camera;
import wattframe.scene.trace.Directions;

/** Where a camera stands in relation to its scene. */
public enum Vantage {
    /** The camera looks at an object from outside. */
    OUTSIDE_OBJECT,
    /** Walls surround the space before the camera, with or without a roof. */
    INSIDE_BUILDING,
    /** The camera stands over the scene's own ground, as in a landscape. */
    ON_OPEN_GROUND;

    private static final int VIEW_ROWS = 5;
    private static final int HORIZON_RAYS = 32;
    /** Many rooms lack the wall behind their camera. Open ground takes up half of all directions. */
    private static final double ENCLOSED_SHARE = 0.6;
    /** The space before the camera is taken at this share of the way to what it sees. */
    private static final float AHEAD = 0.4f;

    /** Returns a point in the open before a camera. */
    static Vector3f spaceBefore(Camera camera, Obstacles obstacles) {
        Vector3f eye = new Vector3f(camera.eye());
        Vector3f forward = new Vector3f(camera.forward());
        List<Float> depths = Directions.inView(camera, VIEW_ROWS).stream()
                .flatMap(ray -> obstacles.firstHit(eye, ray, Hit::isDrawn).stream())
                .map(Hit::distance)
                .sorted()
                .toList();
        float depth = depths.isEmpty() ? 0 : depths.get(depths.size() / 2);
        float free = obstacles
                .firstHit(eye, forward, Hit::isDrawn)
                .map(Hit::distance)
                .orElse(depth);
        return eye.fma(AHEAD * Math.min(depth, free), forward);
    }

    static Vantage of(Camera camera, Obstacles obstacles) {
        Vector3f eye = new Vector3f(camera.eye());
        Vector3f ahead = spaceBefore(camera, obstacles);
        if (enclose(obstacles, ahead, Directions.horizon(HORIZON_RAYS).toList())
                && enclose(obstacles, ahead, Directions.sphere().toList())) {
            return INSIDE_BUILDING;
        }
        boolean overGround = enclose(
                obstacles, eye, Directions.sphere().filter(ray -> ray.y < -0.3f).toList());
        // A camera that is high above a model looks at it as at an object.
        return overGround
                        && obstacles.bounds().distanceTo(eye)
                                < 0.1f * obstacles.bounds().diagonal()
                ? ON_OPEN_GROUND
                : OUTSIDE_OBJECT;
    }

    /** The backs of one-sided faces do not count, since they are the inside of a solid. */
    private static boolean enclose(Obstacles obstacles, Vector3f point, List<Vector3f> rays) {
        return rays.stream()
                        .filter(ray -> obstacles
                                .firstHit(point, ray)
                                .filter(Hit::isDrawn)
                                .isPresent())
                        .count()
                >= ENCLOSED_SHARE * rays.size();
    }
}
