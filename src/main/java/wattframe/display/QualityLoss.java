package wattframe.display;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import wattframe.render.foveation.Gaze;

/**
 * A perceptual score in terms that roughly add up when several effects are lowered together.
 *
 * @param parts the shares of the floor's squared error and of its SSIM that are used, then each region's HVSQ
 */
record QualityLoss(double[] parts) {
    private static final int FIRST_HVSQ = 2;
    static final QualityLoss NONE = new QualityLoss(new double[FIRST_HVSQ + Gaze.REGIONS]);
    /** A ratio of two tiny losses says little. */
    private static final double MAX_CORRECTION = 3;

    static QualityLoss of(PerceptualScore score, QualityFloor floor) {
        return new QualityLoss(DoubleStream.concat(
                        DoubleStream.of(floor.errorShare(score), floor.ssimShare(score)),
                        score.hvsq().stream().mapToDouble(Double::doubleValue))
                .toArray());
    }

    /** Returns the loss of a picture whose regions each come from a different picture. */
    static QualityLoss ofRegions(List<QualityLoss> regions) {
        return each(part -> regions.get(Math.max(0, part - FIRST_HVSQ)).parts[part]);
    }

    QualityLoss plus(QualityLoss other) {
        return each(part -> parts[part] + other.parts[part]);
    }

    /** Returns this estimate, corrected by how an estimate of another picture turned out. */
    QualityLoss scaled(QualityLoss estimated, QualityLoss measured) {
        return each(part -> estimated.parts[part] > 0
                ? parts[part]
                        * Math.max(
                                1 / MAX_CORRECTION,
                                Math.min(MAX_CORRECTION, measured.parts[part] / estimated.parts[part]))
                : parts[part]);
    }

    /** Returns the share of the floor's allowance that is used, by the stricter of its two measures. */
    double share() {
        return Math.max(parts[0], parts[1]);
    }

    double hvsq(int region) {
        return parts[FIRST_HVSQ + region];
    }

    private static QualityLoss each(IntToDoubleFunction part) {
        return new QualityLoss(
                IntStream.range(0, FIRST_HVSQ + Gaze.REGIONS).mapToDouble(part).toArray());
    }
}
