package wattframe.learn;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import wattframe.frame.ErrorSample;
import wattframe.frame.SettingSpace;
import wattframe.learn.network.Mlp;
import wattframe.learn.network.OnnxGraph;
import wattframe.learn.network.Standardiser;
import wattframe.learn.network.Trainer;

/** The paper's quality network (section 6.2) while it learns: 64-32-16-8, on pairs of settings from the same view. */
final class QualityNetTraining {
    // At run time the known sample is up to three seconds old, and so only roughly true of the view.
    private static final double STALENESS = 0.15;
    private static final int ROWS_TO_STANDARDISE = 4096;

    final Mlp network;
    private final SettingSpace space;
    private final List<List<QualitySample>> views;
    private final List<String> inputNames;
    private final Standardiser standardiser;
    private final double[] input;
    private final Random random;

    /** One row of inputs, and the error that it should give. */
    record Pair(float[] features, double error) {}

    QualityNetTraining(List<List<QualitySample>> views, long seed) {
        this.views = views;
        random = new Random(seed);
        space = views.get(0).get(0).measured().setting().space();
        inputNames = QualityFeatures.names(space);
        input = new double[inputNames.size()];
        List<Pair> pairs =
                Stream.generate(this::drawPair).limit(ROWS_TO_STANDARDISE).toList();
        standardiser = Standardiser.of(pairs.stream().map(Pair::features).toList());
        network = new Mlp(random, inputNames.size(), 64, 32, 16, 8);
        network.centreOutputOn(pairs.stream()
                        .mapToDouble(pair -> QualityFeatures.logError(pair.error()))
                        .sum()
                / pairs.size());
    }

    void fit(int batches) {
        Trainer.fit(List.of(network), batches, () -> backpropagate(drawPair()));
    }

    /** Returns the squared error. */
    double backpropagate(Pair pair) {
        double residual = predictLog(pair.features()) - QualityFeatures.logError(pair.error());
        network.backward(2 * residual);
        return residual * residual;
    }

    double predictLog(float[] features) {
        standardiser.apply(features, input);
        return network.forward(input);
    }

    Pair drawPair() {
        List<QualitySample> view = views.get(random.nextInt(views.size()));
        ErrorSample known = pick(view).measured();
        ErrorSample candidate = pick(view).measured();
        double staleError = known.error() * Math.exp(STALENESS * random.nextGaussian());
        float[] row = new float[inputNames.size()];
        // The areas come from whichever setting is on the screen, which need not be the known one.
        QualityFeatures.writeView(pick(view).view(), new ErrorSample(known.setting(), staleError), row);
        QualityFeatures.writeCandidate(candidate.setting(), row, 0);
        return new Pair(row, candidate.error());
    }

    /** Ends the training. */
    byte[] export() {
        return export("PowerNet quality", inputNames, network, standardiser);
    }

    /** Exports any network that gives {@link QualityFeatures#logError}. */
    static byte[] export(String name, List<String> inputNames, Mlp network, Standardiser standardiser) {
        network.absorb(standardiser);
        OnnxGraph graph = new OnnxGraph(name, inputNames);
        String shifted = graph.operator("Exp", graph.network(OnnxGraph.INPUT, network));
        graph.output(
                ScoringSession.QUALITY_OUTPUTS.get(0),
                graph.operator("Relu", graph.plus(shifted, -QualityFeatures.SMALL_ERROR)));
        return graph.toBytes();
    }

    private QualitySample pick(List<QualitySample> view) {
        return view.get(random.nextInt(view.size()));
    }
}
