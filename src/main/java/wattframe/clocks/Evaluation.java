package wattframe.clocks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import wattframe.engine.Statistics;
import wattframe.meter.sensor.ClockPair;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/**
 * How each way of choosing clocks does on programs that it was not trained on. A network sees a workload at the top
 * clocks, and {@code probe} at two more pairs. Each is charged what the grid measured at the clocks that it asks for.
 *
 * @param allowedSlowdown as a fraction, like every figure here
 */
public record Evaluation(
        int format,
        String wattKind,
        double allowedSlowdown,
        int workloads,
        int folds,
        int seeds,
        List<Score> policies) {
    private static final int FORMAT = 1;
    private static final int MOST_FOLDS = 10;
    private static final int FEWEST_PROGRAMS = 2;

    /**
     * Means over workloads and seeds, against the top clocks.
     *
     * @param energySavedSpread the standard deviation from seed to seed
     * @param overLimitShare of the workloads, those that were slowed by more than is allowed
     */
    public record Score(
            String name, double energySaved, double slowdown, double energySavedSpread, double overLimitShare) {}

    private record Outcome(double energySaved, double slowdown) {}

    private enum Policy {
        TOP,
        LINEAR,
        CORE_ONLY,
        MEMORY_ONLY,
        BP,
        GA_BP,
        ORACLE,
        PROBE;

        Function<Workload, Measurement> learn(Grid grid, double slowdown, long seed) {
            ClockPair top = grid.range.top();
            return switch (this) {
                case TOP -> Workload::top;
                case LINEAR -> network(grid, clocks -> true, ClockTraining.Method.LINEAR, slowdown, seed);
                case CORE_ONLY ->
                    network(
                            grid,
                            clocks -> clocks.memoryMhz() == top.memoryMhz(),
                            ClockTraining.Method.GA_BP,
                            slowdown,
                            seed);
                case MEMORY_ONLY ->
                    network(
                            grid,
                            clocks -> clocks.coreMhz() == top.coreMhz(),
                            ClockTraining.Method.GA_BP,
                            slowdown,
                            seed);
                case BP -> network(grid, clocks -> true, ClockTraining.Method.BP, slowdown, seed);
                case GA_BP -> network(grid, clocks -> true, ClockTraining.Method.GA_BP, slowdown, seed);
                case ORACLE -> workload -> workload.best(slowdown);
                case PROBE -> probing(new ProbePolicy(grid, slowdown));
            };
        }

        private static Function<Workload, Measurement> probing(ProbePolicy policy) {
            return workload -> workload.row(policy.choose(
                    workload.rows().stream().map(Measurement::clocks).toList(), workload::row));
        }

        private static Function<Workload, Measurement> network(
                Grid grid, Predicate<ClockPair> allowed, ClockTraining.Method method, double slowdown, long seed) {
            ClockTraining trained = new ClockTraining(grid.ofClocks(allowed), slowdown, method, seed);
            return workload -> trained.choose(workload.keeping(allowed));
        }
    }

    /** Each seed deals the programs into folds anew, and starts the networks anew. */
    public static Evaluation of(Grid grid, double slowdown, long firstSeed, int seeds, Progress progress) {
        if (grid.programs().size() < FEWEST_PROGRAMS) {
            throw new BadInputException("the grid has only one kernel, so none can be held out");
        }
        int folds = Math.min(MOST_FOLDS, grid.programs().size());
        List<Score> scores = new ArrayList<>();
        try (Progress.Bar bar = progress.start("evaluating", (long) Policy.values().length * seeds)) {
            for (Policy policy : Policy.values()) {
                List<List<Outcome>> bySeed = new ArrayList<>();
                for (int i = 0; i < seeds; i++) {
                    bySeed.add(heldOut(grid, policy, slowdown, folds, firstSeed + i));
                    bar.step();
                }
                scores.add(score(policy, bySeed, slowdown));
            }
        }
        return new Evaluation(FORMAT, grid.kind().label(), slowdown, grid.workloads.size(), folds, seeds, scores);
    }

    private static List<Outcome> heldOut(Grid grid, Policy policy, double slowdown, int folds, long seed) {
        List<Grid.Fold> dealt = grid.folds(folds, seed);
        return IntStream.range(0, folds)
                .parallel()
                .boxed()
                .flatMap(fold -> {
                    Function<Workload, Measurement> choice =
                            policy.learn(dealt.get(fold).training(), slowdown, seed * folds + fold);
                    return dealt.get(fold).heldOut().stream()
                            .map(workload -> outcome(choice.apply(workload), workload.top()));
                })
                .toList();
    }

    private static Outcome outcome(Measurement chosen, Measurement top) {
        return new Outcome(1 - chosen.joules() / top.joules(), chosen.periodSeconds() / top.periodSeconds() - 1);
    }

    private static Score score(Policy policy, List<List<Outcome>> bySeed, double allowed) {
        List<Outcome> all = bySeed.stream().flatMap(List::stream).toList();
        double saved = mean(all, Outcome::energySaved);
        double variance = mean(bySeed, outcomes -> Math.pow(mean(outcomes, Outcome::energySaved) - saved, 2));
        return new Score(
                policy.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                saved,
                mean(all, Outcome::slowdown),
                Math.sqrt(variance),
                mean(all, outcome -> outcome.slowdown() > allowed + Math.ulp(2.0) ? 1 : 0));
    }

    private static <T> double mean(List<T> items, ToDoubleFunction<T> value) {
        return Statistics.mean(items.stream().mapToDouble(value));
    }
}
