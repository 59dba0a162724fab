package wattframe.asset.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Camera;
import wattframe.scene.trace.Directions;

/** The camera for a building: at eye height at one end of its largest space, looking down the middle of it. */
final class BuildingCamera {
    private static final double FOV_DEGREES = 60;
    private static final Vector3fc UP = new Vector3f(0, 1, 0);
    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);
    /** A space that is shorter than this many times its ceiling's height is a cupboard or a closed box. */
    private static final float LEAST_LENGTH = 1.25f;
    /** The camera walks in steps of this share of the eye's height. */
    private static final float STEP = 0.25f;
    /** The camera keeps this share of the eye's height away from every surface. */
    private static final float CLEARANCE = 0.3f;

    /** These shares of the eye's height take the camera past a pillar or a fountain. */
    private static final float[] SIDESTEPS = {0, 0.7f, -0.7f, 1.5f, -1.5f};
    /** A walk is long if it has this share of the longest one's length. */
    private static final float LONG = 0.7f;

    private static final int MOST_STEPS = 200;
    private static final int CENTRING_SAMPLES = 9;
    /** A space is tall if it has this many times the height of the storey's usual ceiling. */
    private static final float TALL = 1.5f;
    /** In a tall space the camera aims at this share of its height. */
    private static final float AIM = 0.3f;

    private static final double STEEPEST_SLOPE = Math.tan(Math.toRadians(10));

    private final Obstacles obstacles;
    private final Storey storey;
    private final float headroom;

    /** A level line that can be walked from end to end. */
    private record Walk(Vector3fc from, Vector3fc to) {
        float length() {
            return from.distance(to);
        }

        Vector3f at(float share) {
            return from.lerp(to, share, new Vector3f());
        }
    }

    private BuildingCamera(Obstacles obstacles, Storey storey) {
        this.obstacles = obstacles;
        this.storey = storey;
        headroom = overhead(storey.centre());
    }

    /** Returns empty if the model is no building. */
    static Optional<Camera> of(Obstacles obstacles) {
        return Storey.find(obstacles).flatMap(storey -> new BuildingCamera(obstacles, storey).camera());
    }

    private Optional<Camera> camera() {
        Walk walk = IntStream.range(0, 2)
                .mapToObj(turn -> bestWalk(storey.wallAzimuth() + Math.PI - turn * Math.PI / 2))
                .max(Comparator.comparingDouble(Walk::length))
                .orElseThrow();
        if (walk.length() == 0) {
            return Optional.empty();
        }
        Vector3f along = walk.to().sub(walk.from(), new Vector3f()).normalize();
        float depth = free(walk.from(), along);
        if (depth + free(walk.from(), along.negate(new Vector3f())) < LEAST_LENGTH * storey.ceilingHeight()) {
            return Optional.empty();
        }
        float toTop = obstacles.bounds().max().y() - storey.centre().y();
        double rise = AIM * (Math.min(headroom, toTop) + storey.eyeHeight()) - storey.eyeHeight();
        Vector3d target = new Vector3d(along.mul(walk.length()).add(walk.from()));
        target.y += Math.max(0, Math.min(rise / depth, STEEPEST_SLOPE)) * walk.length();
        return Optional.of(new Camera(new Vector3d(walk.from()), target, FOV_DEGREES));
    }

    /** Returns the walk that is nearest to midway between the walls on either side, of those that are long. */
    private Walk bestWalk(double azimuth) {
        Vector3f along = Directions.at(azimuth, 0);
        Vector3f left = Directions.at(azimuth + Math.PI / 2, 0);
        Walk first = walkThrough(storey.centre(), along);
        float middle = (medianFree(first, left) - medianFree(first, left.negate(new Vector3f()))) / 2;
        List<Walk> walks = new ArrayList<>();
        for (float aside : SIDESTEPS) {
            float offset = middle + aside * storey.eyeHeight();
            Vector3f point = storey.centre().fma(offset, left, new Vector3f());
            Vector3f toward = left.mul(Math.copySign(1, offset), new Vector3f());
            if (free(storey.centre(), toward) > Math.abs(offset) && canStandAt(point)) {
                walks.add(walkThrough(point, along));
            }
        }
        walks.add(first);
        double longest = walks.stream().mapToDouble(Walk::length).max().orElseThrow();
        return walks.stream()
                .filter(walk -> walk.length() >= LONG * longest)
                .findFirst()
                .orElseThrow();
    }

    /** The median finds a row of pillars or the wall beside a door, rather than what lies beyond. */
    private float medianFree(Walk walk, Vector3fc direction) {
        return IntStream.range(0, CENTRING_SAMPLES)
                .mapToObj(i -> free(walk.at((i + 0.5f) / CENTRING_SAMPLES), direction))
                .sorted()
                .toList()
                .get(CENTRING_SAMPLES / 2);
    }

    private Walk walkThrough(Vector3fc point, Vector3fc along) {
        return new Walk(farthest(point, along.negate(new Vector3f())), farthest(point, along));
    }

    private Vector3f farthest(Vector3fc start, Vector3fc direction) {
        float free = free(start, direction);
        float step = Math.max(STEP * storey.eyeHeight(), free / MOST_STEPS);
        float reached = 0;
        while (reached + 2 * step < free && canStandAt(start.fma(reached + step, direction, new Vector3f()))) {
            reached += step;
        }
        return start.fma(reached, direction, new Vector3f());
    }

    private boolean canStandAt(Vector3fc eye) {
        float clearance = CLEARANCE * storey.eyeHeight();
        return obstacles.distanceTo(eye, clearance) >= clearance
                && obstacles.distanceAlong(eye, DOWN) < 2 * storey.eyeHeight()
                && isSameSpace(overhead(eye));
    }

    /** A nave or a courtyard ends at its arcade, and a room ends at a lintel or under the sky. */
    private boolean isSameSpace(float overhead) {
        float tall = TALL * storey.ceilingHeight() - storey.eyeHeight();
        return headroom > tall ? overhead > tall : overhead > 0.6f * headroom && Float.isFinite(overhead);
    }

    /** Returns the distance to the ceiling. The median of three rays passes beams, lamps and flagpoles. */
    private float overhead(Vector3fc eye) {
        Vector3f diagonal = Directions.at(storey.wallAzimuth() + Math.PI / 4, 0).mul(CLEARANCE * storey.eyeHeight());
        return IntStream.rangeClosed(-1, 1)
                .mapToObj(i -> obstacles.distanceAlong(eye.fma(i, diagonal, new Vector3f()), UP))
                .sorted()
                .toList()
                .get(1);
    }

    /** Returns the distance to the first surface, or to the model's bounds. */
    private float free(Vector3fc from, Vector3fc direction) {
        return Math.min(
                obstacles.distanceAlong(from, direction), new Ray(from, direction).exitFrom(obstacles.bounds()));
    }
}
