package wattframe.learn;

import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import wattframe.learn.network.Mlp;
import wattframe.learn.network.OnnxGraph;
import wattframe.learn.network.Standardiser;
import wattframe.learn.network.Trainer;

/**
 * The paper's power network (section 5.2) while it learns: a 4x8 clock subnet that feeds a 4x16 power subnet. Both put
 * out logarithms. The busy share stands in for the clock, being the load that a driver sets the clock by.
 */
final class PowerNetTraining {
    // Log-cosh is quadratic within this relative error, and linear beyond it, where outliers lie.
    private static final double LOG_COSH_WIDTH = 0.05;

    final Mlp clock;
    final Mlp power;
    private final List<String> inputNames;
    private final List<PowerSample> samples;
    private final List<float[]> rows;
    private final Standardiser standardiser;
    private final double[] input;
    private final Random random;

    PowerNetTraining(List<PowerSample> samples, long seed) {
        this.samples = samples;
        random = new Random(seed);
        PowerFeatures features = new PowerFeatures(samples.get(0).setting().space());
        inputNames = features.names();
        int inputs = inputNames.size();
        rows = samples.stream()
                .map(sample -> features.row(sample.view(), sample.setting(), sample.framesPerSecond()))
                .toList();
        standardiser = Standardiser.of(rows);
        input = new double[inputs + 1];
        clock = new Mlp(random, inputs, 8, 8, 8, 8);
        power = new Mlp(random, inputs + 1, 16, 16, 16, 16);
        clock.centreOutputOn(meanLog(PowerSample::busyShare));
        power.centreOutputOn(meanLog(PowerSample::netWatts));
    }

    void fit(int batches) {
        Trainer.fit(List.of(clock, power), batches, () -> backpropagate(random.nextInt(samples.size())));
    }

    /** Uses the paper's losses, percentage error for the clock and log-cosh for power, and returns their sum. */
    double backpropagate(int sample) {
        double wattsError = Math.log(predictWatts(sample) / samples.get(sample).netWatts()) / LOG_COSH_WIDTH;
        double busyRatio =
                Math.exp(input[input.length - 1]) / samples.get(sample).busyShare();
        double throughPower = power.backward(Math.tanh(wattsError))[input.length - 1];
        clock.backward(throughPower + Math.signum(busyRatio - 1) * busyRatio);
        return LOG_COSH_WIDTH * Math.log(Math.cosh(wattsError)) + Math.abs(busyRatio - 1);
    }

    double predictWatts(int sample) {
        standardiser.apply(rows.get(sample), input);
        input[input.length - 1] = clock.forward(input);
        return Math.exp(power.forward(input));
    }

    /** Ends the training. */
    byte[] export() {
        clock.absorb(standardiser);
        power.absorb(standardiser);
        OnnxGraph graph = new OnnxGraph("PowerNet power", inputNames);
        String logBusy = graph.network(OnnxGraph.INPUT, clock);
        String logWatts = graph.network(graph.concat(OnnxGraph.INPUT, logBusy), power);
        graph.output(ScoringSession.POWER_OUTPUTS.get(0), graph.operator("Exp", logWatts));
        graph.output(ScoringSession.POWER_OUTPUTS.get(1), graph.operator("Exp", logBusy));
        return graph.toBytes();
    }

    private double meanLog(ToDoubleFunction<PowerSample> value) {
        return samples.stream().mapToDouble(value).map(Math::log).sum() / samples.size();
    }
}
