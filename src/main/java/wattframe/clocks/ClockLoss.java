package wattframe.clocks;

import java.util.function.ToIntFunction;
import wattframe.meter.sensor.ClockPair;

/**
 * The training loss of some clock levels on one workload: the energy of the pairs near them, and a penalty for each
 * that is too slow. Unlike the distance to the best pair, it treats too low as far worse than too high, and it ignores
 * the noise that picks one of several equal pairs.
 */
final class ClockLoss {
    /** Running 1% over the limit is as bad as this many percent of energy. */
    private static final double PENALTY = 3;
    /** Beyond this overrun all are equally bad, so that the slowest pairs do not drown the rest. */
    private static final double WORST_OVERRUN = 0.5;
    /** This is the spread of "near", in steps of the grid. */
    private static final double BLUR = 0.5;
    /** This pulls toward the best pair where the costs around are flat. */
    private static final double PULL = 0.01;

    final double[] bestLevels;
    private final double[][] levels;
    private final double[] costs;
    private final double[] nearness;
    private final double[] sharpness;

    ClockLoss(Grid grid, Workload workload, double slowdown) {

        bestLevels = grid.range.levels(workload.best(slowdown).clocks());
        levels = workload.rows().stream()
                .map(row -> grid.range.levels(row.clocks()))
                .toArray(double[][]::new);
        costs = workload.rows().stream()
                .mapToDouble(row -> cost(workload, row, slowdown))
                .toArray();
        nearness = new double[costs.length];
        sharpness = new double[] {sharpness(grid, ClockPair::coreMhz), sharpness(grid, ClockPair::memoryMhz)};
    }

    /** Returns the cost of one of the workload's rows, which is 1 at the top clocks. */
    private static double cost(Workload workload, Measurement row, double slowdown) {
        double overrun = row.seconds() / workload.allowedSeconds(slowdown) - 1;
        return Math.min(1 + WORST_OVERRUN, row.joules() / workload.top().joules())
                + PENALTY * Math.max(0, Math.min(WORST_OVERRUN, overrun));
    }

    /** Returns the loss, and leaves its gradient in the second array. */
    double at(double[] asked, double[] gradient) {
        double nearest = Double.NEGATIVE_INFINITY;
        for (int pair = 0; pair < costs.length; pair++) {
            double core = levels[pair][0] - asked[0];
            double memory = levels[pair][1] - asked[1];
            nearness[pair] = -(sharpness[0] * core * core + sharpness[1] * memory * memory) / 2;
            nearest = Math.max(nearest, nearness[pair]);
        }
        double total = 0;
        double expected = 0;
        for (int pair = 0; pair < costs.length; pair++) {
            nearness[pair] = Math.exp(nearness[pair] - nearest);
            total += nearness[pair];
            expected += nearness[pair] * costs[pair];
        }
        expected /= total;
        double pull = 0;
        for (int clock = 0; clock < asked.length; clock++) {
            double miss = asked[clock] - bestLevels[clock];
            pull += PULL * miss * miss;
            gradient[clock] = 2 * PULL * miss;
            for (int pair = 0; pair < costs.length; pair++) {
                gradient[clock] +=
                        nearness[pair] / total * (costs[pair] - expected) * sharpness[clock] * levels[pair][clock];
            }
        }
        return expected + pull;
    }

    private static double sharpness(Grid grid, ToIntFunction<ClockPair> clock) {
        double gaps = (double) grid.pairs.stream().mapToInt(clock).distinct().count() - 1;
        return Math.pow(gaps / BLUR, 2);
    }
}
