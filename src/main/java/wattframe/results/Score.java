package wattframe.results;

/**
 * How far one frame is from the best setting's. NaN is a measure that was not taken.
 *
 * @param error the image error
 * @param meanSquaredError what PSNR is made from
 */
public record Score(double error, double ssim, double meanSquaredError) {
    public static final Score NONE = ofError(Double.NaN);

    public static Score ofError(double error) {
        return new Score(error, Double.NaN, Double.NaN);
    }

    Score toward(Score other, double share) {
        return new Score(
                error + share * (other.error - error),
                ssim + share * (other.ssim - ssim),
                meanSquaredError + share * (other.meanSquaredError - meanSquaredError));
    }
}
