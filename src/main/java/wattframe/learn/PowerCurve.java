package wattframe.learn;

import java.util.Arrays;
import java.util.stream.IntStream;
import wattframe.learn.network.NonNegativeFit;
import wattframe.learn.network.OnnxGraph;

/**
 * Watts as a rising, piecewise linear function of load: the power at rest, then a slope from each knot on. It bends
 * upward on a GPU, whose driver raises clock and voltage with the load, and may level off at their highest.
 */
record PowerCurve(double[] knots, double[] stepAndSlopes) {
    private static final int MAX_SEGMENTS = 8;
    private static final int READINGS_PER_SEGMENT = 10;
    private static final int SEGMENTS_OF_TWO_BENDS = 3;
    /** A knot is tried at no more places than this, and leaves each segment so many of them. */
    private static final int MAX_PLACES = 40;

    private static final int LEAST_PLACES_PER_SEGMENT = 3;
    /** Moved knots always fit a little better, by following the noise. They are kept if they leave this share. */
    private static final double TELLING_MISS = 0.6;

    /** The knots share the readings out evenly, unless the curve plainly bends elsewhere. */
    static PowerCurve fit(double[] loads, double[] watts) {
        double[] sorted = Arrays.stream(loads).sorted().toArray();
        int segments = Math.max(1, Math.min(MAX_SEGMENTS, loads.length / READINGS_PER_SEGMENT));
        PowerCurve even = through(quantiles(sorted, segments), loads, watts);
        if (segments == 1) {
            return even;
        }
        double[] places = quantiles(sorted, Math.min(MAX_PLACES, loads.length));
        PowerCurve moved = through(quantiles(sorted, Math.max(segments, SEGMENTS_OF_TWO_BENDS)), loads, watts);
        for (PowerCurve next = moved.withBestMove(places, loads, watts);
                next.miss(loads, watts) < moved.miss(loads, watts);
                next = next.withBestMove(places, loads, watts)) {
            moved = next;
        }
        return moved.miss(loads, watts) < TELLING_MISS * even.miss(loads, watts) ? moved : even;
    }

    private static double[] quantiles(double[] sorted, int count) {
        return IntStream.range(0, count)
                .mapToDouble(i -> i == 0 ? 0 : sorted[i * sorted.length / count])
                .toArray();
    }

    private static PowerCurve through(double[] knots, double[] loads, double[] watts) {
        return new PowerCurve(
                knots,
                NonNegativeFit.of(
                        Arrays.stream(loads)
                                .mapToObj(load -> lengthsCovered(knots, load))
                                .toList(),
                        watts));
    }

    /** Returns the closest of the curves that have one knot somewhere else, or this one. */
    private PowerCurve withBestMove(double[] places, double[] loads, double[] watts) {
        PowerCurve best = this;
        double leastMiss = miss(loads, watts);
        for (int knot = 1; knot < knots.length; knot++) {
            for (double place : places) {
                double[] others = knots.clone();
                others[knot] = place;
                Arrays.sort(others);
                if (leavesRoom(others, places)) {
                    PowerCurve curve = through(others, loads, watts);
                    double miss = curve.miss(loads, watts);
                    if (miss < leastMiss) {
                        best = curve;
                        leastMiss = miss;
                    }
                }
            }
        }
        return best;
    }

    private static boolean leavesRoom(double[] knots, double[] places) {
        return IntStream.range(0, knots.length)
                .allMatch(i -> Arrays.stream(places)
                                .filter(place -> place >= knots[i] && (i + 1 == knots.length || place < knots[i + 1]))
                                .count()
                        >= LEAST_PLACES_PER_SEGMENT);
    }

    /** Returns the sum of the relative errors. */
    private double miss(double[] loads, double[] watts) {
        return IntStream.range(0, loads.length)
                .mapToDouble(i ->
                        Math.abs(NonNegativeFit.dot(lengthsCovered(knots, loads[i]), stepAndSlopes) / watts[i] - 1))
                .sum();
    }

    /** Writes the same function as a layer of rectifiers. */
    String writeTo(OnnxGraph graph, String load) {
        double[] hinges = new double[2 * knots.length];
        double[] slopeChanges = new double[knots.length + 1];
        for (int i = 0; i < knots.length; i++) {
            hinges[2 * i] = 1;
            hinges[2 * i + 1] = -knots[i];
            slopeChanges[i] = stepAndSlopes[i + 1] - (i == 0 ? 0 : stepAndSlopes[i]);
        }
        slopeChanges[knots.length] = stepAndSlopes[0];
        return graph.affine(graph.operator("Relu", graph.affine(load, 1, hinges)), knots.length, slopeChanges);
    }

    private static double[] lengthsCovered(double[] knots, double load) {
        double[] row = new double[knots.length + 1];
        row[0] = 1;
        for (int i = 0; i < knots.length; i++) {
            row[i + 1] = Math.max(0, (i + 1 < knots.length ? Math.min(load, knots[i + 1]) : load) - knots[i]);
        }
        return row;
    }
}
