package wattframe.render.splat;

import java.util.Arrays;
import java.util.stream.IntStream;
import wattframe.image.Size;
import wattframe.scene.splat.SplatLevels;
import wattframe.scene.splat.Splats;

/**
 * Guesses what each cheaper level would lose of a view, up to a factor that is measured for each scene. In each cell of
 * a coarse grid, that is the share of the alpha there which the level alters, times how much of the cell is covered.
 */
final class ErrorHints {
    private static final int COLUMNS = 16;
    private static final int ROWS = 9;
    private static final int CHEAPER_LEVELS = 2;
    private static final int HINTS = CHEAPER_LEVELS * SplatEffect.ALL.size();

    /** A cell's alpha is this many standard deviations each way from a centre. */
    private static final float REACH = 1.5f;
    /** An altered splat is partly hidden and partly like its neighbours, so it makes about this much error. */
    private static final double ERROR_PER_SHARE = 0.2;

    private final Size size;
    private final double[] alphas = new double[COLUMNS * ROWS];
    private final double[] altered = new double[alphas.length * HINTS];
    private final double[] shares = new double[HINTS];

    ErrorHints(Size size) {
        this.size = size;
    }

    /** The alpha is summed over the pixels of all the splats that the member stands for. */
    void add(RankedSplats ranked, SplatSample.Member member, Footprint footprint, double alpha) {
        for (int level = 1; level <= CHEAPER_LEVELS; level++) {
            double blur = Splats.DILATION * (Math.pow(SplatEffect.RESOLUTION.at(level), -2) - 1);
            boolean kept = member.rank() < SplatLevels.keptAt(ViewDemand.halvingsAt(level), ranked.count);
            double faint = SplatEffect.CUTOFF.at(level) / ranked.colour(member.rank(), 0, 3);
            shares[place(SplatEffect.RESOLUTION, level)] = Math.sqrt(blur / (blur + footprint.spread));
            shares[place(SplatEffect.SPLATS, level)] = kept ? 0 : 1;
            shares[place(SplatEffect.HARMONICS, level)] = level == 1 ? member.higherBands() : member.allBands();
            shares[place(SplatEffect.CUTOFF, level)] = Math.min(1, faint);
        }
        int left = cell(footprint.x - REACH * footprint.deviationX, size.width(), COLUMNS);
        int right = cell(footprint.x + REACH * footprint.deviationX, size.width(), COLUMNS);
        int bottom = cell(footprint.y - REACH * footprint.deviationY, size.height(), ROWS);
        int top = cell(footprint.y + REACH * footprint.deviationY, size.height(), ROWS);
        double each = alpha / ((right - left + 1) * (top - bottom + 1));
        for (int row = bottom; row <= top; row++) {
            for (int cell = row * COLUMNS + left; cell <= row * COLUMNS + right; cell++) {
                alphas[cell] += each;
                for (int hint = 0; hint < HINTS; hint++) {
                    altered[cell * HINTS + hint] += each * shares[hint];
                }
            }
        }
    }

    /** Returns the share of the picture that splats cover. */
    double area() {
        return Arrays.stream(alphas).map(this::coverage).sum() / alphas.length;
    }

    double[] of(SplatEffect effect) {
        return IntStream.rangeClosed(1, CHEAPER_LEVELS)
                .mapToDouble(level -> hint(place(effect, level)))
                .toArray();
    }

    private double hint(int place) {
        double sum = 0;
        for (int cell = 0; cell < alphas.length; cell++) {
            sum += alphas[cell] > 0 ? coverage(alphas[cell]) * altered[cell * HINTS + place] / alphas[cell] : 0;
        }
        return ERROR_PER_SHARE * sum / alphas.length;
    }

    private double coverage(double alpha) {
        double depth = alpha * alphas.length / size.pixels();
        return depth / (1 + depth);
    }

    private static int place(SplatEffect effect, int level) {
        return CHEAPER_LEVELS * effect.index() + level - 1;
    }

    private static int cell(float pixel, int side, int cells) {
        return Math.max(0, Math.min(cells - 1, (int) (pixel * cells / side)));
    }
}
