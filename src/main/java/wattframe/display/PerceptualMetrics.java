package wattframe.display;

import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import wattframe.image.Image;
import wattframe.image.Psnr;
import wattframe.image.Size;
import wattframe.image.Ssim;
import wattframe.render.foveation.Gaze;
import wattframe.task.BadInputException;

/** Gives pictures of one size their {@link PerceptualScore}. */
public final class PerceptualMetrics {
    private final PanelModel panel;
    private final Hvsq hvsq;
    private final int left;
    private final int top;
    private final Size box;
    /** This marks the pixels of the fovea's bounding box that belong to the fovea. */
    private final BitSet fovea = new BitSet();

    public PerceptualMetrics(Gaze gaze, Size size, PanelModel panel) {
        this.panel = panel;
        hvsq = new Hvsq(gaze, size);
        byte[] regions = gaze.regions(size, size, 1, 1);
        int[] pixels =
                IntStream.range(0, regions.length).filter(i -> regions[i] == 0).toArray();
        IntSummaryStatistics columns =
                Arrays.stream(pixels).map(i -> i % size.width()).summaryStatistics();
        IntSummaryStatistics rows =
                Arrays.stream(pixels).map(i -> i / size.width()).summaryStatistics();
        if (pixels.length == 0
                || Math.min(columns.getMax() - columns.getMin(), rows.getMax() - rows.getMin()) < 2 * Ssim.WINDOW) {
            throw new BadInputException(
                    "at " + size + " the fovea is too small to judge; give a larger --size or a smaller --view-angle");
        }
        left = columns.getMin();
        top = rows.getMin();
        box = new Size(columns.getMax() - left + 1, rows.getMax() - top + 1);
        for (int pixel : pixels) {
            fovea.set((pixel / size.width() - top) * box.width() + pixel % size.width() - left);
        }
    }

    /** Returns the mean over several views. */
    public PerceptualScore score(List<Image> best, List<Image> others) {
        return PerceptualScore.mean(IntStream.range(0, best.size())
                .mapToObj(view -> score(best.get(view), others.get(view)))
                .toList());
    }

    PerceptualScore score(Image best, Image other) {
        Image bestBox = best.cropped(left, top, box);
        Image otherBox = other.cropped(left, top, box);
        return new PerceptualScore(
                Psnr.meanSquaredError(bestBox, otherBox, fovea::get),
                Math.min(1, Ssim.between(bestBox, otherBox, fovea::get)),
                Arrays.stream(hvsq.byRegion(best, other)).boxed().toList(),
                panel.watts(other));
    }
}
