package wattframe.clocks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import wattframe.learn.network.GeneticSearch;
import wattframe.learn.network.Mlp;
import wattframe.learn.network.OnnxGraph;
import wattframe.learn.network.Standardiser;
import wattframe.learn.network.Trainer;
import wattframe.meter.sensor.ClockPair;

/** Fits a network from the five features to the two clocks. */
public final class ClockTraining {
    static final List<String> OUTPUTS = List.of("core_mhz", "memory_mhz");

    private static final int HIDDEN = 13;
    private static final int BATCHES = 2000;
    /** The genetic search scores each individual on this many rows. */
    private static final int SEARCH_SAMPLES = 128;

    /** Input noise of this spread keeps a few dozen kernels from being memorised. */
    private static final double INPUT_NOISE = 0.5;

    /** Every standardised feature gets this much noise. */
    private static final double JITTER = 0.05;

    private final ClockRange range;
    private final Mlp network;

    /** How the network is shaped and started. */
    enum Method {
        LINEAR,
        BP,
        GA_BP
    }

    private record Sample(double[] inputs, ClockLoss loss) {}

    ClockTraining(Grid grid, double slowdown, Method method, long seed) {
        range = grid.range;
        Random random = new Random(new SplittableRandom(seed).nextLong());
        Standardiser standardiser = Standardiser.of(grid.workloads.stream()
                .flatMap(workload -> trainingRows(workload).stream())
                .map(row -> row.features(range.top()))
                .toList());
        List<Sample> samples = samples(grid, slowdown, standardiser);
        int[] hidden = method == Method.LINEAR ? new int[0] : new int[] {HIDDEN};
        network = Mlp.ofTanh(random, Measurement.FEATURES.size(), hidden, OUTPUTS.size());
        if (method == Method.GA_BP) {
            Collections.shuffle(samples, random);
            List<Sample> some = samples.subList(0, Math.min(SEARCH_SAMPLES, samples.size()));
            GeneticSearch.improve(network, () -> absoluteError(some), random);
        } else {
            network.centreOutputOn(0.5);
        }
        double[] gradient = new double[OUTPUTS.size()];
        Trainer.fit(List.of(network), BATCHES, () -> {
            Sample sample = samples.get(random.nextInt(samples.size()));
            double[] noisy = withNoise(sample.inputs(), standardiser.scales(), random);
            sample.loss().at(network.outputs(noisy), gradient);
            network.backward(gradient);
        });
        network.absorb(standardiser);
    }

    /** Returns the paper's network, trained on the whole grid, as an ONNX model. */
    public static byte[] model(Grid grid, double slowdown, long seed) {
        return new ClockTraining(grid, slowdown, Method.GA_BP, seed).toOnnx();
    }

    /** Returns the row nearest to the network's preference, having seen the workload at the top clocks only. */
    Measurement choose(Workload workload) {
        return range.nearest(preferredClocks(workload.top()), workload.rows(), Measurement::clocks);
    }

    /** Returns clocks that are not yet snapped to those that the card has. */
    ClockPair preferredClocks(Measurement seen) {
        float[] features = seen.features(range.top());
        return range.at(network.outputs(IntStream.range(0, features.length)
                .mapToDouble(i -> features[i])
                .toArray()));
    }

    byte[] toOnnx() {
        OnnxGraph graph = new OnnxGraph("clocks", Measurement.FEATURES);
        String levels = graph.network(OnnxGraph.INPUT, network);
        graph.output(OUTPUTS.get(0), graph.affine(levels, 2, new double[] {
            range.coreSpan(), 0, range.lowest().coreMhz()
        }));
        graph.output(OUTPUTS.get(1), graph.affine(levels, 2, new double[] {
            0, range.memorySpan(), range.lowest().memoryMhz()
        }));
        return graph.toBytes();
    }

    /** Returns another workload with the same memory traffic, which is what decides the clocks in a roofline model. */
    private static double[] withNoise(double[] inputs, double[] scales, Random random) {
        double[] noisy = new double[inputs.length];
        Arrays.setAll(noisy, i -> inputs[i] + JITTER * random.nextGaussian());
        noisy[Measurement.INTENSITY] += INPUT_NOISE * random.nextGaussian();
        noisy[Measurement.GLOBAL_RATIO] += INPUT_NOISE * random.nextGaussian();
        double shift = INPUT_NOISE * random.nextGaussian();
        noisy[Measurement.ACCESSES] += shift * scales[Measurement.ACCESSES];
        noisy[Measurement.IPC] -= shift * scales[Measurement.IPC];
        return noisy;
    }

    /** No feature tells the memory clock, so at a lower one a saturated memory would seem to have room. */
    private static List<Measurement> trainingRows(Workload workload) {
        int topMemoryMhz = workload.top().clocks().memoryMhz();
        return workload.keeping(clocks -> clocks.memoryMhz() == topMemoryMhz).rows();
    }

    private static List<Sample> samples(Grid grid, double slowdown, Standardiser standardiser) {
        List<Sample> samples = new ArrayList<>();
        for (Workload workload : grid.workloads) {
            ClockLoss loss = new ClockLoss(grid, workload, slowdown);
            for (Measurement row : trainingRows(workload)) {
                double[] inputs = new double[Measurement.FEATURES.size()];
                standardiser.apply(row.features(grid.range.top()), inputs);
                samples.add(new Sample(inputs, loss));
            }
        }
        return samples;
    }

    /** This is the paper's Equation 9. */
    private double absoluteError(List<Sample> samples) {
        double sum = 0;
        for (Sample sample : samples) {
            double[] levels = network.outputs(sample.inputs());
            double[] best = sample.loss().bestLevels;
            sum += Math.abs(levels[0] - best[0]) + Math.abs(levels[1] - best[1]);
        }
        return sum;
    }
}
