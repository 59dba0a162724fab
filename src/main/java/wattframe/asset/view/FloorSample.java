package wattframe.asset.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Bounds;

/**
 * A level place with room to stand on it.
 *
 * @param headroom the distance to the ceiling, which is infinite under the open sky
 */
record FloorSample(Vector3fc position, float headroom) {
    private static final int GRID = 16;
    private static final Vector3fc UP = new Vector3f(0, 1, 0);
    private static final float COS_LEVEL = 0.98f;
    private static final int MOST_LAYERS = 8;
    // These are shares of the model's height.
    private static final float HIGHEST_FLOOR = 0.5f;
    private static final float LEAST_HEADROOM = 0.1f;
    private static final float STEP = 0.001f;

    /** Returns the foot of each line, of an even grid of vertical ones, that meets the model. */
    static List<Vector3f> plan(Obstacles obstacles) {
        Bounds bounds = obstacles.bounds();
        Vector3f extent = bounds.max().sub(bounds.min(), new Vector3f());
        List<Vector3f> feet = new ArrayList<>();
        for (int row = 0; row < GRID; row++) {
            for (int column = 0; column < GRID; column++) {
                // No two lines share an x or a z, so they cannot all fall on a row of pillars.
                Vector3f start = new Vector3f(
                                (column + (row * 7 % GRID + 0.4f) / GRID) / GRID,
                                -0.1f,
                                (row + (column * 5 % GRID + 0.7f) / GRID) / GRID)
                        .mul(extent)
                        .add(bounds.min());
                if (obstacles.firstHit(start, UP).isPresent()) {
                    feet.add(start);
                }
            }
        }
        return feet;
    }

    /** Returns the floors on those lines, in the lower half of the model. */
    static List<FloorSample> allOn(List<Vector3f> plan, Obstacles obstacles) {
        List<FloorSample> samples = new ArrayList<>();
        plan.forEach(foot -> addAbove(new Vector3f(foot), obstacles, samples));
        return samples;
    }

    boolean isCovered() {
        return Float.isFinite(headroom);
    }

    Vector3f above(float height) {
        return position.add(0, height, 0, new Vector3f());
    }

    private static void addAbove(Vector3f point, Obstacles obstacles, List<FloorSample> samples) {
        float bottom = obstacles.bounds().min().y();
        float height = obstacles.bounds().max().y() - bottom;
        for (int layer = 0; layer < MOST_LAYERS; layer++) {
            Optional<Hit> floor =
                    obstacles.firstHit(point, UP, hit -> hit.normal().y() > COS_LEVEL);
            point.y += floor.map(Hit::distance).orElse(Float.POSITIVE_INFINITY);
            if (point.y > bottom + HIGHEST_FLOOR * height) {
                return;
            }
            Vector3f position = new Vector3f(point);
            point.y += STEP * height;
            Optional<Hit> ceiling = obstacles.firstHit(point, UP);
            float headroom = ceiling.map(Hit::distance).orElse(Float.POSITIVE_INFINITY);
            // The back of a one-sided surface overhead means that the place is inside a solid.
            if (headroom > LEAST_HEADROOM * height && ceiling.map(Hit::isDrawn).orElse(true)) {
                samples.add(new FloorSample(position, headroom));
            }
        }
    }
}
