package wattframe.display;

/** The least PSNR, in decibels, and the least SSIM that the fovea may have against the best setting. */
public record QualityFloor(double psnr, double ssim) {
    public static final QualityFloor USUAL = new QualityFloor(35, 0.98);

    /** Returns whether the fovea reaches this floor, and no outer region is worse than the fovea. */
    public boolean isMetBy(PerceptualScore score) {
        return errorShare(score) <= 1
                && ssimShare(score) <= 1
                && score.worstOuterHvsq() <= score.hvsq().get(0);
    }

    double meanSquaredError() {
        return Math.pow(10, -psnr / 10);
    }

    /** Returns the share of the allowed squared error that is used. */
    double errorShare(PerceptualScore score) {
        return score.meanSquaredError() / meanSquaredError();
    }

    /** Returns the share of the allowed loss in SSIM that is used. */
    double ssimShare(PerceptualScore score) {
        return (1 - score.ssim()) / (1 - ssim);
    }
}
