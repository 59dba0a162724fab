package wattframe.clocks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import wattframe.engine.Statistics;
import wattframe.learn.network.RidgeRegression;
import wattframe.meter.sensor.ClockPair;

/**
 * Chooses a workload's clocks from three of its rows: the top clocks and two probes. How time and power changed at the
 * probes predicts how they change at every other pair, by a ridge regression over the workloads of a training grid.
 */
final class ProbePolicy {
    /** This is the ridge's λ, for ratios in natural logarithms. */
    private static final double PENALTY = 1e-3;

    private static final double FREE_INTERCEPT_SPREAD = 1e3;
    private static final int PROBES = 2;

    private final Grid training;
    private final double slowdown;

    private record Sample(double[] inputs, Measurement top, Measurement row) {}

    /** The margin is the root mean square of the leave-one-out residuals. Both are logarithms. */
    private record Prediction(double logRatio, double margin) {}

    ProbePolicy(Grid training, double slowdown) {
        this.training = training;
        this.slowdown = slowdown;
    }

    /** Returns one of the offered pairs, which must include the top clocks, having measured three at most. */
    ClockPair choose(List<ClockPair> offered, Function<ClockPair, Measurement> measure) {
        List<ClockPair> tried = pairsToTry(offered);
        List<Measurement> seen = tried.stream().map(measure).toList();
        List<Measurement> expected = new ArrayList<>(seen);
        offered.stream()
                .filter(clocks -> !tried.contains(clocks))
                .forEach(clocks -> predict(seen, clocks).ifPresent(expected::add));
        return new Workload("", "", expected, null).best(slowdown).clocks();
    }

    /**
     * Returns the top clocks, the lowest core and the lowest memory, among the pairs that every workload has. Where one
     * clock cannot change, the middle of the other stands in.
     */
    private List<ClockPair> pairsToTry(List<ClockPair> offered) {
        ClockPair top = training.range.top();
        List<ClockPair> shared = offered.stream()
                .filter(clocks -> training.workloads.stream().allMatch(workload -> workload.at(clocks) != null))
                .sorted(Grid.RISING)
                .toList();
        ClockPair lowestCore = shared.stream()
                .filter(clocks -> clocks.memoryMhz() == top.memoryMhz())
                .findFirst()
                .orElseThrow();
        ClockPair lowestMemory = Collections.min(
                shared, Comparator.comparingInt(ClockPair::memoryMhz).thenComparing(Grid.RISING.reversed()));
        return Stream.of(top, lowestCore, lowestMemory, shared.get(shared.size() / 2))
                .distinct()
                .limit(1 + PROBES)
                .toList();
    }

    /** Returns a row whose time includes the margin, or none if no training workload has these clocks. */
    private Optional<Measurement> predict(List<Measurement> seen, ClockPair clocks) {
        List<Sample> samples = training.workloads.stream()
                .flatMap(workload -> Stream.ofNullable(workload.at(clocks))
                        .map(row -> new Sample(
                                inputs(seen.stream()
                                        .map(probe -> workload.row(probe.clocks()))
                                        .toList()),
                                workload.top(),
                                row)))
                .toList();
        if (samples.isEmpty()) {
            return Optional.empty();
        }
        Measurement top = seen.get(0);
        double[] inputs = inputs(seen);
        Prediction time = regress(samples, Measurement::seconds, inputs);
        Prediction power = regress(samples, Measurement::watts, inputs);
        return Optional.of(Measurement.ofFrame(
                clocks,
                top.seconds() * Math.exp(time.logRatio + time.margin),
                top.intervalSeconds(),
                top.operations(),
                top.watts() * Math.exp(power.logRatio)));
    }

    private static Prediction regress(List<Sample> samples, ToDoubleFunction<Measurement> figure, double[] inputs) {
        double[] spreads = new double[inputs.length];
        Arrays.setAll(spreads, i -> i == 0 ? FREE_INTERCEPT_SPREAD : 1 / Math.sqrt(PENALTY));
        RidgeRegression regression = new RidgeRegression(spreads);
        ToDoubleFunction<Sample> target = sample -> logRatio(figure, sample.row, sample.top);
        samples.forEach(sample -> regression.add(sample.inputs, target.applyAsDouble(sample), 1));
        double meanSquare = Statistics.mean(samples.stream()
                .mapToDouble(sample -> regression.leaveOneOutResidual(sample.inputs, target.applyAsDouble(sample), 1))
                .map(residual -> residual * residual));
        return new Prediction(regression.predict(inputs), Math.sqrt(meanSquare));
    }

    /** Returns a constant, and then each probe's time and power against those of the first row. */
    private static double[] inputs(List<Measurement> seen) {
        DoubleStream ratios = seen.stream()
                .skip(1)
                .flatMapToDouble(probe -> DoubleStream.of(
                        logRatio(Measurement::seconds, probe, seen.get(0)),
                        logRatio(Measurement::watts, probe, seen.get(0))));
        return DoubleStream.concat(DoubleStream.of(1), ratios).toArray();
    }

    private static double logRatio(ToDoubleFunction<Measurement> figure, Measurement row, Measurement top) {
        return Math.log(figure.applyAsDouble(row) / figure.applyAsDouble(top));
    }
}
