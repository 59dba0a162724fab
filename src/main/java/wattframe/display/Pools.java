package wattframe.display;

import java.util.stream.IntStream;
import wattframe.image.Size;
import wattframe.render.foveation.Gaze;

/**
 * The squares of one region, at one level of a pyramid, within each of which the eye is taken to know only the mean and
 * the standard deviation.
 *
 * @param corners where each square starts in a plane
 */
record Pools(int edge, int[] corners) {
    /** Returns the squares of a grid over the level whose centres lie in the region. */
    static Pools of(Gaze gaze, Size picture, int region, int level, int edge) {
        int width = ((picture.width() - 1) >> level) + 1;
        int height = ((picture.height() - 1) >> level) + 1;
        if (edge > Math.min(width, height)) {
            return new Pools(edge, new int[0]);
        }
        Size grid = new Size(width / edge, height / edge);
        byte[] regions = gaze.regions(picture, grid, edge << level, edge << level);
        return new Pools(
                edge,
                IntStream.range(0, regions.length)
                        .filter(i -> regions[i] == region)
                        .map(i -> edge * (i / grid.width() * width + i % grid.width()))
                        .toArray());
    }

    /** Returns the mean squared difference of the means, plus that of the standard deviations. */
    double distance(Plane best, Plane other) {
        float[] a = best.values();
        float[] b = other.values();
        double sum = 0;
        for (int corner : corners) {
            sum += edge == 1 ? square(a[corner] - b[corner]) : pooled(a, b, corner, best.width());
        }
        return sum / Math.max(1, corners.length);
    }

    private double pooled(float[] a, float[] b, int corner, int stride) {
        double sumA = 0;
        double sumB = 0;
        double squaresA = 0;
        double squaresB = 0;
        for (int row = corner; row < corner + edge * stride; row += stride) {
            for (int i = row; i < row + edge; i++) {
                sumA += a[i];
                sumB += b[i];
                squaresA += square(a[i]);
                squaresB += square(b[i]);
            }
        }
        return square((sumA - sumB) / (edge * edge)) + square(deviation(sumA, squaresA) - deviation(sumB, squaresB));
    }

    private double deviation(double sum, double squares) {
        return Math.sqrt(Math.max(0, squares / (edge * edge) - square(sum / (edge * edge))));
    }

    private static double square(double value) {
        return value * value;
    }
}
