package wattframe.learn;

import java.util.Arrays;
import java.util.stream.IntStream;
import wattframe.learn.network.NonNegativeFit;
import wattframe.learn.network.OnnxGraph;

/**
 * Watts as a rising, piecewise linear function of load: the power at rest, then a slope from each knot on. It bends
 * upward on a GPU, whose driver raises clock and voltage with the load.
 */
record PowerCurve(double[] knots, double[] stepAndSlopes) {
    private static final int MAX_SEGMENTS = 8;
    private static final int READINGS_PER_SEGMENT = 10;

    static PowerCurve fit(double[] loads, double[] netWatts) {
        double[] sorted = Arrays.stream(loads).sorted().toArray();
        int segments = Math.max(1, Math.min(MAX_SEGMENTS, loads.length / READINGS_PER_SEGMENT));
        double[] knots = IntStream.range(0, segments)
                .mapToDouble(i -> i == 0 ? 0 : sorted[i * sorted.length / segments])
                .toArray();
        return new PowerCurve(
                knots,
                NonNegativeFit.of(
                        Arrays.stream(loads)
                                .mapToObj(load -> lengthsCovered(knots, load))
                                .toList(),
                        netWatts));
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
