package wattframe.asset.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.trace.Directions;

/**
 * The lowest storey of a building. Units vary, so a building is told from a hollow object by its shape alone: a level
 * floor takes up much of its plan, straight upright walls surround that floor, a good part of it is roofed, and it
 * rests on the ground.
 *
 * @param centre a point at eye height in the storey's largest space
 * @param wallAzimuth the direction that most walls run along or across, in radians
 */
record Storey(Vector3fc centre, float eyeHeight, float ceilingHeight, double wallAzimuth) {
    /** Floors are of one storey if they differ by less than this share of the model's height. */
    private static final float SAME_LEVEL = 0.03f;
    /** A house in a large garden, or a shop in a street, takes up less of the plan than this. */
    private static final double LEAST_PLAN_SHARE = 0.2;
    /** Fewer samples than this prove nothing. */
    private static final int FEWEST_SAMPLES = 8;
    /** An open crate or a cup has less of its floor roofed than this. */
    private static final double LEAST_COVERED_SHARE = 0.25;

    private static final float EYE_SHARE_OF_CEILING = 0.5f;
    private static final int RAYS = 12;
    /** Doors and windows let the other rays out. */
    private static final double LEAST_WALLED_SHARE = 0.8;
    /** The backs of curtains and leaves may be in sight, but inside a solid there is little else. */
    private static final double LEAST_FRONT_SHARE = 0.6;
    /** It is 1 if all walls are upright and at right angles, about 0.4 among curtains and columns, and 0 in a vase. */
    private static final double LEAST_SQUARENESS = 0.15;

    private static final float SIN_UPRIGHT = 0.25f;
    /** At this share of its height, a car has nothing but wheels. */
    private static final float GROUND_CLEARANCE = 0.04f;
    /** A cabin has more than this share of a car's height, and a storey above a cellar stair seldom does. */
    private static final float LEAST_CABIN_HEIGHT = 0.5f;

    /** The walls around a floor sample, at eye height. */
    private record Surroundings(FloorSample floor, List<Hit> walls) {
        boolean isEnclosed() {
            return walls.size() >= LEAST_WALLED_SHARE * RAYS
                    && walls.stream().filter(Hit::isFront).count() >= LEAST_FRONT_SHARE * walls.size();
        }

        /** The geometric mean is greatest far from every wall, and little moved by one long view through a door. */
        double volume(float tallest) {
            double radius = Math.exp(walls.stream()
                    .mapToDouble(wall -> Math.log(wall.distance()))
                    .average()
                    .orElseThrow());
            return radius * radius * Math.min(floor.headroom(), tallest);
        }
    }

    static Optional<Storey> find(Obstacles obstacles) {
        float height = obstacles.bounds().max().y() - obstacles.bounds().min().y();
        List<Vector3f> plan = FloorSample.plan(obstacles);
        double leastSamples = Math.max(FEWEST_SAMPLES, LEAST_PLAN_SHARE * plan.size());
        List<FloorSample> left = new ArrayList<>(FloorSample.allOn(plan, obstacles));
        left.sort(Comparator.comparingDouble(sample -> sample.position().y()));
        while (left.size() >= leastSamples) {
            float top = left.get(0).position().y() + SAME_LEVEL * height;
            List<FloorSample> level = left.stream()
                    .takeWhile(sample -> sample.position().y() <= top)
                    .toList();
            boolean isLarge = level.size() >= leastSamples;
            Optional<Storey> storey = isLarge ? of(level, leastSamples, height, obstacles) : Optional.empty();
            if (storey.isPresent()) {
                return storey;
            }
            left.subList(0, isLarge ? level.size() : 1).clear();
        }
        return Optional.empty();
    }

    private static Optional<Storey> of(
            List<FloorSample> level, double leastSamples, float height, Obstacles obstacles) {
        List<Float> headrooms = level.stream()
                .filter(FloorSample::isCovered)
                .map(FloorSample::headroom)
                .sorted()
                .toList();
        if (headrooms.size() < LEAST_COVERED_SHARE * leastSamples) {
            return Optional.empty();
        }
        float ceiling = headrooms.get(headrooms.size() / 2);
        float eye = EYE_SHARE_OF_CEILING * ceiling;
        List<Surroundings> indoors = level.stream()
                .filter(sample -> sample.headroom() > 1.2f * eye)
                .map(sample -> new Surroundings(sample, wallsAround(sample.above(eye), obstacles)))
                .filter(Surroundings::isEnclosed)
                .toList();
        long covered =
                indoors.stream().filter(place -> place.floor().isCovered()).count();
        if (indoors.size() < leastSamples || covered < LEAST_COVERED_SHARE * indoors.size()) {
            return Optional.empty();
        }
        FloorSample best = indoors.stream()
                .max(Comparator.comparingDouble(place -> place.volume(height)))
                .orElseThrow()
                .floor();
        return ceiling > LEAST_CABIN_HEIGHT * height && isRaised(best, height, obstacles)
                ? Optional.empty()
                : wallAzimuth(indoors.stream()
                                .flatMap(place -> place.walls().stream())
                                .toList())
                        .map(azimuth -> new Storey(best.above(eye), eye, ceiling, azimuth));
    }

    /** Returns empty unless the walls are mostly upright and at right angles. */
    private static Optional<Double> wallAzimuth(List<Hit> walls) {
        double[] azimuths = walls.stream()
                .map(Hit::normal)
                .filter(normal -> Math.abs(normal.y()) < SIN_UPRIGHT)
                .mapToDouble(normal -> Math.atan2(normal.x(), normal.z()))
                .toArray();
        // Walls at right angles agree in the circular mean of four times their azimuths.
        double cos =
                Arrays.stream(azimuths).map(azimuth -> Math.cos(4 * azimuth)).sum();
        double sin =
                Arrays.stream(azimuths).map(azimuth -> Math.sin(4 * azimuth)).sum();
        if (Math.hypot(cos, sin) < LEAST_SQUARENESS * walls.size()) {
            return Optional.empty();
        }
        double mean = Math.atan2(sin, cos) / 4;
        // Columns and curtains shift the mean a little, but the median lands on a flat wall.
        double[] errors = Arrays.stream(azimuths)
                .map(azimuth -> Math.IEEEremainder(azimuth - mean, Math.PI / 2))
                .sorted()
                .toArray();
        return Optional.of(mean + errors[errors.length / 2]);
    }

    /** Tells whether the floor stands on wheels or legs, so that most rays pass beneath it. */
    private static boolean isRaised(FloorSample floor, float height, Obstacles obstacles) {
        Vector3f beneath = new Vector3f(floor.position());
        beneath.y = obstacles.bounds().min().y() + GROUND_CLEARANCE * height;
        return beneath.y < floor.position().y()
                && wallsAround(beneath, obstacles).size() < RAYS / 2;
    }

    private static List<Hit> wallsAround(Vector3fc point, Obstacles obstacles) {
        return Directions.horizon(RAYS)
                .flatMap(ray -> obstacles.firstHit(point, ray).stream())
                .toList();
    }
}
