package wattframe.display;

import java.util.List;
import java.util.stream.IntStream;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.render.foveation.Gaze;

/**
 * The HVSQ of the PowerGS supplement's section C.3, after Walton et al. 2021: how far apart two pictures' pooled
 * statistics are, in each band of a pyramid of YCbCr. Each region pools as the eye does where the region starts. Zero
 * is best.
 */
final class Hvsq {
    private static final int OCTAVES = 4;
    private static final int CHANNELS = 3;
    /** The high-pass band and each oriented one give a mean and a deviation, and the low-pass band is used as it is. */
    private static final int STATISTICS = 2 * (1 + 2 * OCTAVES) + 1;
    /** This is PowerGS's ratio of a pool's angle to the square of its eccentricity, both in radians. */
    private static final double POOLING = 0.05;

    /** The pools are indexed by level, and then by region. */
    private final List<List<Pools>> pools;

    Hvsq(Gaze gaze, Size size) {
        pools = IntStream.rangeClosed(0, OCTAVES)
                .mapToObj(level -> IntStream.range(0, Gaze.REGIONS)
                        .mapToObj(region -> Pools.of(
                                gaze,
                                size,
                                region,
                                level,
                                level == OCTAVES
                                        ? 1
                                        : (int) Math.max(1, Math.round(poolPixels(gaze, size, region) / (1 << level)))))
                        .toList())
                .toList();
    }

    /** Returns the edge of a square as large as the ellipse that a pool makes on a flat screen. */
    static double poolPixels(Gaze gaze, Size size, int region) {
        double eccentricity = Math.toRadians(Gaze.REGION_DEGREES.get(region));
        double width = gaze.distancePixels(size) * POOLING * eccentricity * eccentricity;
        return width * Math.sqrt(Math.PI / 4 / Math.pow(Math.cos(eccentricity), 3));
    }

    /** Returns the scores from the fovea outward. A region that lies outside the picture scores zero. */
    double[] byRegion(Image best, Image other) {
        List<double[]> channels = IntStream.range(0, CHANNELS)
                .parallel()
                .mapToObj(channel -> sums(Plane.of(best, channel), Plane.of(other, channel)))
                .toList();
        return IntStream.range(0, Gaze.REGIONS)
                .mapToDouble(region ->
                        channels.stream().mapToDouble(sums -> sums[region]).sum() / (CHANNELS * STATISTICS))
                .toArray();
    }

    private double[] sums(Plane best, Plane other) {
        double[] sums = new double[Gaze.REGIONS];
        Plane a = best;
        Plane b = other;
        for (int level = 0; level < OCTAVES; level++) {
            Plane.Octave ofA = a.split();
            Plane.Octave ofB = b.split();
            if (level == 0) {
                add(sums, level, a.minus(ofA.low()), b.minus(ofB.low()));
            }
            add(sums, level, ofA.across(), ofB.across());
            add(sums, level, ofA.down(), ofB.down());
            a = ofA.low().halved();
            b = ofB.low().halved();
        }
        add(sums, OCTAVES, a, b);
        return sums;
    }

    private void add(double[] sums, int level, Plane best, Plane other) {
        for (int region = 0; region < Gaze.REGIONS; region++) {
            sums[region] += pools.get(level).get(region).distance(best, other);
        }
    }
}
