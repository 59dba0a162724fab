package wattframe.learn;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import wattframe.frame.ErrorSample;
import wattframe.frame.SettingSpace;
import wattframe.learn.network.Mlp;
import wattframe.learn.network.Standardiser;
import wattframe.learn.network.Trainer;

/**
 * The hint network while it learns. It takes two settings of one view at a time, and its loss is mostly on the ratio of
 * their errors: that ratio decides the choice, and one sample at run time puts the view's scale right.
 */
final class HintNetTraining {
    private static final double SCALE_WEIGHT = 0.3;
    /**
     * The width is in the logarithm. Beyond it the loss grows linearly, so that a few nearly black views cannot lead
     * the fit.
     */
    private static final double LOSS_WIDTH = 0.1;

    private static final int ROWS_TO_STANDARDISE = 4096;

    private final Mlp network;
    private final List<List<QualitySample>> views;
    private final List<String> inputNames;
    private final HintFeatures features;
    private final Standardiser standardiser;
    private final double[] input;
    private final Random random;

    HintNetTraining(List<List<QualitySample>> views, long seed) {
        this.views = views;
        random = new Random(seed);
        SettingSpace space = views.get(0).get(0).measured().setting().space();
        inputNames = HintFeatures.names(space);
        features = new HintFeatures(space);
        input = new double[inputNames.size()];
        standardiser =
                Standardiser.of(Stream.generate(() -> row(pick(drawView()).measured()))
                        .limit(ROWS_TO_STANDARDISE)
                        .toList());
        network = new Mlp(random, inputNames.size(), 32, 32, 16);
        network.centreOutputOn(views.stream()
                .flatMap(List::stream)
                .mapToDouble(
                        sample -> QualityFeatures.logError(sample.measured().error()))
                .average()
                .orElseThrow());
    }

    void fit(int batches) {
        Trainer.fit(List.of(network), batches, () -> {
            List<QualitySample> view = drawView();
            double other = residual(pick(view).measured());
            double own = residual(pick(view).measured());
            // The pair is drawn in either order alike, so one side's gradient stands for both.
            network.backward(Math.tanh((own - other) / LOSS_WIDTH) + SCALE_WEIGHT * Math.tanh(own / LOSS_WIDTH));
        });
    }

    /** Ends the training. */
    byte[] export() {
        return QualityNetTraining.export("Hints to error", inputNames, network, standardiser);
    }

    private double residual(ErrorSample sample) {
        standardiser.apply(row(sample), input);
        return network.forward(input) - QualityFeatures.logError(sample.error());
    }

    /** The hints come from whichever setting is on the screen. */
    private List<QualitySample> drawView() {
        List<QualitySample> view = views.get(random.nextInt(views.size()));
        features.take(pick(view).view());
        return view;
    }

    private float[] row(ErrorSample sample) {
        float[] row = new float[features.width()];
        features.write(sample.setting(), row, 0);
        return row;
    }

    private QualitySample pick(List<QualitySample> view) {
        return view.get(random.nextInt(view.size()));
    }
}
