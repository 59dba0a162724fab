package wattframe.calibrate;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import wattframe.governor.PowerModel;
import wattframe.governor.QualityModel;
import wattframe.learn.PowerSample;
import wattframe.learn.QualitySample;

/** Judges a model, as it is run, on samples that it was not fitted to. */
final class Accuracy {
    private Accuracy() {}

    /** Mean absolute errors, as fractions of the true values. */
    record Power(double wattsMape, double busyShareMape) {}

    static Power of(PowerModel model, List<PowerSample> samples) {
        float[] watts = new float[samples.get(0).setting().space().size()];
        float[] busy = new float[watts.length];
        double wattsErrors = 0;
        double busyErrors = 0;
        for (PowerSample sample : samples) {
            model.predict(sample.view(), sample.framesPerSecond(), watts, busy);
            wattsErrors += Math.abs(watts[sample.setting().index()] / sample.netWatts() - 1);
            busyErrors += Math.abs(busy[sample.setting().index()] / sample.busyShare() - 1);
        }
        return new Power(wattsErrors / samples.size(), busyErrors / samples.size());
    }

    /** Averages over every pair of two different settings on one view, the first known and the second predicted. */
    static double meanAbsoluteError(QualityModel model, List<List<QualitySample>> views) {
        float[] errors =
                new float[views.get(0).get(0).measured().setting().space().size()];
        DoubleSummaryStatistics misses = new DoubleSummaryStatistics();
        for (List<QualitySample> view : views) {
            for (QualitySample known : view) {
                model.predict(known.view(), known.measured(), errors);
                view.stream()
                        .map(QualitySample::measured)
                        .filter(other ->
                                !other.setting().equals(known.measured().setting())
                                        && !other.setting().isBest())
                        .forEach(other ->
                                misses.accept(Math.abs(errors[other.setting().index()] - other.error())));
            }
        }
        return misses.getAverage();
    }
}
