package wattframe.render.mesh.effect;

/**
 * One frame's amount of each kind of work.
 *
 * @param coverage the mean of each channel of {@code coverage.frag}, its outputs taken one after another
 */
public record WorkCounts(double[] amounts, double[] coverage) {
    double of(Work work) {
        return amounts[work.index];
    }

    double outputPixels() {
        return of(Effects.RESOLUTION.outputPixels);
    }

    /** The borders of zones are drawn twice, which is more work but no more area. */
    double areaOf(Work pixels) {
        return Math.min(1, of(pixels) / outputPixels());
    }
}
