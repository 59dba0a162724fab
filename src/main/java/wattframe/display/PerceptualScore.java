package wattframe.display;

import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import wattframe.image.Psnr;
import wattframe.render.foveation.Gaze;

/**
 * How pictures compare with those at the best setting, and what a panel draws to show them.
 *
 * @param meanSquaredError of the fovea
 * @param ssim of the fovea
 * @param hvsq of each region, from the fovea outward
 */
public record PerceptualScore(double meanSquaredError, double ssim, List<Double> hvsq, double displayWatts) {
    static PerceptualScore mean(List<PerceptualScore> views) {
        return new PerceptualScore(
                mean(views, PerceptualScore::meanSquaredError),
                mean(views, PerceptualScore::ssim),
                IntStream.range(0, Gaze.REGIONS)
                        .mapToObj(region -> mean(views, score -> score.hvsq.get(region)))
                        .toList(),
                mean(views, PerceptualScore::displayWatts));
    }

    private static double mean(List<PerceptualScore> views, ToDoubleFunction<PerceptualScore> figure) {
        return views.stream().mapToDouble(figure).average().orElseThrow();
    }

    public double psnr() {
        return Psnr.decibels(meanSquaredError);
    }

    public double worstOuterHvsq() {
        return Collections.max(hvsq.subList(1, hvsq.size()));
    }
}
